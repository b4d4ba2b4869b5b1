import os

import h5py
import numpy as np
import pytest
import xarray as xr
import yaml
from program import sets


def open_group(daybreak, group, engine="h5netcdf"):
    return xr.load_dataset(daybreak.folder / "run.h5", group=group, engine=engine)


@pytest.mark.parametrize("engine", ["h5netcdf", "netcdf4"])
@pytest.mark.parametrize("scenario", ["firefight", "dog-soldiers"])
def test_every_group_opens_with_labelled_dimensions(daybreak, scenario, engine):
    result = daybreak.run(scenario, "--keep-trials", "--seed", 7)
    with h5py.File(daybreak.folder / "run.h5") as file:
        groups, root = set(file), dict(file.attrs)
    assert groups >= {"outcomes", "casualties", "morale", "metrics", "trials"}
    assert (root["format_version"], root["seed"], root["trials"], root["digest"]) == (
        1,
        7,
        2000,
        result["digest"],
    )
    assert yaml.safe_load(root["scenario"])["game"] == root["game"] == result["game"]
    for group in groups:
        data = open_group(daybreak, group, engine)
        assert set(data.dims) == set(data.coords)
        assert all(variable.attrs["long_name"] for variable in data.data_vars.values())
    counts = open_group(daybreak, "outcomes", engine)["count"]
    assert counts.dtype == np.int64
    for name, outcome in result["outcomes"].items():
        assert counts.sel(outcome=name) == outcome["count"]


def test_an_encounters_tables_agree_with_its_trials(daybreak):
    daybreak.run("firefight", "--keep-trials", "--threads", 3, trials=300_000)
    trials, casualties, morale, metrics = (
        open_group(daybreak, name) for name in ("trials", "casualties", "morale", "metrics")
    )
    assert (trials.trial == np.arange(300_000)).all()
    assert (trials.metrics.sum("trial") == metrics["sum"]).all()
    dead = trials.metrics.sel(metric="gang.dead").values
    when_army_wins = casualties.by_outcome.sel(side="gang", loss="dead", outcome="army")
    assert (np.bincount(dead[trials.outcome == 0], minlength=6) == when_army_wins).all()
    assert (casualties.by_outcome.sum("outcome") == casualties.overall).all()
    assert casualties.fates.sel(fate="dead")[5:].sum() == dead.sum()
    length = trials.metrics.sel(metric="activations").values
    assert [int(n) for n in morale.running[:5]] == [(length > i).sum() for i in range(5)]
    assert np.allclose(morale.share_broken, morale.broken / 300_000)
    assert (morale.will_to_fight.sum("result") <= morale.running).all()
    assert os.path.getsize(daybreak.folder / "run.h5") < 300_000 * 6


def test_awkward_names_stay_text(daybreak):
    names = ["a/b <i>&\"'", "=1+1 ../軍"]
    scenario = {
        "game": "encounter",
        "sides": {name: {"class": "police", "size": 2} for name in names},
    }
    assert list(daybreak.run(daybreak.write(scenario))["outcomes"])[:2] == names
    assert list(open_group(daybreak, "casualties").side.values) == names
    assert all(name in daybreak("show", "run.h5").stdout for name in names)


def test_show_prints_what_run_did(daybreak):
    printed = daybreak(
        "run", "dog-soldiers", "-n", 500, "-o", "a.h5", *sets("plan.style=film")
    ).stdout
    assert daybreak("show", "a.h5").stdout == printed


def test_nothing_is_replaced_without_force(daybreak):
    daybreak.write("precious", "a.h5")
    assert "--force" in daybreak.refuses("run", "firefight", "-o", "a.h5")
    assert (daybreak.folder / "a.h5").read_text() == "precious"
    files = [daybreak.json("run", "firefight", "-n", 10)["file"] for _ in range(2)]
    assert files == ["results/firefight.h5", "results/firefight-2.h5"]
    assert sorted(os.listdir(daybreak.folder / "results")) == ["firefight-2.h5", "firefight.h5"]


def test_an_unwritable_path_fails_before_playing(daybreak):
    message = daybreak("run", "dog-soldiers", "-n", "1e14", "-o", "missing/a.h5", status=1).stderr
    assert "Cannot write 'missing/a.h5'" in message


def test_edited_counts_are_noticed(daybreak):
    daybreak.run("firefight")
    with h5py.File(daybreak.folder / "run.h5", "r+") as file:
        file["outcomes/count"][0] += 1
    assert "damaged" in daybreak.refuses("show", "run.h5")


def test_another_revision_opens_but_does_not_replay(daybreak):
    daybreak.run("firefight")
    with h5py.File(daybreak.folder / "run.h5", "r+") as file:
        file.attrs["revision"] = 0
    assert "army wins in" in daybreak("show", "run.h5").stdout
    assert "revision 0" in daybreak.refuses("replay", "run.h5")
