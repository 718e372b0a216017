"""Standard streams that may be missing, full or closed at the far end."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from game.storage.files import cause_of


class OutputFailed(Exception):
    """Standard output takes no more. It is no OSError, so nothing mistakes it for a file's."""

    def __init__(self, error: OSError) -> None:
        super().__init__(cause_of(error))
        # As in `rummy solve ... | head`. Windows reports a closed pipe as EINVAL.
        self.reader_left = error.errno in (errno.EPIPE, errno.EINVAL)


class _Guarded:
    """A stream that goes quiet once it fails, and raises OutputFailed if it is `needed`."""

    def __init__(self, stream: TextIO, needed: bool) -> None:
        self._stream = stream
        self._needed = needed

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
        if self._needed:
            raise OutputFailed(error) from error


def fill_missing_streams() -> None:
    """A windowed app has no standard streams, and `>&-` takes one away."""
    if sys.stdin is None:
        _null_device()  # or a worker's pipe would get its number, and be closed as its input
    if sys.stdout is None:
        sys.stdout = os.fdopen(_null_device(), "w", encoding="utf-8")
    if sys.stderr is None:
        sys.stderr = os.fdopen(_null_device(), "w", encoding="utf-8", errors="replace")


@contextmanager
def guarded_output() -> Iterator[None]:
    """Raises OutputFailed, at the latest on leaving."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # its encoding may lack the letters of a name
    with redirect_stdout(cast(TextIO, _Guarded(sys.stdout, needed=True))) as output:
        try:
            yield
        finally:
            output.flush()


@contextmanager
def output_to_errors() -> Iterator[None]:
    """Sends whatever is printed to standard error, or nowhere if that fails."""
    errors = cast(TextIO, _Guarded(sys.stderr, needed=False))
    with redirect_stderr(errors), redirect_stdout(errors):
        try:
            yield
        finally:
            errors.flush()


def _null_device() -> int:
    descriptor = os.open(os.devnull, os.O_RDWR)
    os.set_inheritable(descriptor, True)
    return descriptor
