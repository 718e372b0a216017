"""Runs slow calls in a second process, which ends with the game however the game ends."""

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
"""The seconds after which a normal call, and a long one, is assumed to have hung."""
PATIENCE_MULTIPLES = (1, 3, 9)
"""Each retry multiplies the time limit by more, since the machine may only be very slow."""


class WorkerFailed(Exception):
    """A call raised an error in the worker, or the worker died or hung on every try."""


class Worker:
    """Runs calls in order. If the process dies or hangs, it is replaced and the call is retried."""

    def __init__(self) -> None:
        self._sender_thread = ThreadPoolExecutor(1, "asker")
        self._process: ChildProcess | None = None
        self._process_lock = threading.Lock()
        self._closed = False

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self.submit(partial(function, *args, **kwargs), PATIENCE)

    def run_long(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Like `run`, with a longer time limit: reading one saved match can take half a minute."""
        return self.submit(partial(function, *args, **kwargs), LONG_PATIENCE)

    def submit(self, call: Callable[[], T], patience: float) -> Future[T]:
        return self._sender_thread.submit(self._ask, call, patience)

    def warm_up(self) -> None:
        """Start the process now, so that the first real call is answered promptly."""
        self.run(_load_the_coach)

    def close(self) -> None:
        with self._process_lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._sender_thread.shutdown(cancel_futures=True)

    def _ask(self, call: Callable[[], T], patience: float) -> T:
        for multiple in PATIENCE_MULTIPLES:
            with self._process_lock:
                if self._closed:
                    break
                process = self._process = self._process or ChildProcess()
            try:
                return process.ask(call, patience * multiple)
            except (EOFError, OSError):
                process.kill()
                self._process = None
        raise WorkerFailed(f"no answer to {call!r:.200}")


class ChildProcess:
    """One process that answers calls, and ends with the game."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, child_end = context.Pipe()
        self._process = context.Process(target=_answer_calls, args=(child_end,), daemon=True)
        self._process.start()
        child_end.close()
        self._has_started = False

    def ask(self, call: Callable[[], T], patience: float) -> T:
        """Run the call. Raises EOFError or OSError if the process dies or is killed as too slow."""
        if not self._has_started:
            # On Windows the pipe stays open if the process dies before it has taken its end.
            wait([self._pipe, self._process.sentinel], LONG_PATIENCE)
            if not self._pipe.poll():
                raise EOFError
            self._has_started = self._pipe.recv()
        kill_timer = threading.Timer(patience, self.kill)
        kill_timer.start()
        try:
            self._pipe.send(call)
            answer: T | WorkerFailed = self._pipe.recv()
        finally:
            kill_timer.cancel()
        if isinstance(answer, WorkerFailed):
            raise answer
        return answer

    def kill(self) -> None:
        self._process.kill()


def _answer_calls(pipe: Any) -> None:
    exit_when_parent_dies()
    with suppress(EOFError, OSError):  # These mean that the game's process has ended.
        pipe.send(True)
        while True:
            call = pipe.recv()
            try:
                answer = call()
            except Exception:
                answer = WorkerFailed(traceback.format_exc())
            pipe.send(answer)


def exit_when_parent_dies() -> None:
    """Make this child process ignore Ctrl-C and exit when its parent does."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _load_the_coach() -> None:
    import_module("game.coach.advice")
