"""A worker and a disk without threads, prompt or slow, so that a run is the same every time."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any, TypeVar

from game.play.worker import Worker
from game.storage.store import Store

T = TypeVar("T")


def wait_for_disk(store: Store) -> None:
    """Wait until the store has finished reading and writing."""
    for work in filter(None, (store.opening, store.writing)):
        work.result()


class SlowQueue(Executor):
    """Does each job in turn, `delay()` seconds after the one before. Time passes only when told."""

    def __init__(self, delay: Callable[[], float] = lambda: 0) -> None:
        self.delay = delay
        self.jobs: deque[tuple[Future[Any], Callable[[], Any]]] = deque()
        self._wait = 0.0

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        if not self.jobs:
            self._wait = self.delay()
        self.jobs.append((future, partial(fn, *args, **kwargs)))
        self.pass_time(0)
        return future

    def pass_time(self, seconds: float) -> None:
        self._wait -= seconds
        while self.jobs and self._wait <= 0:
            self.do_one()
            self._wait += self.delay()

    def do_one(self) -> None:
        future, job = self.jobs.popleft()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        while self.jobs:
            self.do_one()


class InlineWorker(Worker):
    """Thinks in this process."""

    def __init__(self, queue: SlowQueue | None = None) -> None:
        super().__init__()
        self.queue = queue or SlowQueue()

    def submit(self, call: Callable[[], T], patience: float) -> Future[T]:
        return self.queue.submit(call)


class RecordingVoice:
    """Keeps what would have been spoken."""

    def __init__(self):
        self.trouble, self.said, self.hushes = None, [], 0

    def say(self, text, language):
        self.said.append(text)

    def hush(self):
        self.hushes += 1

    def close(self):
        """There is no process to end."""
