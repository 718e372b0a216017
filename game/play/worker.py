"""Thinking in another process, which ends with the game however the game ends."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from functools import partial
from importlib import import_module
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def _start_process() -> Executor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), live_with_parent)


def live_with_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _load_the_coach() -> None:
    import_module("game.play.coach")


class Worker:
    def __init__(self, start: Callable[[], Executor] = _start_process) -> None:
        self._start = start
        self._executor = start()

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> "Job[T]":
        return Job(partial(self._submit, partial(function, *args, **kwargs)))

    def warm_up(self) -> None:
        """Start the process now, so that the first question is answered promptly."""
        self.run(_load_the_coach)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _submit(self, call: Callable[[], T]) -> Future[T]:
        try:
            return self._executor.submit(call)
        except BrokenExecutor:
            self._executor = self._start()
            return self._executor.submit(call)


class Job(Generic[T]):
    """An answer on its way. If the worker is killed, the question is asked once more."""

    def __init__(self, submit: Callable[[], Future[T]]) -> None:
        self._retries = [submit]
        self._future = submit()

    def done(self) -> bool:
        lost = self._future.done() and isinstance(self._future.exception(), BrokenExecutor)
        if lost and self._retries:
            self._future = self._retries.pop()()
        return self._future.done()

    def result(self) -> T:
        return self._future.result()
