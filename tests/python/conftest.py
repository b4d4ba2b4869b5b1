import importlib
import os

import pytest
from program import PROGRAM


@pytest.fixture
def package(tmp_path, monkeypatch):
    """The Python package of the build, in an empty folder. `daybreak` is the command."""
    monkeypatch.syspath_prepend(PROGRAM.parent / "python")
    monkeypatch.setitem(os.environ, "PYTHONPATH", str(PROGRAM.parent / "python"))
    monkeypatch.setenv("MPLBACKEND", "agg")
    monkeypatch.chdir(tmp_path)
    return importlib.import_module("daybreak")
