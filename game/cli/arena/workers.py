"""Work spread over processes, with results in order."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from tqdm import tqdm

from game.cli.arena.stopping import ctrl_c_held_back, tidy_termination
from game.cli.streams import fill_missing_streams
from game.cli.threads import keep_numpy_to_one_thread
from game.play.worker import live_with_parent

Task = TypeVar("Task")
Done = TypeVar("Done")

MOST_ON_WINDOWS = 61
"""A process pool there refuses more workers."""


def in_parallel(
    work: Callable[[Task], Done], tasks: Sequence[Task], jobs: int | None, unit: str
) -> list[Done]:
    """Shows progress on standard error, when that is a terminal."""

    def gathered(results: Iterable[Done]) -> list[Done]:
        return list(tqdm(results, total=len(tasks), unit=unit, leave=False, disable=None))

    jobs = worker_count(jobs, len(tasks))
    if jobs <= 1:
        return gathered(map(work, tasks))
    with tidy_termination(), _pool(jobs) as pool:
        return gathered(_results(pool, work, tasks, min(len(tasks) // (50 * jobs) + 1, 5)))


def worker_count(jobs: int | None, tasks: int) -> int:
    count = min(jobs or _cores(), tasks)
    return min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count


@contextmanager
def _pool(jobs: int) -> Iterator[Executor]:
    keep_numpy_to_one_thread()
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        with ctrl_c_held_back():  # a worker that is still loading would print a traceback
            for _ in range(jobs):
                pool.submit(os.getpid)  # each of the first tasks starts a worker
        yield pool
    except BaseException:
        # Shutting down waits for the work in hand, which a user's bot may never finish.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    live_with_parent()
    fill_missing_streams()


def _results(
    pool: Executor, work: Callable[[Task], Done], tasks: Sequence[Task], at_once: int
) -> Iterator[Done]:
    starts = range(0, len(tasks), at_once)
    for future in [pool.submit(_do_each, work, tasks[at : at + at_once]) for at in starts]:
        # In short waits, since Ctrl-C cannot break into one on Windows.
        while not future.done():
            wait([future], timeout=0.2)
        yield from future.result()


def _do_each(work: Callable[[Task], Done], tasks: Sequence[Task]) -> list[Done]:
    return [work(task) for task in tasks]


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
