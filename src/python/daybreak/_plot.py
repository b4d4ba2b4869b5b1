"""A picture of any answer that has estimates with intervals."""
from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING, Any

import xarray
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from ._library import BadInput

if TYPE_CHECKING:
    from ._answer import Answer

# The names that a table of estimates has, and those of the dimension that lists what is measured.
_VALUES = ["delta", "p", "mean", "cost"]
_MEASURES = ["outcome", "metric", "measure"]
_SHARES = ["outcomes", "differences", "score", "advice", "signs"]
# Groups that list sentences, and their values.
_SENTENCES = {"advice": "gain", "signs": "gap"}
_MOST_ROWS = 25


def _estimates(answer: Answer) -> list[xarray.Dataset]:
    """Each group that has intervals. Where there are differences, they are what was asked for."""
    tables = answer.tables
    groups = {
        group: name
        for group, name in (path.split("/")[1:] for path in tables)
        if name in _VALUES and f"/{group}/low" in tables
    }
    return [
        answer.to_xarray(group)
        .rename({groups[group]: "value"})[["value", "low", "high"]]
        .assign_attrs(group=group)
        for group in [group for group in groups if group.endswith("differences")] or groups
    ]


def _choose(answer: Answer, measure: str | None) -> xarray.Dataset:
    for group, name in _SENTENCES.items():
        if measure is None and f"/{group}/sentence" in answer.tables:
            data = answer.to_xarray(group).rename({name: "value"})
            labels = [textwrap.shorten(one, 60) for one in data.sentence.values]
            data = data[["value", "low", "high"]].assign_coords({data.value.dims[0]: labels})
            return data.assign_attrs(group=group)
    groups = _estimates(answer)
    if not groups:
        raise BadInput(f"An answer of the kind '{answer.kind}' has no estimates to plot.")
    if measure is None and groups[0].value.ndim == 1:
        return groups[0]
    choices = {
        name: (data, axis)
        for data in reversed(groups)
        for axis in _MEASURES
        if axis in data.dims
        for name in data[axis].values.tolist()
    }
    wanted = measure or answer.json.get("measure")
    if wanted in choices:
        data, axis = choices[wanted]
        return data.sel({axis: [wanted] if data.value.ndim == 1 else wanted})
    if measure is None:  # such as a sum of outcomes, which has no table: they are all shown
        return groups[0]
    raise BadInput(f"There is no '{measure}'. Choose from: {', '.join(map(str, choices))}.")


def _literal(label: Any) -> str:
    """Matplotlib reads what is between dollar signs as mathematics."""
    text = ", ".join(map(str, label)) if isinstance(label, tuple) else str(label)
    return text.replace("$", r"\$")


def _arms(rows: Any) -> list[Any]:
    return [
        (rows["value"] - rows["low"]).clip(lower=0),
        (rows["high"] - rows["value"]).clip(lower=0),
    ]


def _draw_lines(ax: Axes, table: Any) -> Any:
    """The first dimension goes across, with a line for each value of the others."""
    across, *others = table.index.names
    lines = (
        table.groupby(level=others[0] if len(others) == 1 else others, sort=False)
        if others
        else [("", table)]
    )
    for label, rows in lines:
        rows = rows.iloc[rows.index.get_level_values(across).argsort()]
        steps = rows.index.get_level_values(across)
        ax.errorbar(
            steps, rows["value"], yerr=_arms(rows), marker="o", capsize=3, label=_literal(label)
        )
    if len(set(steps)) <= 12:
        ax.set_xticks(sorted(set(steps)))
    ax.set_xlabel(_literal(across))
    if others:
        ax.legend(title=_literal(tuple(others)))
    return ax.yaxis


def _draw_rows(ax: Axes, table: Any) -> Any:
    rows = table.head(_MOST_ROWS)
    ax.errorbar(rows["value"], range(len(rows)), xerr=_arms(rows), fmt="o", capsize=3)
    ax.set_yticks(range(len(rows)), [_literal(label) for label in rows.index])
    ax.set_ylim(len(rows) - 0.5, -0.5)
    cut = f" (the first {len(rows)} of {len(table)})" if len(rows) < len(table) else ""
    ax.set_ylabel(_literal(tuple(table.index.names)) + cut)
    return ax.xaxis


def plot(answer: Answer, measure: str | None, ax: Axes | None) -> Axes:
    data = _choose(answer, measure)
    if "offer" in data.dims:
        changes = answer.table("/offers/changes").values
        data = data.assign_coords(offer=[one or "unchanged" for one in changes])
    if ax is None:
        ax = pyplot.subplots(constrained_layout=True)[1]
    table = data.to_dataframe(dim_order=list(data.value.dims))
    is_curve = answer.kind == "sweep" and data[data.value.dims[0]].dtype.kind in "if"
    axis = (_draw_lines if is_curve else _draw_rows)(ax, table)
    if data.attrs["group"] in _SHARES:
        axis.set_major_formatter(PercentFormatter(1))
    chosen = [f"{label.item()}: " for label in data.coords.values() if label.ndim == 0]
    axis.set_label_text(_literal(textwrap.fill("".join(chosen) + data.value.long_name, 50)))
    ax.set_title("With 95% intervals" + (", stopped early" if answer.is_partial else ""))
    return ax
