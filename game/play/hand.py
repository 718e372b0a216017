"""The player's own grouping of their cards. Nothing here runs unless the player asks."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import ACE, HIGH_ACE, Card, Cards, Grouping, flatten
from game.engine.groups import Kind, kind_of
from game.engine.view import View
from game.storage.match_file import MAX_GROUPS

UNDO_DEPTH = 200


class Place(NamedTuple):
    """Where cards land: `position` counts the cards that stay in that group.

    With no position they start a new group in front of that one.
    """

    group: int
    position: int | None = None


def inserted(groups: Grouping, cards: Cards, place: Place) -> Grouping:
    """The groups with the cards moved to a place; an emptied group stays, empty."""
    rest = [tuple(card for card in group if card not in cards) for group in groups]
    if place.position is None:
        rest.insert(place.group, cards)
    else:
        target = rest[place.group]
        rest[place.group] = target[: place.position] + cards + target[place.position :]
    return tuple(rest)


def moved(groups: Grouping, cards: Cards, place: Place) -> Grouping:
    return closed_up(inserted(groups, cards, place))


def closed_up(groups: Sequence[Cards]) -> Grouping:
    return tuple(group for group in groups if group)


def removed(groups: Grouping, card: Card) -> Grouping:
    return closed_up([tuple(other for other in group if other != card) for group in groups])


def group_of(groups: Grouping, card: Card) -> int:
    return next(index for index, group in enumerate(groups) if card in group)


def one_step(groups: Grouping, cards: Cards, direction: int) -> Place | None:
    """The next place to the left (-1) or right (+1) of the first of these cards."""
    index = group_of(groups, cards[0])
    position = groups[index].index(cards[0]) + direction
    if 0 <= position <= sum(card not in cards for card in groups[index]):
        return Place(index, position)
    index += direction
    if 0 <= index < len(groups):
        return Place(index, 0 if direction > 0 else len(groups[index]))
    return None


def by_suit(cards: Cards, wild: int) -> Grouping:
    """A group for each suit, then the jokers."""
    suits: dict[int, list[Card]] = {}
    for card in sorted(cards, key=lambda card: (card.is_joker(wild), card)):
        suits.setdefault(-1 if card.is_joker(wild) else card.suit, []).append(card)
    return tuple(tuple(suit) for suit in suits.values())


def by_rank(cards: Cards, wild: int) -> Grouping:
    def height(card: Card) -> tuple[bool, int, Card]:
        return card.is_joker(wild), HIGH_ACE if card.rank == ACE else card.rank, card

    return (tuple(sorted(cards, key=height)),)


def sorted_next(groups: Grouping, wild: int) -> Grouping:
    """By suit; or by rank when the hand is by suit already."""
    suited = by_suit(flatten(groups), wild)
    return by_rank(flatten(groups), wild) if suited == groups else suited


def matched_to(groups: Grouping, view: View) -> Grouping:
    """The groups less the cards that have left the hand, with new cards at the right."""
    kept = closed_up([tuple(card for card in group if card in view.hand) for group in groups])
    arrived = tuple(card for card in view.hand if card not in flatten(kept))
    if not arrived:
        return kept
    if not kept:
        return (arrived,)
    spoils_a_group = kind_of(kept[-1], view.wild, view.rules) is not Kind.LOOSE
    if spoils_a_group and len(kept) < MAX_GROUPS:
        return (*kept, arrived)
    return (*kept[:-1], kept[-1] + arrived)


class Hand:
    """The groups and their undo history, for one deal."""

    def __init__(self, groups: Grouping, view: View) -> None:
        self.groups = matched_to(groups, view)
        self._earlier: deque[Grouping] = deque(maxlen=UNDO_DEPTH)

    @property
    def cards(self) -> Cards:
        return flatten(self.groups)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def follow(self, view: View) -> None:
        self.groups = matched_to(self.groups, view)

    def regroup(self, groups: Grouping) -> None:
        if groups != self.groups:
            self._earlier.append(self.groups)
            self.groups = groups

    def undo(self, view: View) -> None:
        if self._earlier:
            self.groups = matched_to(self._earlier.pop(), view)
