"""How far a movement has got, from 0 to 1."""


def progress_in(time: float, start: float, end: float) -> float:
    """How far the time has got between the two, from 0 to 1."""
    return min(max((time - start) / (end - start), 0), 1)


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def staggered(share: float, place: int, count: int) -> float:
    """Of one card in a row that turns over from left to right."""
    start = 0.6 * place / count
    return progress_in(share, start, start + 0.4)
