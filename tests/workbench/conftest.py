import pytest
from workbench.serving import Server


@pytest.fixture
def folder(tmp_path):
    """The working folder. Beside it is a scenario that the server must never read or write."""
    (tmp_path / "outside.yaml").write_text("extends: firefight\nsecret: 1\n")
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@pytest.fixture
def server(folder):
    with Server(folder) as started:
        yield started
