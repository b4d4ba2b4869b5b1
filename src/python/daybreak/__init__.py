"""Daybreak plays a tabletop skirmish millions of times, and tells you the odds.

>>> import daybreak
>>> night = daybreak.load("dog-soldiers").set({"squad.terry.rep": 3})
>>> result = night.run(trials=1000, seed=1)
>>> survived = result.outcomes["survived"]
>>> survived.low < survived.p < survived.high
True
"""
from ._answer import Answer, Record, merge
from ._answer import open as open  # noqa: F401
from ._catalogue import commands, games, import_files, schema, settings, starter
from ._library import BadInput, Error, version
from ._progress import Progress
from ._scenario import Interrupted, Scenario, ScenarioWarning, load, parse
from ._words import Replace

__version__ = version()
# `open` is left out, so that `from daybreak import *` does not hide Python's own.
__all__ = [
    "Answer",
    "BadInput",
    "Error",
    "Interrupted",
    "Progress",
    "Record",
    "Replace",
    "Scenario",
    "ScenarioWarning",
    "commands",
    "games",
    "import_files",
    "load",
    "merge",
    "parse",
    "schema",
    "settings",
    "starter",
]

# So that tracebacks and help() give the names that users import.
for _class in Answer, BadInput, Error, Interrupted, Record, Replace, Scenario, ScenarioWarning:
    _class.__module__ = __name__
