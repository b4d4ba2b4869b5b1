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


def shares(daybreak):
    """Each file, and the share that its last cell gives the gang."""
    yield "run.h5", daybreak.run("firefight")["outcomes"]["gang"]["p"]
    sweep = daybreak.json("sweep", "firefight", *VARY, "--trials", 2000)
    yield sweep["file"], sweep["cells"][-1]["outcomes"]["gang"]["p"]


def test_python(daybreak):
    for index, (file, share) in enumerate(shares(daybreak)):
        printed = output_of(daybreak, sys.executable, "plot_result.py", file, f"{index}.png")
        name, p, _, _ = printed.splitlines()[-3].split()
        assert (name, float(p)) == ("gang", share)
        assert (daybreak.folder / f"{index}.png").read_bytes().startswith(b"\x89PNG")


def test_r(daybreak):
    for file, share in shares(daybreak):
        rows = list(csv.DictReader(output_of(daybreak, "Rscript", "load_result.R", file).split()))
        assert (rows[-3]["outcome"], float(rows[-3]["p"])) == ("gang", share)
    assert (rows[-3]["sides.army.cover"], rows[-3]["sides.gang.class"]) == ("1", "ganger")
