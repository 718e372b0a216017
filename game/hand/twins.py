"""Choosing which of two identical cards (twins) the coach means, given the player's groups."""

from game.engine.cards import Card, Cards, Grouping, Wild, faces_of, flatten, without
from game.engine.groups import Kind, kind_of
from game.engine.rules import Rules
from game.hand.grouping import group_with
from game.hand.near_groups import is_near_group


def breaks_a_group(card: Card, groups: Grouping, wild: Wild, rules: Rules) -> bool:
    """Whether removing this card would turn its finished group into loose cards."""
    group = group_with(card, groups)
    kinds = kind_of(group, wild, rules), kind_of(without(group, card), wild, rules)
    return kinds[0] is not Kind.LOOSE and kinds[1] is Kind.LOOSE


def likeliest_twin(card: Card, groups: Grouping, wild: Wild, rules: Rules) -> Card:
    """The copy of this card in the hand whose removal would harm the player's groups least."""

    def loss(twin: Card) -> tuple[bool, bool, bool]:
        group = group_with(twin, groups)
        is_finished = kind_of(group, wild, rules) is not Kind.LOOSE
        breaks = breaks_a_group(twin, groups, wild, rules)
        return breaks, is_finished, is_near_group(group, wild, rules)

    return min((each for each in reversed(flatten(groups)) if each.face == card.face), key=loss)


def with_nearest_twins(cards: Cards, groups: Grouping) -> Cards:
    """The cards, each swapped for its twin if that lies with more of the others."""

    def companions(card: Card) -> int:
        return len(faces_of(group_with(card, groups)) & faces_of(cards))

    spare = [card for card in flatten(groups) if card not in cards]
    return tuple(
        max((card, *(twin for twin in spare if twin.face == card.face)), key=companions)
        for card in cards
    )
