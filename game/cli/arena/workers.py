"""Work spread over processes, with results in order."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from tqdm import tqdm

Task = TypeVar("Task")
Done = TypeVar("Done")


def in_parallel(
    work: Callable[[Task], Done], tasks: Sequence[Task], jobs: int | None, unit: str
) -> list[Done]:
    """Shows progress on standard error, when that is a terminal."""
    jobs = min(jobs or _cores(), len(tasks))
    results = map(work, tasks) if jobs <= 1 else _pooled(work, tasks, jobs)
    return list(tqdm(results, total=len(tasks), unit=unit, leave=False, disable=None))


def _pooled(work: Callable[[Task], Done], tasks: Sequence[Task], jobs: int) -> Iterator[Done]:
    # Each worker has a core to itself, so NumPy's own threads would only get in the way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _leave_ctrl_c_to_parent)
    try:
        yield from pool.map(work, tasks, chunksize=min(len(tasks) // (50 * jobs) + 1, 5))
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
