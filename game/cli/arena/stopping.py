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


def forced_exit_on_ctrl_c() -> AbstractContextManager[None]:
    """Make Ctrl-C end the process even if a bot's bare `except` swallows KeyboardInterrupt."""

    def interrupt() -> NoReturn:
        last_resort = threading.Timer(GRACE_SECONDS, os._exit, [INTERRUPTED])
        last_resort.daemon = True
        last_resort.start()
        raise KeyboardInterrupt

    return _signal_handler(signal.SIGINT, interrupt)


def clean_exit_on_sigterm() -> AbstractContextManager[None]:
    """Make SIGTERM raise SystemExit, so that `finally` blocks run."""
    return _signal_handler(signal.SIGTERM, lambda: sys.exit(128 + signal.SIGTERM))


@contextmanager
def ctrl_c_blocked() -> Iterator[None]:
    """Delay Ctrl-C until the block ends, and block it for good in processes started inside.

    Windows has no signal masks, so this does nothing there.
    """
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _signal_handler(number: signal.Signals, handler: Callable[[], None]) -> Iterator[None]:
    before = signal.getsignal(number)
    if before is not signal.SIG_IGN:  # A script's background job must go on ignoring the signal.
        signal.signal(number, lambda *_: handler())
    try:
        yield
    finally:
        signal.signal(number, before)
