"""What Daybreak offers, and ways to start a scenario."""
from __future__ import annotations

import warnings
from functools import lru_cache
from typing import TYPE_CHECKING

from ._answer import Record, take_json
from ._library import FilePath, c_text, c_texts, call, ffi, lib, take_text, text_of

if TYPE_CHECKING:
    import pandas


@lru_cache(maxsize=None)
def commands() -> Record:
    """What a scenario can be asked, with each command's summary and options.

    >>> "trials" in [option.name for option in daybreak.commands().sweep.options]
    True
    """
    return Record({command.name: command for command in take_json(lib.daybreak_commands())})


def games() -> Record:
    """The `games`, and the stock `scenarios`.

    >>> "dog-soldiers" in daybreak.games().scenarios
    True
    """
    record: Record = take_json(lib.daybreak_games())
    return record


def settings(game: str) -> pandas.DataFrame:
    """All that a game's scenarios may say.

    >>> daybreak.settings("encounter").loc["situation", "default"]
    'confrontation'
    """
    import pandas

    return pandas.DataFrame(take_json(call(lib.daybreak_settings, c_text(game)))).set_index("path")


def schema() -> Record:
    """A JSON Schema of every game's scenarios."""
    record: Record = take_json(lib.daybreak_schema())
    return record


def starter(game: str) -> str:
    """A commented scenario to start from, as YAML.

    >>> daybreak.parse(daybreak.starter("encounter")).game
    'encounter'
    """
    return text_of(call(lib.daybreak_starter, c_text(game)))


def import_files(
    *paths: FilePath,
    game: str | None = None,
    extends: FilePath | None = None,
    encoding: str | None = None,
) -> str:
    """Spreadsheets of bands, or BattleScribe catalogues, as YAML. What was left out is a warning.

    >>> import pandas
    >>> sheet = {"band": ["Cops", "Mob"], "class": ["police", "ganger"], "figure": ["Al", "Bo"]}
    >>> pandas.DataFrame(sheet).to_csv("bands.csv", index=False)
    >>> list(daybreak.parse(daybreak.import_files("bands.csv"))["bands"])
    ['Cops', 'Mob']
    """
    texts = {"game": c_text(game), "extends": c_text(extends), "encoding": c_text(encoding)}
    options, notes = ffi.new("DaybreakImportOptions *", texts), ffi.new("char **")
    yaml = take_text(call(lib.daybreak_import, c_texts(paths), options, notes))
    for line in take_text(notes[0]).splitlines():
        if not line.startswith("Read "):
            warnings.warn(line, stacklevel=2)
    return yaml
