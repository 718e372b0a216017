"""Ending the arena on a signal, whatever a user's bot is doing."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NoReturn

from game.cli.errors import INTERRUPTED

GRACE_SECONDS = 2


def firm_ctrl_c() -> AbstractContextManager[None]:
    """Ctrl-C ends the process even if a bot's bare `except` swallows the KeyboardInterrupt."""

    def interrupt() -> NoReturn:
        last_resort = threading.Timer(GRACE_SECONDS, os._exit, [INTERRUPTED])
        last_resort.daemon = True
        last_resort.start()
        raise KeyboardInterrupt

    return _handling(signal.SIGINT, interrupt)


def tidy_termination() -> AbstractContextManager[None]:
    """SIGTERM runs the `finally` blocks on its way out."""

    def leave() -> NoReturn:
        raise SystemExit(128 + signal.SIGTERM)

    return _handling(signal.SIGTERM, leave)


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """Here it arrives afterwards, and in a process started meanwhile never. Windows has no way."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _handling(number: signal.Signals, handler: Callable[[], None]) -> Iterator[None]:
    before = signal.getsignal(number)
    if before is not signal.SIG_IGN:  # as it is for a script's background job
        signal.signal(number, lambda *_: handler())
    try:
        yield
    finally:
        signal.signal(number, before)
