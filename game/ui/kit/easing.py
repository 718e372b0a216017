"""Functions for the progress of an animation, from 0 to 1."""


def progress_in(time: float, start: float, end: float) -> float:
    """How far `time` is from `start` to `end`, clamped to between 0 and 1."""
    return min(max((time - start) / (end - start), 0), 1)


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def staggered(share: float, index: int, count: int) -> float:
    """The progress of card `index` in a row of `count` cards that animate one after another."""
    start = 0.6 * index / count
    return progress_in(share, start, start + 0.4)
