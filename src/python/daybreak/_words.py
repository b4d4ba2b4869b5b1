"""Python's values as the YAML and the options that the library reads."""
from __future__ import annotations

import json
import os
import re
from typing import Any, Dict, Iterable, Iterator, Mapping, Union

Changes = Union[Mapping[str, Any], Iterable[str], str]
Vary = Union[Mapping[str, Any], Iterable[str], str]

_PLAIN = re.compile(r"(?!null$)[^\W\d](?:[\w -]*\w)?", re.I)
# What JSON leaves as it is, but YAML refuses or takes for the end of a line.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")


class Replace(Dict[str, Any]):
    """A map that replaces the one beneath it, as `!replace` does in a file.

    >>> solo = daybreak.Replace(solo={"rep": 6})
    >>> list(daybreak.load("firefight").set({"sides.army.figures": solo})["sides.army.figures"])
    ['solo']
    """


def as_yaml(value: Any) -> str:
    """On one line."""
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays, and pandas's
        value = value.tolist()
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if isinstance(value, str):
        if _PLAIN.fullmatch(value):
            return value
        quoted = json.dumps(value, ensure_ascii=False)
        return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", quoted)
    if isinstance(value, Mapping):
        entries = ", ".join(f"{as_yaml(key)}: {as_yaml(item)}" for key, item in value.items())
        return f"!replace {{{entries}}}" if isinstance(value, Replace) else f"{{{entries}}}"
    if isinstance(value, Iterable):
        return f"[{', '.join(map(as_yaml, value))}]"
    return json.dumps(value)


def change_words(changes: Iterable[Changes]) -> Iterator[str]:
    for change in changes:
        if isinstance(change, str):
            yield change
        elif isinstance(change, Mapping):
            yield from (f"{path}={as_yaml(value)}" for path, value in change.items())
        else:
            yield from change_words(change)


def _vary_word(path: str, values: Any) -> str:
    if values is None:
        return path
    if isinstance(values, str):
        return f"{path}={values}"
    if isinstance(values, Iterable):
        return f"{path}={','.join(map(as_yaml, values))}"
    return f"{path}={as_yaml(values)}"


def _values(option: str, value: Any) -> Iterable[Any]:
    if isinstance(value, Mapping):
        if option.startswith("vary"):
            return [_vary_word(path, values) for path, values in value.items()]
        return [
            f"{key}={item if option == 'target' else as_yaml(item)}" for key, item in value.items()
        ]
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [",".join(map(str, value))] if option == "dice" else value
    return [value]


def option_words(options: Mapping[str, Any]) -> Iterator[str]:
    """True is a flag, None and False are left out, and a list or a dict repeats the option."""
    for key, value in options.items():
        option = key.replace("_", "-")
        if value is True:
            yield option
        elif value is not None and value is not False:
            yield from (f"{option}={one}" for one in _values(option, value))
