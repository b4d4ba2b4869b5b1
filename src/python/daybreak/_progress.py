"""Watching work as it goes on."""
from __future__ import annotations

import sys
import time
from types import TracebackType
from typing import Any, Callable, Optional, Union

from ._answer import Answer
from ._library import ffi, lib


class Progress:
    """What a `progress` function is given, a few times a second. It returns False to stop.

    `done` and `expected` count trials.

    >>> result = daybreak.load("firefight").run(trials=1e12, progress=lambda now: now.done < 1000)
    >>> result.is_partial
    True
    """

    def __init__(self, done: int, expected: int, work: Any) -> None:
        self.done, self.expected, self._work = done, expected, work

    def so_far(self) -> Answer | None:
        """The estimates so far, if there are any. There are none once the function has returned."""
        answer = lib.daybreak_so_far(self._work) if self._work else None
        return Answer(answer) if answer else None


Watch = Union[None, bool, Callable[[Progress], Optional[bool]]]


class Bar:
    """A progress bar on standard error, for work that lasts."""

    DELAY, WIDTH = 0.5, 30

    def __init__(self) -> None:
        self.began = time.monotonic()
        self.shown = ""

    def __call__(self, now: Progress) -> None:
        elapsed = time.monotonic() - self.began
        if elapsed < self.DELAY or not 0 < now.done <= now.expected:
            return
        share = now.done / now.expected
        left = elapsed * (1 - share) / share
        self.show(
            f"[{'#' * int(share * self.WIDTH):{self.WIDTH}}] {share:4.0%}  {left:,.0f} s left"
        )

    def show(self, line: str) -> None:
        if line or self.shown:
            print(
                f"\r{line:{len(self.shown)}}", end="" if line else "\r", file=sys.stderr, flush=True
            )
        self.shown = line


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


class Watcher:
    """The C callback. An exception in it, which is how Ctrl-C arrives, stops the work."""

    def __init__(self, progress: Watch) -> None:
        self.bar = Bar()
        has_bar = progress is True or (progress is None and _is_watched())
        self.function = progress if callable(progress) else self.bar if has_bar else None
        self.exception: BaseException | None = None

    def callback(self) -> Any:
        return ffi.callback("DaybreakWatcher", self._hear, error=False, onerror=self._keep)

    def _hear(self, _context: Any, done: int, expected: int, work: Any) -> bool:
        now = Progress(done, expected, work)
        try:
            goes_on = self.function(now) if self.function else None
        finally:
            now._work = None
        return self.exception is None and (goes_on is None or bool(goes_on))

    def _keep(self, _kind: type, exception: BaseException, _trace: TracebackType | None) -> None:
        self.exception = exception
