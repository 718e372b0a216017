"""Running tasks in a pool of processes, with the results in the order of the tasks."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from tqdm import tqdm

from game.cli.arena.stopping import clean_exit_on_sigterm, ctrl_c_blocked
from game.cli.streams import fill_missing_streams
from game.cli.threads import keep_numpy_to_one_thread
from game.play.worker import exit_when_parent_dies

Task = TypeVar("Task")
Output = TypeVar("Output")

MAX_WINDOWS_WORKERS = 61
"""A process pool on Windows refuses more workers than this."""


def in_parallel(
    work: Callable[[Task], Output], tasks: Sequence[Task], jobs: int | None, unit: str
) -> list[Output]:
    """Run `work` on each task in `jobs` processes, with a progress bar if on a terminal."""

    def with_progress(results: Iterable[Output]) -> list[Output]:
        return list(tqdm(results, total=len(tasks), unit=unit, leave=False, disable=None))

    jobs = worker_count(jobs, len(tasks))
    if jobs <= 1:
        return with_progress(map(work, tasks))
    with clean_exit_on_sigterm(), _process_pool(jobs) as pool:
        return with_progress(
            _results_in_order(pool, work, tasks, min(len(tasks) // (50 * jobs) + 1, 5))
        )


def worker_count(jobs: int | None, tasks: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    count = min(jobs or cores or 1, tasks)
    return min(count, MAX_WINDOWS_WORKERS) if sys.platform == "win32" else count


@contextmanager
def _process_pool(jobs: int) -> Iterator[Executor]:
    keep_numpy_to_one_thread()
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        with ctrl_c_blocked():  # Ctrl-C would make a worker that is loading print a traceback.
            for _ in range(jobs):
                pool.submit(os.getpid)  # Each of the pool's first tasks starts a worker.
        yield pool
    except BaseException:
        # Shutting down waits for the running tasks, which a user's bot may never finish.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    exit_when_parent_dies()
    fill_missing_streams()


def _results_in_order(
    pool: Executor, work: Callable[[Task], Output], tasks: Sequence[Task], chunk_size: int
) -> Iterator[Output]:
    starts = range(0, len(tasks), chunk_size)
    for future in [pool.submit(_run_chunk, work, tasks[at : at + chunk_size]) for at in starts]:
        # The waits are short, since Ctrl-C cannot interrupt a wait on Windows.
        while not future.done():
            wait([future], timeout=0.2)
        yield from future.result()


def _run_chunk(work: Callable[[Task], Output], tasks: Sequence[Task]) -> list[Output]:
    return [work(task) for task in tasks]
