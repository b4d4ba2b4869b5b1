"""Every test drives the built program, from a folder of its own, as a user would."""
import pytest
from program import Daybreak


@pytest.fixture
def daybreak(tmp_path):
    return Daybreak(tmp_path)
