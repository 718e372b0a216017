"""Handling standard streams that are missing, on a full disk, or closed by their reader."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from game.storage.files import cause_of


class OutputFailed(Exception):
    """Writing to standard output failed. It is not an OSError, so file handlers let it pass."""

    def __init__(self, error: OSError) -> None:
        super().__init__(cause_of(error))
        # The reader closes the pipe in `rummy solve ... | head`. Windows reports that as EINVAL.
        self.reader_left = error.errno in (errno.EPIPE, errno.EINVAL)


class _GuardedStream:
    """A stream that discards output once it fails, and raises OutputFailed if `required`."""

    def __init__(self, stream: TextIO, required: bool) -> None:
        self._stream = stream
        self._required = required

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        # What is left in the buffer would fail once more when Python exits.
        with suppress(OSError):
            os.dup2(_null_device(), self._stream.fileno())
        if self._required:
            raise OutputFailed(error) from error


def fill_missing_streams() -> None:
    """Replace missing standard streams with the null device, as in a windowed app or `>&-`."""
    if sys.stdin is None:
        _null_device()  # Otherwise a worker's pipe gets descriptor 0, and is closed as its stdin.
    if sys.stdout is None:
        sys.stdout = os.fdopen(_null_device(), "w", encoding="utf-8")
    if sys.stderr is None:
        sys.stderr = os.fdopen(_null_device(), "w", encoding="utf-8", errors="replace")


@contextmanager
def guarded_output() -> Iterator[None]:
    """Turn a failure of standard output into OutputFailed, at the latest when the block ends."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Its encoding may lack a name's letters.
    with redirect_stdout(cast(TextIO, _GuardedStream(sys.stdout, required=True))) as output:
        try:
            yield
        finally:
            output.flush()


@contextmanager
def output_to_errors() -> Iterator[None]:
    """Send whatever is printed to standard error, or nowhere if that fails."""
    errors = cast(TextIO, _GuardedStream(sys.stderr, required=False))
    with redirect_stderr(errors), redirect_stdout(errors):
        try:
            yield
        finally:
            errors.flush()


def _null_device() -> int:
    descriptor = os.open(os.devnull, os.O_RDWR)
    os.set_inheritable(descriptor, True)
    return descriptor
