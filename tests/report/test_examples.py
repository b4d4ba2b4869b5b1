"""The scripts that show how to read a result file from Python and from R."""
import csv
import subprocess
import sys

import pytest
from program import ROOT

pytestmark = pytest.mark.heavy

VARY = ["--vary", "sides.army.cover=0..1:0.5", "--vary", "sides.gang.class=police,ganger"]


def output_of(daybreak, interpreter, script, *words):
    command = [interpreter, ROOT / "scripts" / script, *words]
    return subprocess.check_output(command, cwd=daybreak.folder, encoding="utf-8", timeout=120)


@pytest.fixture
def share(daybreak):
    """Writes sweep.h5, and gives the gang's share of its last cell."""
    sweep = daybreak.json("sweep", "firefight", *VARY, "--trials", 2000, "-o", "sweep.h5")
    return sweep["cells"][-1]["outcomes"]["gang"]["p"]


def test_python(daybreak, share):
    printed = output_of(daybreak, sys.executable, "plot_result.py", "sweep.h5", "plot.png")
    name, p, _, _ = printed.splitlines()[-3].split()
    assert (name, float(p)) == ("gang", share)
    assert (daybreak.folder / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_r(daybreak, share):
    printed = output_of(daybreak, "Rscript", "load_result.R", "sweep.h5")
    row = list(csv.DictReader(printed.split()))[-3]
    assert (row["sides.army.cover"], row["sides.gang.class"]) == ("1", "ganger")
    assert (row["outcome"], float(row["p"])) == ("gang", share)
