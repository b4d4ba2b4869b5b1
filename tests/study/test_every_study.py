"""What must hold for every kind of study, and for every game."""
import csv
import io
import json
import shlex

import h5py
import pytest
import xarray
from program import ROOT

REP = "sides.army.figures.recruit.rep"
STUDIES = {
    "compare": ["--change", f"{REP}=4"],
    "sweep": ["--vary", f"{REP}=2,4", "--vary", "sides.army.class=police,ganger"],
    "rank": ["--only", "weapons"],
    "tune": ["--vary", REP, "--maximize"],
    "price": ["--match-ups", 250],
    "why": ["--outcome", "gang"],
}
STOCK = sorted(path.stem for path in ROOT.glob("scenarios/*.yaml"))


@pytest.mark.parametrize("kind", STUDIES)
def test_a_stored_study(daybreak, kind):
    """It shows as it first did, opens in xarray, and repeats on any number of threads."""
    words = [kind, "firefight", *STUDIES[kind], "--set", "sides.gang.cover=0.5", "--seed", 5]
    first = daybreak(*words, "-n", 60, "--threads", 3, "-o", "study.h5").stdout
    assert daybreak("show", "study.h5").stdout == first
    assert daybreak("show", "study.h5", "--scenario").stdout.startswith("game: encounter")
    rows = list(csv.reader(io.StringIO(daybreak("show", "study.h5", "--csv").stdout)))
    assert len(rows) > 2 and len(set(map(len, rows))) == 1 and len(set(rows[0])) == len(rows[0])

    path = daybreak.folder / "study.h5"
    with h5py.File(path) as file:
        groups, attributes = set(file) - {"ledger"}, dict(file.attrs)
        daybreak.write(file["scenarios/text"][0])
    assert {"format_version", "program_version", "game", "seed", "trials"} <= set(attributes)
    for group in groups:
        with xarray.open_dataset(path, group=group, engine="h5netcdf") as data:
            assert data.data_vars and set(data.dims) == set(data.coords)
    again = daybreak.json(*shlex.split(attributes["repeat"])[1:], "--threads", 1)
    assert again["digest"] == daybreak.json("show", "study.h5")["digest"]


def test_numbers_are_coordinates_and_an_edited_file_is_refused(daybreak):
    vary = ["--vary", f"{REP}=2,4", "--vary", "sides.army.cover=0..1:0.5"]
    cells = daybreak.json("sweep", "firefight", *vary, "-n", 100, "-o", "s.h5")["cells"]
    with xarray.open_dataset(daybreak.folder / "s.h5", group="outcomes") as data:
        share = data.p.sel({REP: 4, "sides.army.cover": 0.5, "outcome": "gang"})
        assert float(share) == pytest.approx(cells[4]["outcomes"]["gang"]["p"])
    with h5py.File(daybreak.folder / "s.h5", "r+") as file:
        file["outcomes/count"][0, 0, 0] += 1
    assert "damaged" in daybreak.refuses("show", "s.h5")


def rep_like(daybreak, scenario):
    """Some whole number of a band's, which rank knows to help the first side."""
    only = ["--only", "sides.red.tier"] if scenario == "factions" else []  # it has 400 steps
    steps = daybreak.json("rank", scenario, *only, "--trials", 1)["steps"]
    return next(step for step in steps if step["expected"] == 1 and type(step["to"]) is int)


@pytest.mark.heavy
@pytest.mark.parametrize("scenario", STOCK)
def test_every_game(daybreak, scenario):
    step = rep_like(daybreak, scenario)
    vary = ["--vary", f"{step['path']}={step['from']},{step['to']}"]
    run = daybreak.run(scenario, trials=20)
    pair = daybreak.json("compare", scenario, "--change", f"{step['path']}={step['to']}", "-n", 20)
    cells = daybreak.json("sweep", scenario, *vary, "-n", 20)["cells"]
    assert [cell["outcomes"] for cell in cells] == [run["outcomes"], pair["b"]["outcomes"]]
    matrix = daybreak.json("sweep", scenario, "--matrix", "-n", 20)["cells"]
    seated = [list(cell["outcomes"].values()) for cell in matrix]
    assert list(run["outcomes"].values()) in seated and all(cell["trials"] for cell in matrix)
    assert daybreak.json("rank", scenario, "--rulings", "-n", 2)["steps"]
    assert daybreak.json("tune", scenario, *vary, "--maximize", "-n", 20)["candidates"] == 2
    prices = daybreak.json(
        "price", scenario, "--match-ups", 700, "-n", 1 if scenario == "factions" else 2
    )["prices"]
    assert "weapon" in json.dumps(prices) and len(prices) > 8
