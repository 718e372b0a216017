"""NumPy's own threads."""

import os


def keep_numpy_to_one_thread() -> None:
    """The bots' matrices are small: more threads would only take cores from other work.

    It holds for processes that have yet to import NumPy, which uses Accelerate on recent Macs.
    """
    for limit in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(limit, "1")
