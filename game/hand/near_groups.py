"""Near-groups: cards that one more card would make a sequence or a set."""

from functools import lru_cache
from itertools import combinations

from game.engine.cards import ACE, FACES, JOKER, Card, Cards, Wild
from game.engine.groups import Kind, kind_of
from game.engine.rules import Rules

MIDDLE_RANK = 7


@lru_cache(maxsize=512)  # A drag asks on every frame.
def is_near_group(cards: Cards, wild: Wild, rules: Rules) -> bool:
    """Whether these cards are not a group yet, but one more card would make them one."""
    fillers = (JOKER, *cards[: rules.has_tanalas])
    return kind_of(cards, wild, rules) is Kind.LOOSE and any(
        kind_of((*cards, filler), wild, rules) is not Kind.LOOSE for filler in fillers
    )


@lru_cache(maxsize=1024)
def completing_faces(cards: Cards, rules: Rules) -> Cards:
    """The faces, low to high, that make these cards a group in which each stands for itself."""
    first = cards[0]
    related = (face for face in FACES if face.suit == first.suit or face.rank == first.rank)
    if not rules.has_tanalas:
        related = (face for face in related if face != first.face)
    found = (face for face in related if kind_of((*cards, face), None, rules) is not Kind.LOOSE)
    return tuple(sorted(found, key=lambda face: face.rank == ACE and first.rank > MIDDLE_RANK))


@lru_cache(maxsize=1024)
def faces_for_a_pure_sequence(cards: Cards, wild: Wild, rules: Rules) -> frozenset[Card]:
    """The faces that would make a pure sequence with two of these cards."""
    return frozenset(
        face
        for pair in combinations(cards, 2)
        for face in completing_faces(pair, rules)
        if kind_of((*pair, face), wild, rules) is Kind.PURE
    )
