"""`run --where` counts just the trials that meet its conditions."""
import h5py
import numpy
import pytest
from program import ROOT

STOCK = sorted(path.stem for path in ROOT.glob("scenarios/*.yaml"))
LOST = ["firefight", "--where", "outcome=gang"]
NEVER = ["firefight", "--where", "army.dead=5", "--where", "army.left=5"]


def counts(daybreak, name="run.h5"):
    found = {}

    def keep(path, data):
        is_counts = isinstance(data, h5py.Dataset) and data.dtype == numpy.int64
        if is_counts and "CLASS" not in data.attrs and not path.startswith("trials/"):
            found[path] = data[...]

    with h5py.File(daybreak.folder / name) as file:
        file.visititems(keep)
    return found


@pytest.mark.parametrize("scenario", [*STOCK, "night/outpost"])
def test_a_condition_and_its_opposite_add_up_to_the_whole_run(daybreak, scenario):
    trials = 30 if scenario in ("factions", "tabletop") else 700
    words = [scenario, "--first-trial", 3]
    first = next(iter(daybreak.run(*words, trials=trials)["outcomes"]))
    whole = counts(daybreak)
    won = daybreak.run(*words, "--where", f"outcome={first}", trials=trials)
    some = counts(daybreak)
    lost = daybreak.run(*words, "--where", f"outcome!={first}", trials=trials)
    others = counts(daybreak)
    assert won["trials"] == whole["outcomes/count"][0] == trials - lost["trials"]
    assert won["where"]["played"] == trials and len(whole) > 8
    for path, table in whole.items():
        assert (some[path] + others[path] == table).all(), path


def test_conditions_on_metrics_pick_the_rows_that_meet_them(daybreak):
    where = ["army.dead > 0", "gang+draw", "activations!=3"]
    words = [word for one in where for word in ("--where", one)]
    run = daybreak.run("firefight", *words, "--keep-trials", "--threads", 3, trials=9000)
    with h5py.File(daybreak.folder / "run.h5") as file:
        outcomes, metrics = file["trials/outcome"][...], file["trials/metrics"][...]
    chosen = (metrics[:, 1] > 0) & numpy.isin(outcomes, [1, 2]) & (metrics[:, 0] != 3)
    assert len(chosen) == 9000 and run["trials"] == chosen.sum() > 100
    assert run["metrics"]["gang.dead"]["mean"] == pytest.approx(metrics[chosen, 4].mean())
    assert run["where"]["conditions"] == ["outcome=gang+draw", "activations!=3", "army.dead>=1"]
    assert daybreak.json("show", "run.h5") == run


def test_it_is_the_same_resumed_or_in_shards_of_which_some_are_empty(daybreak):
    whole = daybreak.run(*LOST, trials=6)
    for shard in range(6):
        daybreak("run", *LOST, "-n", 6, "--shard", f"{shard}/6", "-o", f"{shard}.h5")
    merged = daybreak.json("merge", *(f"{shard}.h5" for shard in range(6)), "-o", "all.h5")
    daybreak.run(*LOST, trials=2)
    resumed = daybreak.json("run", *LOST, "-n", 6, "--resume", "-o", "run.h5")
    assert 0 < whole["trials"] < 6
    for other in (merged, resumed):
        assert (other["digest"], other["where"]) == (whole["digest"], whole["where"])
    refusal = daybreak.refuses("run", "firefight", "-n", 9, "--resume", "-o", "run.h5")
    assert "only the trials where outcome=gang" in refusal


def test_a_condition_that_nothing_meets_is_an_answer(daybreak):
    run = daybreak.run(*NEVER, trials=50)
    assert run["trials"] == 0 and run["outcomes"]["army"]["p"] is None
    assert daybreak("show", "run.h5").stdout.startswith("None of 50 fights")
    daybreak("report", "run.h5", "-o", "run.html")


@pytest.mark.heavy
def test_such_a_run_does_not_wait_for_a_precision_for_ever(daybreak):
    assert daybreak.json("run", *NEVER, "--precision", 0.1, "--no-file")["stopped_by"] == "count"


def test_precision_is_that_of_the_trials_that_count(daybreak):
    run = daybreak.json("run", "firefight", "--where", "army.dead>1", "--precision", 0.02)
    widest = max(share["high"] - share["low"] for share in run["outcomes"].values())
    assert run["stopped_by"] == "precision" and run["where"]["played"] > 2 * run["trials"]
    assert 0.015 < widest / 2 <= 0.02


@pytest.mark.parametrize(
    "conditions, advice",
    [
        (["outcome=gnag"], "Did you mean 'gang'?"),
        (["gnag"], "Did you mean 'gang'?"),
        (["outcome=army", "outcome=gang"], "outcome=A+B"),
        (["outcome<army"], "= or !="),
        (["army.dead!1"], "!="),
        (["army.dead=1.5"], "whole number"),
        (["army.dead>0"] * 17, "at most 16"),
    ],
)
def test_a_wrong_condition_is_explained(daybreak, conditions, advice):
    assert advice in daybreak.refuses("run", "firefight", *(f"--where={c}" for c in conditions))
    assert not list(daybreak.folder.glob("**/*.h5"))
