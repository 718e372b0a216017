"""A hand as a person sees it at a glance: the groups that need no joker, and the cards left."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.analysis.candidate_groups import RUNS, SETS, SIZES, possible_tanalas
from game.engine.cards import (
    ACE,
    HAND_SIZE,
    HIGH_ACE,
    Card,
    Cards,
    Grouping,
    Wild,
    flatten,
    total_points,
    without,
)
from game.engine.groups import SMALLEST_GROUP
from game.engine.rules import Rules

SEQUENCES_NEEDED = 2
MOST_CARDS_IN_SETS = HAND_SIZE - SEQUENCES_NEEDED * SMALLEST_GROUP
_GROUPS = {frozenset(faces): faces for size in SIZES for faces in (*RUNS[size], *SETS[size])}


class Layout(NamedTuple):
    sequences: int
    """How many pure sequences are laid."""
    loose: Cards
    """The faces that are in no group, jokers left out."""
    groups: Grouping

    @property
    def in_sequences(self) -> Cards:
        return flatten(group for group in self.groups if not _is_set(group))


def best_layouts(faces: Cards, wild: Wild, rules: Rules) -> list[Layout]:
    """The layouts with the most of the two sequences needed, and then the fewest loose cards."""

    def merit(layout: Layout) -> tuple[int, int]:
        return min(layout.sequences, SEQUENCES_NEEDED), -len(layout.loose)

    layouts = [
        Layout(
            sum(not _is_set(group) for group in groups),
            tuple(face for face in left if not face.is_joker(wild)),
            groups,
        )
        for groups, left in _lay(faces, _groups_in(faces, wild, rules), MOST_CARDS_IN_SETS)
    ]
    best = max(map(merit, layouts))
    return [layout for layout in layouts if merit(layout) == best]


def pure_sequences_in(faces: Cards, wild: Wild, rules: Rules) -> list[Cards]:
    """Every pure sequence that the faces hold. They may overlap."""
    return [group for group in _groups_in(faces, wild, rules) if not _is_set(group)]


def fits(layout: Layout, face: Card, wild: Wild, rules: Rules) -> bool:
    """Whether the face lengthens a laid group or makes one with loose cards, as they lie."""
    return any(
        face not in part and face in group
        for part in (layout.loose, *layout.groups)
        for group in _groups_in((*part, face), wild, rules)
    )


def with_jokers_tied(layout: Layout) -> Layout:
    """A hand's layout less the loose pairs that its jokers finish: runs first, then high ones."""
    loose = layout.loose
    for _ in range(HAND_SIZE - len(flatten(layout.groups)) - len(loose)):
        pairs = [pair for pair in combinations(loose, 2) if are_near(*pair)]
        if pairs:
            one, other = max(pairs, key=lambda pair: (start_a_run(*pair), total_points(pair, None)))
            loose = without(without(loose, one), other)
    return layout._replace(loose=loose)


def are_near(one: Card, other: Card) -> bool:
    """Whether one more card would make these two faces a sequence or a set."""
    return start_a_run(one, other) or (one.rank == other.rank and one.suit != other.suit)


def start_a_run(one: Card, other: Card) -> bool:
    """Whether one more card would make these two faces a sequence, with an ace low or high."""
    low, high = sorted((one.rank, other.rank))
    steps = min(high - low, HIGH_ACE - high) if low == ACE else high - low
    return one.suit == other.suit and steps in (1, 2)


def _groups_in(faces: Cards, wild: Wild, rules: Rules) -> list[Cards]:
    held = {face for face in faces if rules.wild_in_pure or not face.is_joker(wild)}
    groups = [_GROUPS[group] for group in filter(held.issuperset, _GROUPS)]
    copies = possible_tanalas(faces, wild, rules) if rules.tanala else {}
    tanalas = [(face,) * count for face, count in copies.items() if count == SMALLEST_GROUP]
    return [group for group in groups if not (_is_set(group) and group[0].is_joker(wild))] + tanalas


def _lay(faces: Cards, groups: list[Cards], set_cards: int) -> Iterator[tuple[Grouping, Cards]]:
    """Each choice of groups that has at most `set_cards` cards in sets, with the faces left."""
    yield (), faces
    for index, group in enumerate(groups):
        in_sets = len(group) if _is_set(group) else 0
        if in_sets <= set_cards and all(faces.count(face) >= group.count(face) for face in group):
            rest = faces
            for face in group:
                rest = without(rest, face)
            for laid, left in _lay(rest, groups[index:], set_cards - in_sets):
                yield (group, *laid), left


def _is_set(group: Cards) -> bool:
    return group[0].suit != group[1].suit
