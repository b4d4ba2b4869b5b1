"""balance and build are stored, resumed and shown as the other studies are."""
import csv
import io
import re
import shlex

import h5py
import pytest
import xarray
from report.web_pages import report_of

NAME = '<img src=x>, "A": =1'
ROSTER = {
    "extends": "encounter/five-bands",
    "attributes": {NAME: {"shooting": {"dice": 1}}},
    "bands": {NAME: {"class": "police", "figures": {NAME: {"count": 3, "attributes": [NAME]}}}},
}
STUDIES = {
    "balance": ["balance", "roster.yaml"],
    "even": ["balance", "roster.yaml", "--even", "--rounds", 1, "--vary", "bands.*.tactic"],
    "build": ["build", "roster.yaml", "--prices", "list.csv", "--points", 30, "--candidates", 12]
    + ["--against", "roster.yaml"],
    "own list": ["price", "roster.yaml", "--prices", "list.csv", "--match-ups", 60],
}


@pytest.fixture(params=STUDIES)
def words(daybreak, request):
    daybreak.write(ROSTER, "roster.yaml")
    rows = io.StringIO()
    csv.writer(rows).writerows([("item", "cost"), ("figure", 5), ("A-3", 3), (NAME, 1)])
    daybreak.write(rows.getvalue(), "list.csv")
    return [*STUDIES[request.param], "-n", 20]


def test_a_stored_study(daybreak, words):
    first = daybreak(*words, "--threads", 3, "-o", "study.h5").stdout
    assert daybreak("show", "study.h5").stdout == first
    assert not re.search(r"\bnan\b", daybreak("show", "study.h5", "--all").stdout)
    rows = list(csv.reader(io.StringIO(daybreak("show", "study.h5", "--csv").stdout)))
    assert len(rows) > 2 and len(set(map(len, rows))) == 1 and len(set(rows[0])) == len(rows[0])
    assert report_of(daybreak, "study")["sections"]
    assert "<img" not in (daybreak.folder / "study.html").read_text()

    path = daybreak.folder / "study.h5"
    with h5py.File(path) as file:
        groups, repeat = set(file) - {"ledger"}, file.attrs["repeat"]
        daybreak.write(file["scenarios/text"][0])
    for group in groups:
        with xarray.open_dataset(path, group=group, engine="h5netcdf") as data:
            assert data.data_vars and set(data.dims) == set(data.coords)
    again = daybreak.json(*shlex.split(repeat)[1:], "--threads", 1)
    shown = daybreak.json("show", "study.h5")
    assert again["digest"] == shown["digest"] and again.get("offers") == shown.get("offers")


@pytest.mark.heavy
def test_it_goes_on_after_a_stop(daybreak, words):
    step = [*words, "-o", "s.h5", "--resume"]
    assert "partial" in daybreak(*step, "--time-limit", "1e-6", "--threads", 1).stderr
    assert daybreak.json(*step) == daybreak.json(*words, "-o", "s.h5", "--force")
