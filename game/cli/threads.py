"""Limiting the threads that NumPy starts."""

import os


def keep_numpy_to_one_thread() -> None:
    """Limit NumPy to one thread, since more only waste cores on the bots' small matrices.

    It affects only processes that have yet to import NumPy. Recent Macs use Accelerate (vecLib).
    """
    for limit in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(limit, "1")
