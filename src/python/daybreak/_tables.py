"""The library's tables as xarray's."""
from __future__ import annotations

from typing import Any

import numpy
import xarray

from ._library import ffi, lib, text_of


def _labels(axis: Any) -> Any:
    """Numbers if every label is one as Python would write it, so that "007" stays a name."""
    if not axis.labels:
        return numpy.arange(axis.first, axis.first + axis.size)
    texts = [text_of(axis.labels[i]) for i in range(axis.size)]
    try:
        numbers = [float(text) if "." in text else int(text) for text in texts]
    except ValueError:
        return texts
    return numbers if list(map(str, numbers)) == texts else texts


def _values(table: Any) -> Any:
    if table.type == lib.DAYBREAK_TEXTS:
        texts = ffi.cast("const char **", table.values)
        return numpy.array([text_of(texts[i]) for i in range(table.size)], dtype=object)
    kind = numpy.dtype("int64" if table.type == lib.DAYBREAK_COUNTS else "float64")
    return numpy.frombuffer(ffi.buffer(table.values, table.size * kind.itemsize), kind).copy()


def data_array(table: Any) -> xarray.DataArray:
    axes = [table.axes[i] for i in range(table.rank)]
    return xarray.DataArray(
        _values(table).reshape([axis.size for axis in axes]),
        coords={text_of(axis.name): _labels(axis) for axis in axes},
        dims=[text_of(axis.name) for axis in axes],
        name=text_of(table.path).rsplit("/", 1)[1],
        attrs={"long_name": text_of(table.about)},
    )
