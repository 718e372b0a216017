"""How many cards must be swapped to make a hand valid.

The search lays windows (complete runs or sets) over the hand: one to be pure, and a second run.
Jokers fill any blank (missing card) outside the pure one, so the distance is the larger of its
blanks and 13 less the jokers and the covered cards. The fullest windows are tried first, until
none can do better. Tanalas may replace the pure window, and no joker fills a blank in a tanala.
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
_FIRST_COPIES = sum(1 << 3 * index for index in range(SLOTS))
_SIZE_ORDERS = sorted(
    {(*order[:2], *sorted(order[2:])) for shape in SHAPES for order in permutations(shape)}
)
"""Every way to size a valid hand's groups: the pure run, the second run, then the others."""

_Choices = list[tuple[int, int]]
"""A list of candidate groups as (number of faces held, mask of the held cards), fullest first."""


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
    pures = {size: _fullest_first(_run_masks(size, barred), naturals | wilds) for size in SIZES}
    runs = {size: _fullest_first(_run_masks(size, None), naturals) for size in SIZES}
    groups = {
        size: sorted(runs[size] + _fullest_first(_set_masks(size), naturals), reverse=True)
        for size in SIZES
    }

    best = HAND_SIZE
    for pure_size, run_size, *other_sizes in _SIZE_ORDERS:
        rest = [runs[run_size], *(groups[size] for size in other_sizes)]
        most_possible = sum(choices[0][0] for choices in rest)
        for held, mask in pures[pure_size]:
            blanks = pure_size - held
            if max(blanks, to_cover - held - most_possible) >= best:
                break
            covered = _most_covered(mask & naturals & _FIRST_COPIES, rest, to_cover - best)
            best = max(blanks, to_cover - covered)
    tanala_copies = near_tanalas(cards, wild, rules) if rules.tanala else None
    for tanalas, rest in _tanala_choices(tanala_copies, runs, groups) if tanala_copies else ():
        blanks = sum(SMALLEST_GROUP - copies for _, copies in tanalas)
        if blanks < best:
            used = naturals & _mask(tuple(face for face, _ in tanalas))
            best = max(blanks, to_cover - _most_covered(used, rest, to_cover - best))
    return best


def _tanala_choices(
    tanala_copies: dict[Card, int], runs: dict[int, _Choices], groups: dict[int, _Choices]
) -> Iterator[tuple[tuple[tuple[Card, int], ...], list[_Choices]]]:
    """Each choice of tanalas, with the groups that may finish the hand. Two need no other run."""
    rests = [
        (1, [runs[run_size], *(groups[size] for size in other_sizes)])
        for pure_size, run_size, *other_sizes in _SIZE_ORDERS
        if pure_size == SMALLEST_GROUP
    ]
    for count, rest in (*rests, (2, [groups[3], groups[4]]), (3, [groups[4]])):
        for tanalas in combinations(tanala_copies.items(), count):
            yield tanalas, rest


def _most_covered(used: int, rest: list[_Choices], best: int) -> int:
    """The most cards covered by `used` and one group from each list, or `best` if that is more."""
    later = rest[1:]
    most_possible = used.bit_count()
    for choices in later:
        most_possible += choices[0][0]
    next_copies = _FIRST_COPIES | used << 1
    for held, mask in rest[0]:
        if most_possible + held <= best:
            break
        grown = used | mask & next_copies
        best = _most_covered(grown, later, best) if later else max(best, grown.bit_count())
    return best


def _fullest_first(windows: list[int], hand: int) -> _Choices:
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
