"""How many cards must be swapped to make a hand valid.

The search picks the groups of a valid hand to aim for, including a pure run and a second run.
Jokers fill any gap outside the pure run, so the distance is the larger of the cards missing from
that run and 13 less the jokers and the held cards that the groups use. The fullest groups are tried
first, until none can do better. Tanalas may replace the pure run, and no joker fills a tanala.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations

from game.analysis.candidate_groups import (
    RUNS,
    SETS,
    SHAPES,
    SIZES,
    SLOTS,
    face_slot,
    possible_tanalas,
)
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
        first = 1 << 3 * face_slot(card)
        if card.is_joker(wild):
            wilds |= first
        else:
            naturals |= first | (naturals & 3 * first) << 1
    to_cover = HAND_SIZE - (len(cards) - naturals.bit_count())

    barred = None if rules.wild_in_pure else wild
    pures = {size: _groups_by_fit(_run_masks(size, barred), naturals | wilds) for size in SIZES}
    runs = {size: _groups_by_fit(_run_masks(size, None), naturals) for size in SIZES}
    groups = {
        size: sorted(runs[size] + _groups_by_fit(_SET_MASKS[size], naturals), reverse=True)
        for size in SIZES
    }

    best = HAND_SIZE
    for pure_size, run_size, *other_sizes in _SIZE_ORDERS:
        rest = [runs[run_size], *(groups[size] for size in other_sizes)]
        most_possible = sum(choices[0][0] for choices in rest)
        for held, mask in pures[pure_size]:
            missing = pure_size - held
            if max(missing, to_cover - held - most_possible) >= best:
                break
            covered = _most_cards_used(mask & naturals & _FIRST_COPIES, rest, to_cover - best)
            best = max(missing, to_cover - covered)
    tanala_copies = possible_tanalas(cards, wild, rules) if rules.tanala else None
    for tanalas, rest in _tanala_choices(tanala_copies, runs, groups) if tanala_copies else ():
        missing = sum(SMALLEST_GROUP - copies for _, copies in tanalas)
        if missing < best:
            used = naturals & _face_mask(tuple(face for face, _ in tanalas))
            best = max(missing, to_cover - _most_cards_used(used, rest, to_cover - best))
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


def _most_cards_used(used: int, rest: list[_Choices], best: int) -> int:
    """How many held cards `used` and one group from each list can use, or `best` if greater."""
    later = rest[1:]
    most_possible = used.bit_count()
    for choices in later:
        most_possible += choices[0][0]
    next_copies = _FIRST_COPIES | used << 1
    for held, mask in rest[0]:
        if most_possible + held <= best:
            break
        grown = used | mask & next_copies
        best = _most_cards_used(grown, later, best) if later else max(best, grown.bit_count())
    return best


def _groups_by_fit(groups: list[int], hand: int) -> _Choices:
    """The part of each group that the hand holds, with the most complete group first."""
    masks = {group & hand for group in groups}
    return sorted([((mask & _FIRST_COPIES).bit_count(), mask) for mask in masks], reverse=True)


@cache
def _run_masks(size: int, barred_rank: Wild) -> list[int]:
    return [_face_mask(run) for run in RUNS[size] if all(face.rank != barred_rank for face in run)]


def _face_mask(faces: Cards) -> int:
    return sum(7 << 3 * face_slot(face) for face in faces)


_SET_MASKS = {size: [_face_mask(faces) for faces in SETS[size]] for size in SIZES}
