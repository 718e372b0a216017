"""Thinking in another process, which ends with the game however the game ends."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import wait
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE, LONG_PATIENCE = 5.0, 90.0
"""The seconds after which the process is taken to hang."""
TRIES = (1, 3, 9)
"""The patience of each try, as a multiple: the machine may only be very slow."""


class WorkerFailed(Exception):
    """A question raised an error, or cost one process after another."""


class Worker:
    """Answers in order. A process that dies or hangs is replaced, and asked again."""

    def __init__(self) -> None:
        self._asker = ThreadPoolExecutor(1, "asker")
        self._process: _Process | None = None
        self._starting = threading.Lock()
        self._closed = False

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self.submit(partial(function, *args, **kwargs), PATIENCE)

    def run_long(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """For work that reads saved matches, of which one can take half a minute."""
        return self.submit(partial(function, *args, **kwargs), LONG_PATIENCE)

    def submit(self, call: Callable[[], T], patience: float) -> Future[T]:
        return self._asker.submit(self._ask, call, patience)

    def warm_up(self) -> None:
        """Start the process now, so that the first question is answered promptly."""
        self.run(_load_the_coach)

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if self._process:
                self._process.kill()
        self._asker.shutdown(cancel_futures=True)

    def _ask(self, call: Callable[[], T], patience: float) -> T:
        for multiple in TRIES:
            with self._starting:
                if self._closed:
                    break
                process = self._process = self._process or _Process()
            try:
                return process.ask(call, patience * multiple)
            except (EOFError, OSError):
                process.kill()
                self._process = None
        raise WorkerFailed(f"no answer to {call!r:.200}")


class _Process:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._has_started = False

    def ask(self, call: Callable[[], T], patience: float) -> T:
        """Raises EOFError or OSError if the process dies, or is killed for taking too long."""
        if not self._has_started:
            # On Windows the pipe stays open if the process dies before it has taken its end.
            wait([self._pipe, self._process.sentinel], LONG_PATIENCE)
            if not self._pipe.poll():
                raise EOFError
            self._has_started = self._pipe.recv()
        alarm = threading.Timer(patience, self.kill)
        alarm.start()
        try:
            self._pipe.send(call)
            answer: T | WorkerFailed = self._pipe.recv()
        finally:
            alarm.cancel()
        if isinstance(answer, WorkerFailed):
            raise answer
        return answer

    def kill(self) -> None:
        self._process.kill()


def _serve(pipe: Any) -> None:
    live_with_parent()
    with suppress(EOFError, OSError):  # the game has gone
        pipe.send(True)
        while True:
            call = pipe.recv()
            try:
                answer = call()
            except Exception:
                answer = WorkerFailed(traceback.format_exc())
            pipe.send(answer)


def live_with_parent() -> None:
    """In a child process: leave Ctrl-C to the parent, and end when the parent does."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _load_the_coach() -> None:
    import_module("game.coach.advice")
