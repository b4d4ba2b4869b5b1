"""The C library through cffi, which lets other Python threads run during every call."""
from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any, Iterable, Union

import cffi

FilePath = Union[str, "os.PathLike[str]"]


class Error(Exception):
    """Daybreak could not do it. The message is the one that the command prints."""


class BadInput(Error, ValueError):
    """A mistake in a scenario, an option or a file. The message has a line for each."""


def _declarations(header: Path, done: set[Path]) -> str:
    """A header, after those that it includes, without the preprocessor's lines."""
    if header in done:
        return ""
    done.add(header)
    source = re.sub(r"#ifdef __cplusplus.*?#endif", "", header.read_text("utf-8"), flags=re.S)
    included = re.findall(r'^#include "(.*)"', source, re.M)
    before = "".join(_declarations(header.with_name(name), done) for name in included)
    return before + re.sub(r"^#.*", "", source, flags=re.M)


def _open_library(folder: Path) -> tuple[Any, Any]:
    interface = cffi.FFI()
    done: set[Path] = set()
    interface.cdef("".join(_declarations(path, done) for path in sorted(folder.glob("*.h"))))
    interface.cdef("void free(void *); int omp_pause_resource_all(int);")
    return interface, interface.dlopen(str((folder / "libdaybreak.so.0").resolve()))


ffi, lib = _open_library(Path(__file__).parent)
_free = ffi.dlopen(None).free

# Else OpenMP in a forked process, such as multiprocessing's, hangs on its parent's threads.
_END_THREADS = 2
os.register_at_fork(before=lambda: lib.omp_pause_resource_all(_END_THREADS))


def c_text(text: FilePath | None) -> Any:
    if text is None:
        return ffi.NULL
    encoded = os.fspath(text).encode("utf-8", "surrogateescape")
    if b"\0" in encoded:
        raise BadInput(f"{os.fspath(text)[:80]!r} has a NUL character. Remove it.")
    return ffi.new("char[]", encoded)


def c_texts(texts: Iterable[FilePath]) -> list[Any]:
    """For a parameter that is a NULL-terminated list."""
    return [*map(c_text, texts), ffi.NULL]


def text_of(pointer: Any) -> str:
    return str(ffi.string(pointer), "utf-8", "replace")


def take_text(pointer: Any) -> str:
    """Frees it too."""
    if not pointer:
        raise MemoryError
    with ffi.gc(pointer, _free):
        return text_of(pointer)


def call(function: Any, *arguments: Any) -> Any:
    """Calls a function whose last parameter is a DaybreakError, and raises that if it is set."""
    error = ffi.new("DaybreakError *")
    result = function(*arguments, error)
    if error.status == lib.DAYBREAK_OK:
        return result
    kind = BadInput if error.status == lib.DAYBREAK_BAD_INPUT else Error
    message = text_of(error.message) if error.message else "It failed."
    lib.daybreak_error_clear(error)
    raise MemoryError(message) if message == "Out of memory." else kind(message)


def version() -> str:
    return text_of(lib.daybreak_version())
