"""How many cards must be swapped to make a hand valid.

Lay windows over the hand, one to be pure and one more a run. Jokers fill any blank outside the
pure one, so the distance is the larger of the pure window's blanks and 13 less the jokers and the
covered cards. The search tries the fullest windows first and stops where none can do better.
Tanalas take the place of the pure window, and no joker fills a blank in any of them.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations

from game.analysis.windows import RUNS, SETS, SHAPES, SIZES, SLOTS, near_tanalas, slot
from game.engine.cards import HAND_SIZE, Card, Cards, Wild
from game.engine.groups import SMALLEST_GROUP
from game.engine.rules import CLASSIC, Rules

# A mask gives each face three bits, filled from the lowest: one for each copy. The face in
# slot s has bits 3s to 3s + 2, so `used << 1` marks the next copy of every face in use.
_FIRST_COPIES = sum(1 << 3 * place for place in range(SLOTS))
_ORDERS = sorted(
    {(*order[:2], *sorted(order[2:])) for shape in SHAPES for order in permutations(shape)}
)
"""The sizes of the pure window, the second run and the rest."""

_Choices = list[tuple[int, int]]
"""(faces held, mask) for some windows, fullest first."""


def distance(cards: Sequence[Card], wild: Wild, rules: Rules = CLASSIC) -> int:
    """The distance of thirteen cards, or of fourteen after the best discard.

    Raises ValueError for any other number of cards.
    """
    if len(cards) not in (HAND_SIZE, HAND_SIZE + 1):
        raise ValueError(f"distance needs {HAND_SIZE} or {HAND_SIZE + 1} cards, not {len(cards)}")
    naturals = wilds = 0
    for card in cards:
        first = 1 << 3 * slot(card)
        if card.is_joker(wild):
            wilds |= first
        else:
            naturals |= first | (naturals & 3 * first) << 1
    to_cover = HAND_SIZE - (len(cards) - naturals.bit_count())

    barred = None if rules.wild_in_pure else wild
    pures = {size: _choices(_run_masks(size, barred), naturals | wilds) for size in SIZES}
    runs = {size: _choices(_run_masks(size, None), naturals) for size in SIZES}
    groups = {
        size: sorted(runs[size] + _choices(_set_masks(size), naturals), reverse=True)
        for size in SIZES
    }

    best = HAND_SIZE
    for pure_size, run_size, *other_sizes in _ORDERS:
        rest = [runs[run_size], *(groups[size] for size in other_sizes)]
        reach = sum(choices[0][0] for choices in rest)
        for held, mask in pures[pure_size]:
            blanks = pure_size - held
            if max(blanks, to_cover - held - reach) >= best:
                break
            covered = _most_covered(mask & naturals & _FIRST_COPIES, rest, to_cover - best)
            best = max(blanks, to_cover - covered)
    near_groups = near_tanalas(cards, wild, rules) if rules.tanala else None
    for tanalas, rest in _with_tanalas(near_groups, runs, groups) if near_groups else ():
        blanks = sum(SMALLEST_GROUP - copies for _, copies in tanalas)
        if blanks < best:
            used = naturals & _mask(tuple(face for face, _ in tanalas))
            best = max(blanks, to_cover - _most_covered(used, rest, to_cover - best))
    return best


def _with_tanalas(
    near_groups: dict[Card, int], runs: dict[int, _Choices], groups: dict[int, _Choices]
) -> Iterator[tuple[tuple[tuple[Card, int], ...], list[_Choices]]]:
    """Each choice of tanalas, with the windows that may go with it. Two need no other run."""
    rests = [
        (1, [runs[run_size], *(groups[size] for size in other_sizes)])
        for pure_size, run_size, *other_sizes in _ORDERS
        if pure_size == SMALLEST_GROUP
    ]
    for count, rest in (*rests, (2, [groups[3], groups[4]]), (3, [groups[4]])):
        for tanalas in combinations(near_groups.items(), count):
            yield tanalas, rest


def _most_covered(used: int, rest: list[_Choices], best: int) -> int:
    """The most cards covered by adding a window from each list, if that is more than `best`."""
    later = rest[1:]
    reach = used.bit_count()
    for choices in later:
        reach += choices[0][0]
    next_copies = _FIRST_COPIES | used << 1
    for held, mask in rest[0]:
        if reach + held <= best:
            break
        grown = used | mask & next_copies
        best = _most_covered(grown, later, best) if later else max(best, grown.bit_count())
    return best


def _choices(windows: list[int], hand: int) -> _Choices:
    masks = {window & hand for window in windows}
    return sorted([((mask & _FIRST_COPIES).bit_count(), mask) for mask in masks], reverse=True)


@cache
def _run_masks(size: int, barred_rank: Wild) -> list[int]:
    return [_mask(run) for run in RUNS[size] if all(face.rank != barred_rank for face in run)]


@cache
def _set_masks(size: int) -> list[int]:
    return [_mask(faces) for faces in SETS[size]]


def _mask(faces: Cards) -> int:
    return sum(7 << 3 * slot(face) for face in faces)
