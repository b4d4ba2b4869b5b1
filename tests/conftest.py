"""Every test drives the built program, from a folder of its own, as a user would."""
import itertools

import pytest
from program import Daybreak


@pytest.fixture
def daybreak(tmp_path):
    return Daybreak(tmp_path)


def pytest_addoption(parser):
    parser.addoption("--first-cases", action="store_true", help="only two cases of each test")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("--first-cases"):
        tests = itertools.groupby(items, key=lambda item: item.function)
        items[:] = [item for _, cases in tests for item in itertools.islice(cases, 2)]
