"""What a run or a study found."""
from __future__ import annotations

import html
import io
import json
from functools import cached_property
from typing import TYPE_CHECKING, Any, Dict, Iterable

from ._library import BadInput, FilePath, c_text, c_texts, call, ffi, lib, take_text, text_of
from ._words import option_words

# These take half a second to import, so that waits until one is needed.
if TYPE_CHECKING:
    import pandas
    import xarray
    from matplotlib.axes import Axes


class Record(Dict[str, Any]):
    """A dict whose keys are attributes too."""

    def __getattr__(self, key: str) -> Any:
        if key not in self:
            raise AttributeError(f"There is no '{key}'. Choose from: {', '.join(self)}.")
        return self[key]

    def __dir__(self) -> Iterable[str]:
        return [*super().__dir__(), *self]


def take_json(pointer: Any) -> Any:
    return json.loads(take_text(pointer), object_hook=Record)


class Answer:
    """What a command found. It prints as the command does, and has its JSON's keys as attributes.

    >>> result = daybreak.load("firefight").run(trials=1000)
    >>> result.trials, list(result.outcomes)
    (1000, ['army', 'gang', 'draw', 'unresolved'])
    """

    def __init__(self, handle: Any) -> None:
        self._handle = ffi.gc(handle, lib.daybreak_answer_free)

    @property
    def kind(self) -> str:
        """The command that gave it, or "checkpoint"."""
        return text_of(lib.daybreak_answer_kind(self._handle))

    @property
    def is_partial(self) -> bool:
        """Whether it was stopped before it had all that was asked for."""
        return bool(lib.daybreak_answer_is_partial(self._handle))

    def render(self, form: str = "text", title: str | None = None) -> str:
        """As "text", "all", "json", "csv" or "html"; its "scenario"; or a search's "best" one."""
        return take_text(
            call(lib.daybreak_answer_render, self._handle, c_text(form), c_text(title))
        )

    @cached_property
    def json(self) -> Record:
        """What the command prints with --json."""
        record: Record = json.loads(self.render("json"), object_hook=Record)
        return record

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_"):
            raise AttributeError(key)
        return getattr(self.json, key)

    def __dir__(self) -> Iterable[str]:
        return [*super().__dir__(), *self.json]

    def __repr__(self) -> str:
        return self.render().rstrip()

    def _repr_html_(self) -> str:
        return f'<pre style="line-height: 1.3">{html.escape(repr(self))}</pre>'

    @property
    def tables(self) -> dict[str, str]:
        """The path of each table, and what it holds."""
        return dict(take_json(lib.daybreak_answer_tables(self._handle)))

    def table(self, path: str) -> xarray.DataArray:
        """One table, by its path in a result file.

        >>> counts = daybreak.load("firefight").run(trials=1000).table("/outcomes/count")
        >>> counts.dims, int(counts.sum())
        (('outcome',), 1000)
        """
        from ._tables import data_array

        table = call(lib.daybreak_answer_table, self._handle, c_text("/" + path.lstrip("/")))
        with ffi.gc(table, lib.daybreak_table_free):
            return data_array(table)

    def to_xarray(self, group: str = "outcomes") -> xarray.Dataset:
        """All the tables of one group, such as "outcomes", "metrics" or "morale".

        >>> sweep = daybreak.load("firefight").sweep({"situation": None}, trials=100)
        >>> sweep.to_xarray().p.dims
        ('situation', 'outcome')
        """
        import xarray

        paths = [path for path in self.tables if path.startswith(f"/{group.strip('/')}/")]
        if not paths:
            groups = ", ".join(dict.fromkeys(path.split("/")[1] for path in self.tables))
            raise BadInput(f"There is no group '{group}'. Choose from: {groups}.")
        return xarray.Dataset({path.rsplit("/", 1)[1]: self.table(path) for path in paths})

    def to_pandas(self) -> pandas.DataFrame:
        """The rows that the command prints with --csv: one for each cell of a sweep, and so on.

        >>> sweep = daybreak.load("firefight").sweep({"situation": ["raid", "defend"]}, trials=10)
        >>> sweep.to_pandas()["situation"].tolist()
        ['raid', 'defend']
        """
        import pandas

        rows = io.StringIO(self.render("csv"))
        return pandas.read_csv(rows, keep_default_na=False, na_values=[""])

    def plot(self, measure: str | None = None, ax: Axes | None = None) -> Axes:
        """Draws the estimates with their 95% intervals, with Matplotlib.

        `measure` is an outcome or a metric. The default is the one that a study was about.
        """
        from ._plot import plot

        return plot(self, measure, ax)

    def save(self, path: FilePath, force: bool = False) -> None:
        """Writes a run or a study as the HDF5 file that the command would."""
        call(lib.daybreak_answer_save, self._handle, c_text(path), force)


def open(path: FilePath) -> Answer:
    """Reads a result file.

    >>> daybreak.load("firefight").run(trials=100).save("fight.h5")
    >>> daybreak.open("fight.h5").trials
    100
    """
    return Answer(call(lib.daybreak_answer_open, c_text(path)))


def merge(paths: Iterable[FilePath], **options: Any) -> Answer:
    """Joins the shards of a run or a study, with the options of `daybreak merge`.

    >>> for i in range(2):
    ...     _ = daybreak.load("firefight").run(trials=100, shard=f"{i}/2", output=f"part-{i}.h5")
    >>> daybreak.merge(["part-0.h5", "part-1.h5"]).trials
    100
    """
    return Answer(call(lib.daybreak_merge, c_texts(paths), c_texts(option_words(options))))
