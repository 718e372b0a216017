"""What the table says of a group, beyond its kind. It asks on every frame of a drag."""

from functools import lru_cache

from game.engine.cards import (
    ACE,
    HIGH_ACE,
    JOKER,
    SUITS,
    Card,
    Cards,
    Grouping,
    Wild,
    faces_of,
    flatten,
    without,
)
from game.engine.groups import Kind, kind_of
from game.engine.rules import Rules
from game.play.runs import heights_as_laid, in_order, stand_ins


@lru_cache(maxsize=512)
def is_one_short(cards: Cards, wild: Wild, rules: Rules) -> bool:
    """Whether these cards are no group, and one more card would make them one."""
    fillers = (JOKER, *cards[: rules.has_tanalas])
    return kind_of(cards, wild, rules) is Kind.LOOSE and any(
        kind_of((*cards, filler), wild, rules) is not Kind.LOOSE for filler in fillers
    )


@lru_cache(maxsize=512)
def stands_for(cards: Cards, wild: Wild, rules: Rules) -> dict[Card, Card]:
    """The face that each joker of a finished group stands for. Callers share the result."""
    kind, jokers = kind_of(cards, wild, rules), stand_ins(cards, wild, rules)
    naturals = [card for card in cards if card not in jokers]
    if kind is Kind.LOOSE or not (naturals and jokers):
        return {}
    rank, suit = naturals[0].rank, naturals[0].suit
    if kind is Kind.SET:
        held = {card.face for card in naturals}
        faces = (Card.of(rank, other) for other in range(len(SUITS)))
        return dict(zip(jokers, (face for face in faces if face not in held), strict=False))
    laid = in_order(cards, wild, rules)
    return {
        card: Card.of(ACE if height == HIGH_ACE else height, suit)
        for card, height in zip(laid, heights_as_laid(laid, jokers) or (), strict=True)
        if card in jokers
    }


def breaks_a_group(card: Card, groups: Grouping, wild: Wild, rules: Rules) -> bool:
    """Whether a finished group would be none without this card."""
    group = _group_with(card, groups)
    kinds = kind_of(group, wild, rules), kind_of(without(group, card), wild, rules)
    return kinds[0] is not Kind.LOOSE and kinds[1] is Kind.LOOSE


def likeliest_twin(card: Card, groups: Grouping, wild: Wild, rules: Rules) -> Card:
    """Of the cards that look like this one, the one that the player's groups would miss least."""

    def loss(twin: Card) -> tuple[bool, bool, bool]:
        group = _group_with(twin, groups)
        is_finished = kind_of(group, wild, rules) is not Kind.LOOSE
        breaks = breaks_a_group(twin, groups, wild, rules)
        return breaks, is_finished, is_one_short(group, wild, rules)

    return min((each for each in reversed(flatten(groups)) if each.face == card.face), key=loss)


def as_laid(cards: Cards, groups: Grouping, wild: Wild, rules: Rules) -> Cards:
    """Of each one's twins, the one that lies with the others, or else is missed least."""

    def company(twin: Card) -> int:
        return len(faces_of(_group_with(twin, groups)) & faces_of(cards))

    def chosen(card: Card) -> Card:
        twins = [each for each in flatten(groups) if each.face == card.face]
        if len(twins) < 2 or sum(each.face == card.face for each in cards) > 1:
            return card
        spare = likeliest_twin(card, groups, wild, rules)
        return max(twins, key=lambda twin: (company(twin), twin == spare))

    return tuple(map(chosen, cards))


def _group_with(card: Card, groups: Grouping) -> Cards:
    return next(group for group in groups if card in group)
