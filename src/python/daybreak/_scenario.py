"""Scenarios, and the commands that play them."""
from __future__ import annotations

import html
import warnings
from functools import cached_property, partial
from typing import Any, Callable, Iterable, Mapping

from ._answer import Answer, Record, take_json
from ._catalogue import commands
from ._library import FilePath, c_text, c_texts, call, ffi, lib, take_text, text_of
from ._progress import Watch, Watcher
from ._words import Changes, Vary, as_yaml, change_words, option_words


class ScenarioWarning(UserWarning):
    """Something that is legal, but probably not meant."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped the work. `partial` is the answer so far."""

    def __init__(self, partial: Answer) -> None:
        super().__init__("The answer so far is this exception's `partial`.")
        self.partial = partial


class Scenario:
    """A checked scenario, from `load` or `parse`. It never changes, so threads may share it.

    Each command is a method, which takes the options of `daybreak COMMAND --help` as keywords:
    `trials=1e5`, `first_trial=10`, `matrix=True`. It writes no file unless given `output`.
    """

    def __init__(self, handle: Any, name: str, known_warnings: str = "") -> None:
        self._handle = ffi.gc(handle, lib.daybreak_scenario_free)
        self.name = name
        self.warnings = text_of(lib.daybreak_scenario_warnings(handle))
        for line in self.warnings.splitlines():
            if line not in known_warnings:
                warnings.warn(line, ScenarioWarning, stacklevel=3)

    def set(self, *changes: Changes) -> Scenario:
        """A new scenario with changes: dicts of paths and values, or texts as --set takes them.

        >>> night = daybreak.load("dog-soldiers")
        >>> night.set({"squad.terry.rep": 2}, "plan.style=hold")["squad.terry.rep"]
        2
        """
        words = c_texts(change_words(changes))
        handle = call(lib.daybreak_scenario_set, self._handle, words)
        return Scenario(handle, self.name, self.warnings)

    @cached_property
    def json(self) -> Record:
        """Its `game`, `settings`, and sentences on what is `changed` and what is `illegal`."""
        record: Record = take_json(lib.daybreak_scenario_json(self._handle))
        return record

    @property
    def game(self) -> str:
        return str(self.json["game"])

    @property
    def yaml(self) -> str:
        """With every default filled in."""
        return take_text(lib.daybreak_scenario_yaml(self._handle))

    def __getitem__(self, path: str) -> Any:
        """One setting, with its keys spelt as in `yaml`."""
        value, keys = self.json["settings"], path.split(".")
        while keys:  # a name may hold full stops, so the longest that is there wins
            ends = range(len(keys), 0, -1) if isinstance(value, dict) else []
            end = next((end for end in ends if ".".join(keys[:end]) in value), 0)
            if not end:
                raise KeyError(path)
            value, keys = value[".".join(keys[:end])], keys[end:]
        return value

    def __repr__(self) -> str:
        return f"<Scenario {self.json['heading']}, game: {self.game}>"

    def _repr_html_(self) -> str:
        lines = [self.json["heading"], *self.json["description"], *self.json["illegal"]]
        summary = "<br>".join(map(html.escape, lines))
        return f"<details><summary>{summary}</summary><pre>{html.escape(self.yaml)}</pre></details>"

    def __reduce__(self) -> tuple[Callable[..., Scenario], tuple[str, str]]:
        return parse, (self.yaml, self.name)

    def ask(
        self, command: str, *others: Scenario, progress: Watch = None, **options: Any
    ) -> Answer:
        """Any command, by name.

        `progress` is True or False for a bar, or a function that takes a `Progress`. By default
        there is a bar in a terminal or a notebook.
        """
        watcher = Watcher(progress)
        scenarios = [self._handle, *(other._handle for other in others), ffi.NULL]
        words = c_texts(option_words(options))
        try:
            answer = Answer(
                call(
                    lib.daybreak_ask,
                    c_text(command),
                    scenarios,
                    words,
                    watcher.callback(),
                    ffi.NULL,
                )
            )
        finally:
            watcher.bar.show("")
        if isinstance(watcher.exception, KeyboardInterrupt):
            raise Interrupted(answer) from None
        if watcher.exception:
            raise watcher.exception
        return answer

    def __getattr__(self, name: str) -> Callable[..., Answer]:
        """A command that is new to the library needs no method here."""
        if name not in commands():
            raise AttributeError(f"'Scenario' object has no attribute '{name}'")
        return partial(self.ask, name)

    def __dir__(self) -> Iterable[str]:
        return {*super().__dir__(), *commands()}

    def run(self, trials: float | None = None, **options: Any) -> Answer:
        """Plays it, and gives the odds.

        >>> daybreak.load("firefight").run(1000, seed=7).seed
        7
        """
        return self.ask("run", trials=trials, **options)

    def compare(self, other: Scenario | Changes | None = None, **options: Any) -> Answer:
        """What difference some changes make, or another scenario, on the same dice.

        >>> fight = daybreak.load("firefight")
        >>> fight.compare({"sides.army.cover": False}, trials=2000).differences["army"].high < 0
        True
        """
        if isinstance(other, Scenario):
            return self.ask("compare", other, **options)
        options.setdefault("change", other)
        return self.ask("compare", **options)

    def sweep(self, vary: Vary | None = None, **options: Any) -> Answer:
        """Plays every combination. A path's values may be a list, "3..6", or None for the usual.

        >>> night = daybreak.load("dog-soldiers")
        >>> night.sweep({"squad.cooper.rep": range(3, 7)}, trials=100).axes
        {'squad.cooper.rep': [3, 4, 5, 6]}
        """
        return self.ask("sweep", vary=vary, **options)

    def rank(self, **options: Any) -> Answer:
        """Which settings matter most, by moving each one step.

        >>> ranked = daybreak.load("firefight").rank(only="sides.army.cover", trials=100)
        >>> ranked.steps[0].path
        'sides.army.cover'
        """
        return self.ask("rank", **options)

    def tune(self, vary: Vary | None = None, **options: Any) -> Answer:
        """The smallest change that reaches a `target`, or with `even` or `maximize`, that aim.

        >>> fight = daybreak.load("firefight")
        >>> tuned = fight.tune("sides.army.figures.privates.rep", maximize=True, trials=1000)
        >>> daybreak.parse(tuned.render("best"))["sides.army.figures.privates.rep"]
        6
        """
        return self.ask("tune", vary=vary, **options)

    def advise(self, **options: Any) -> Answer:
        """How a `side` should play from here, and what each change gains."""
        return self.ask("advise", **options)

    def why(self, outcome: str | None = None, **options: Any) -> Answer:
        """How the trials with an `outcome`, or that meet `where`, differ from the rest."""
        return self.ask("why", outcome=outcome, **options)

    def price(self, **options: Any) -> Answer:
        """What each figure, weapon and attribute is worth, in points."""
        return self.ask("price", **options)

    def balance(self, **options: Any) -> Answer:
        """Every band of a roster against every other. With `even`, the changes that even them out.

        >>> daybreak.load("encounter/five-bands").balance(trials=1000).ranking[-1]
        'Mob'
        """
        return self.ask("balance", **options)

    def build(self, side: str | None = None, **options: Any) -> Answer:
        """The strongest legal band for some `points`, by the game's costs or a file of `prices`.

        >>> crews = daybreak.load("factions").build("red", points=80, candidates=3, trials=1)
        >>> crews.best.points <= 80
        True
        """
        return self.ask("build", side=side, **options)

    def replay(self, trial: int | None = None, **options: Any) -> Answer:
        """One trial, roll by roll. `where` finds one that meets a condition.

        >>> "Outcome: gang" in str(daybreak.load("firefight").replay(where="outcome=gang"))
        True
        """
        return self.ask("replay", trial=trial, **options)

    def odds(self, *names: str | int, **options: Any) -> Answer:
        """The exact odds of an attack, with the words of `daybreak odds`.

        >>> daybreak.load("factions").odds("boss", "combat_rifle", "alpha").kind
        'odds'
        """
        return self.ask("odds", name=names, **options)


def load(source: FilePath | Mapping[str, Any], *changes: Changes) -> Scenario:
    """A scenario from a stock name, a file or a dict, with any changes that `set` takes.

    >>> daybreak.load({"extends": "firefight", "situation": "raid"})["situation"]
    'raid'
    >>> daybreak.load("dog-soldiers", {"squad.terry.rep": 9})
    Traceback (most recent call last):
    daybreak.BadInput: squad.terry.rep=9: error: squad.terry.rep cannot be '9'. Give a whole ...
    """
    words = c_texts(change_words(changes))
    if isinstance(source, Mapping):
        text, name = c_text(as_yaml(source)), "scenario"
        return Scenario(call(lib.daybreak_scenario_parse, text, c_text(name), words), name)
    return Scenario(call(lib.daybreak_scenario_load, c_text(source), words), str(source))


def parse(yaml: str, name: str = "scenario") -> Scenario:
    """A scenario from YAML text, which messages call `name`.

    >>> daybreak.parse("game: night").game
    'night'
    """
    return Scenario(call(lib.daybreak_scenario_parse, c_text(yaml), c_text(name), ffi.NULL), name)
