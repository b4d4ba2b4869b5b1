"""The Python package gives what the command does."""
import doctest
import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading
import types

import numpy
import pytest
import xarray
from program import ROOT

pytestmark = pytest.mark.heavy  # a sanitized build has no shared library

REP = "sides.army.figures.privates.rep"
STUDIES = {
    "run": ({}, []),
    "compare": ({"change": {REP: 5}}, ["--change", f"{REP}=5"]),
    "sweep": (
        {"vary": {REP: numpy.arange(3, 6), "situation": ["raid", "defend"]}},
        ["--vary", f"{REP}=3..5", "--vary", "situation=raid,defend"],
    ),
    "rank": ({"only": ["sides.army"]}, ["--only", "sides.army"]),
    "tune": ({"vary": REP, "target": {"army": "30%"}}, ["--vary", REP, "--target", "army=30%"]),
    "price": ({"match_ups": 300}, ["--match-ups", 300]),
    "why": (
        {"outcome": "gang", "where": ["army.dead>0"]},
        ["--where", "army.dead>0", "--where", "gang"],
    ),
}


@pytest.mark.parametrize("command", STUDIES)
def test_the_command_s_digest_and_tables_with_no_file(package, daybreak, tmp_path, command):
    options, words = STUDIES[command]
    fight = package.load("firefight").set({"sides.gang.cover": False})
    answer = getattr(fight, command)(trials=100, seed=3, **options)
    assert len(answer.to_pandas()) > 1 and len(answer.plot().lines[0].get_xdata()) > 1
    assert not list(tmp_path.iterdir())

    words = [command, "firefight", "--set", "sides.gang.cover=false", *words]
    assert answer.digest == daybreak.json(*words, "-n", 100, "--seed", 3, "-o", "a.h5")["digest"]
    group = "prices" if command == "price" else "outcomes"
    with xarray.open_dataset("a.h5", group=group, engine="h5netcdf") as stored:
        xarray.testing.assert_equal(answer.to_xarray(group), stored)
    answer.save("b.h5")
    assert daybreak.json("show", "b.h5")["digest"] == package.open("a.h5").digest


def test_advice_is_plotted_by_its_sentences(package):
    advice = package.load("firefight", {"sides.army.withdraw_after": 1}).advise(trials=1000)
    labels = [label.get_text() for label in advice.plot().get_yticklabels()]
    assert labels == ["The whole plan", *(tip.sentence for tip in advice.advice)] and labels[1:]


def test_the_examples_in_docstrings(package):
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    # With no module named, the finder looks into all that the package holds, so that is cut down.
    public = types.ModuleType("daybreak", package.__doc__)
    vars(public).update({name: getattr(package, name) for name in [*package.__all__, "open"]})
    tests = doctest.DocTestFinder().find(public, module=False, globs={"daybreak": package})
    failed = [test.name for test in tests if runner.run(test).failed]
    written = sum(path.read_text().count(">>> ") for path in ROOT.glob("src/python/*/*.py"))
    assert not failed and runner.tries == written


def test_the_example_script(package, tmp_path):
    subprocess.run([sys.executable, ROOT / "examples/sweep.py", "a.png", "50"], check=True)
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_a_mistake_has_the_command_s_message(package, daybreak):
    file = daybreak.write("game: night\nsquad: {tery: {rep: 3}}\nplan: 7")
    with pytest.raises(package.BadInput) as raised:
        package.load(file)
    assert f"{raised.value}\n" == daybreak.refuses("check", file)
    with pytest.raises(ValueError, match="trials"):
        package.load("firefight").run(trails=10)
    with pytest.raises(package.Error, match="Make its folder first"):
        package.load("firefight").run(10).save("no/folder.h5")


def test_a_scenario_s_warning_is_a_python_warning(package):
    with pytest.warns(package.ScenarioWarning, match="pieces is not used"):
        package.load("tabletop/farmhouse", "table.terrain=country")


@pytest.mark.parametrize("name", ["null", "a: b, [c]", "007", 'Zoë\'s "$x^$"', "<img src=x>"])
def test_names_stay_text(package, name):
    band = {"class": "police", "figures": {name: {"rep": numpy.int64(4)}}}
    fight = package.load({"game": "encounter", "sides": {name: band, "foe": band}})
    assert fight[f"sides.{name}.figures.{name}.rep"] == 4
    result = fight.run(10)
    assert result.table("/outcomes/count").outcome.values[0] == name
    assert "<img" not in result._repr_html_() + fight._repr_html_()
    result.plot().figure.canvas.draw()


def test_kept_trials_add_up_to_the_counts(package):
    result = package.load("firefight").run(200, keep_trials=True)
    assert int((result.table("/trials/outcome") == 0).sum()) == result.outcomes["army"].count


def test_ctrl_c_from_another_thread_stops_a_run_and_keeps_its_counts(package):
    fight = package.load("firefight")
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt) as raised:
        fight.run(1e14)
    partial = raised.value.partial
    assert partial.is_partial and partial.digest == fight.run(partial.trials).digest


def test_progress_has_the_estimates_so_far_and_passes_on_an_exception(package):
    def watch(now):
        if so_far := now.so_far():
            raise LookupError(so_far.outcomes["army"].p)

    with pytest.raises(LookupError) as raised:
        package.load("firefight").run(1e14, progress=watch)
    assert 0.3 < raised.value.args[0] < 0.7


def test_the_bar_is_drawn_and_wiped(package, capsys):
    package.load("firefight").run(1e14, time_limit=1, progress=True)
    drawn = capsys.readouterr().err.split("\r")
    assert "s left" in drawn[1] and not "".join(drawn[-2:]).strip()


def digest_of(scenario):
    return scenario.run(50_000, threads=2).digest


def test_a_forked_process_can_play(package):
    fight = package.load("firefight")
    digest = digest_of(pickle.loads(pickle.dumps(fight)))
    child = multiprocessing.get_context("fork").Process(
        target=lambda: sys.exit(digest_of(fight) != digest), daemon=True
    )
    child.start()
    child.join(60)
    assert child.exitcode == 0
