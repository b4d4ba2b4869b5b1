"""What must hold for every game, on every scenario that ships."""
import json
import os
import re

import h5py
import pytest
from program import ROOT

GAMES = sorted(path.parent.name for path in ROOT.glob("src/games/*/game.c"))


def game_of(path):
    text = path.read_text()
    if named := re.search(r"^game: (\w+)", text, re.M):
        return named[1]
    return game_of(ROOT / "scenarios" / (re.search(r"^extends: (\S+)", text, re.M)[1] + ".yaml"))


STOCK = {
    str(path.relative_to(ROOT / "scenarios").with_suffix("")): game_of(path)
    for path in sorted(ROOT.glob("scenarios/**/*.yaml"), key=lambda path: (len(path.parts), path))
    if "data" not in path.relative_to(ROOT).parts
}


def fewer(trials, name):
    """Games on a table cost far more a trial, and have no lanes to fill."""
    return trials // 25 if STOCK[name] in ("tabletop", "factions") else trials


def scenarios_of(game):
    return [name for name in STOCK if STOCK[name] == game]


def assert_stored(path, text):
    if os.environ.get("REFRESH_STORED"):
        (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / path).write_text(text)
    assert text == (ROOT / path).read_text(), "If this is meant, run scripts/refresh-stored."


@pytest.mark.parametrize("game", GAMES)
def test_stored_digests(daybreak, game):
    runs = {name: daybreak.run(name, trials=fewer(500, name)) for name in scenarios_of(game)}
    lines = [f"{name} {result['digest']}\n" for name, result in runs.items()]
    assert_stored(f"tests/games/stored/{game}.digests", "".join(lines))


@pytest.mark.parametrize("game", GAMES)
def test_stored_replay(daybreak, game):
    story = daybreak("replay", scenarios_of(game)[0], "--trial", 2).stdout
    assert_stored(f"tests/games/stored/{game}.replay", story)


@pytest.mark.parametrize("game", GAMES)
def test_stored_settings_page(daybreak, game):
    assert_stored(f"docs/settings/{game}.md", daybreak("settings", game, "--markdown").stdout)


@pytest.mark.heavy
@pytest.mark.parametrize("name", STOCK)
def test_one_digest_at_every_width_and_thread_count(daybreak, name):
    ways = [("--isa", isa, "--threads", 1) for isa in daybreak.isas()] + [("--threads", 3)]
    assert len({daybreak.run(name, *way, trials=fewer(1201, name))["digest"] for way in ways}) == 1


@pytest.mark.parametrize("name", STOCK)
def test_the_filled_in_scenario_is_the_same_scenario(daybreak, name):
    filled_in = daybreak("check", name)
    assert "warning" not in filled_in.stderr
    again = daybreak.write(filled_in.stdout)
    assert daybreak("check", again).stdout == filled_in.stdout
    assert len({daybreak.run(one, trials=fewer(250, name))["digest"] for one in (again, name)}) == 1


@pytest.mark.parametrize("name", STOCK)
def test_a_replay_is_the_trial_that_was_counted(daybreak, name):
    result = daybreak.run(name, "--keep-trials", "--first-trial", 2**32 - 10, trials=40)
    assert sum(outcome["count"] for outcome in result["outcomes"].values()) == 40
    with h5py.File(daybreak.folder / "run.h5") as file:
        rows = {key: values[...] for key, values in file["trials"].items()}
    for row in (0, 11, 39):
        story = daybreak("replay", "run.h5", "--trial", rows["trial"][row]).stdout
        assert "[]" not in story
        ending = story.rsplit("\nOutcome: ", 1)[1].splitlines()
        assert ending[0].startswith(list(result["outcomes"])[rows["outcome"][row]] + ".")
        assert [int(line.rsplit(" ", 1)[1]) for line in ending[1:]] == list(rows["metrics"][row])


@pytest.mark.parametrize("game", GAMES)
def test_the_file_holds_each_chart_that_names_a_path(daybreak, game):
    daybreak.run(scenarios_of(game)[0], trials=5)
    with h5py.File(daybreak.folder / "run.h5") as file:
        paths = [
            chart["path"] for chart in json.loads(file.attrs["layout"])["charts"] if "path" in chart
        ]
        assert [path for path in paths if path not in file] == []


@pytest.mark.parametrize("game", GAMES)
def test_casualties_add_up_to_the_outcomes(daybreak, game):
    daybreak.run(scenarios_of(game)[0], trials=30)
    with h5py.File(daybreak.folder / "run.h5") as file:
        by_outcome = file["casualties/by_outcome"][...]
        assert (by_outcome.sum(axis=-1) == file["outcomes/count"][...]).all()
        assert (by_outcome.sum(axis=-2) == file["casualties/overall"][...]).all()


def rep_paths(settings, path=()):
    for key, value in settings.items():
        if key == "rep" and path[0] in ("sides", "band"):
            yield ".".join((*path, key))
        elif isinstance(value, dict):
            yield from rep_paths(value, (*path, key))


@pytest.mark.heavy
@pytest.mark.parametrize("name", ["firefight", "encounter/bank-raid", *scenarios_of("campaign")])
def test_no_one_rep_makes_a_stalemate(daybreak, name):
    paths = list(rep_paths(daybreak.json("check", name)))
    assert paths
    for path in paths:
        cells = daybreak.json("sweep", name, "--vary", path, "-n", 2000, "--no-file")["cells"]
        assert max(cell["outcomes"]["unresolved"]["p"] for cell in cells) <= 0.005, path
