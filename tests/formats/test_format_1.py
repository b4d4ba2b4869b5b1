"""What users stored with format 1, and what their programs read, must always go on working.

The files in 1/ were made by the first release. Never make them again, or edit them.
"""
import json
import re
import shutil

import h5py
import pytest
import yaml
from program import ROOT

STORED = ROOT / "tests/formats/1"
COMMANDS = {
    line.split()[0]: line.split()[1:]
    for line in (STORED / "commands.txt").read_text().splitlines()[1:]
}
FINISHED = [name for name in COMMANDS if name != "study-shard"]
# Defaults that were wrong, or whose AI has got better. A scenario that states them plays as it did.
CHANGED_DEFAULTS = {
    "night": {"camera_stops_charge"},
    "campaign": {"go_to_target"},
    "tabletop": {"tactic"},
}
GAMES = ["encounter", "night", "campaign", "tabletop", "factions"]


@pytest.fixture(autouse=True)
def stored_files(daybreak):
    shutil.copytree(STORED, daybreak.folder, dirs_exist_ok=True)


def leaves(tree, path=()):
    if not isinstance(tree, (dict, list)):
        return {path: tree}
    children = tree.items() if isinstance(tree, dict) else enumerate(tree)
    return {at: leaf for key, child in children for at, leaf in leaves(child, (*path, key)).items()}


def assert_holds(now, then, but=()):
    now = leaves(now)
    then = {path: leaf for path, leaf in leaves(then).items() if path[-1] not in but}
    assert {path: now.get(path, "missing") for path in then} == pytest.approx(then)


def keys_of(tree):
    """Without places in lists, which may be ordered by a result."""
    return {tuple(key for key in path if isinstance(key, str)) for path in leaves(tree)}


def paths_in(file):
    with h5py.File(file) as opened:
        paths = {f"@{name}" for name in opened.attrs}
        opened.visit(paths.add)
    return paths


def stored_json(name):
    return json.loads((STORED / f"{name}.json").read_text())


@pytest.mark.parametrize("name", FINISHED)
def test_a_result_opens_whole(daybreak, name):
    shown, stored = daybreak.json("show", f"{name}.h5"), stored_json(name)
    for metric, then in stored.get("metrics", {}).items():
        now = shown["metrics"][metric]  # intervals that rest on rare trials were too narrow
        assert now["low"] <= then.pop("low") + 1e-9 and now["high"] >= then.pop("high") - 1e-9
    assert_holds(shown, stored)
    assert stored_json(name)["digest"] in daybreak("show", f"{name}.h5").stdout
    daybreak("report", f"{name}.h5", "-o", "page.html")
    assert stored_json(name)["digest"] in (daybreak.folder / "page.html").read_text()


@pytest.mark.parametrize("shard, whole", [("run-shard", "encounter"), ("study-shard", "compare")])
def test_shards_merge(daybreak, shard, whole):
    merged = daybreak.json("merge", f"{shard}.h5", f"{shard}-1.h5", "-o", "all.h5")
    assert merged["digest"] == stored_json(whole)["digest"]


@pytest.mark.parametrize("game", GAMES)
def test_a_scenario_keeps_its_meaning(daybreak, game):
    """NAME.full.yaml is what `check` made of it, with every default."""
    full = yaml.safe_load((STORED / f"{game}.full.yaml").read_text())
    assert_holds(yaml.safe_load(daybreak("check", f"{game}.full.yaml").stdout), full)
    as_written = yaml.safe_load(daybreak("check", f"{game}.yaml").stdout)
    assert_holds(as_written, full, but=CHANGED_DEFAULTS.get(game, ()))


@pytest.mark.parametrize("name", FINISHED)
def test_new_results_have_every_old_key_and_path(daybreak, name):
    printed = daybreak.json(*COMMANDS[name], "-o", "new.h5")
    assert keys_of(stored_json(name)) <= keys_of(printed)
    assert paths_in(STORED / f"{name}.h5") <= paths_in(daybreak.folder / "new.h5")


def test_every_command_flag_setting_and_function_is_still_there(daybreak):
    for line in (STORED / "names.txt").read_text().splitlines():
        source, names = line.split(": ")
        is_file = source.endswith(".h")
        text = (ROOT / source).read_text() if is_file else daybreak(*source.split()).stdout
        assert set(names.split()) <= set(re.findall(r"[\w.-]*\w", text)), source
