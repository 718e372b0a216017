"""Groups that the table speaks of and the player has not made, and how to make them."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.engine.cards import Card, Cards, Grouping, flatten
from game.engine.groups import Kind, by_height, kind_of
from game.hand.grouping import MAX_GROUPS, without_empty
from game.hand.near_groups import is_near_group
from game.hand.reading import Reading, read


class Suggestion(NamedTuple):
    shown: Grouping
    """The groups and near-groups to show."""
    adopted: Grouping
    """The whole hand with those made, and otherwise as the player has it."""
    taken: Card | None = None
    """The open card, if the groups hold it and so it must be taken first."""


def suggestion_for(
    hand: Reading, spoken_of: Grouping, offered: Card | None = None
) -> Suggestion | None:
    """A suggestion of any of these groups that are not laid. Of two that overlap, the first.

    With `offered`, the groups are those that the hand would have after taking that card.
    """
    held = {*flatten(hand.groups), offered}
    wanted: list[Cards] = []
    for group in spoken_of:
        cards = tuple(card for card in group if card in held)
        if len(cards) > 1 and {*cards}.isdisjoint(flatten(wanted)):
            wanted.append(cards)
    if not unlaid(tuple(tuple(card for card in each if card != offered) for each in wanted), hand):
        return None
    taken = offered if offered in flatten(wanted) else None
    if taken is not None:
        hand = read((*hand.groups, (taken,)), hand.hand.wild, hand.rules)
    # A group that is laid must still be made anew if another takes a card from where it lies.
    missing: Grouping = ()
    while spoiled := unlaid(
        tuple(group for group in wanted if group not in missing),
        _reading_without(hand, flatten(missing)),
    ):
        missing += spoiled
    for index, group in enumerate(missing):
        grown = _with_neighbours(group, hand, flatten([*wanted, *missing]))
        missing = (*missing[:index], grown, *missing[index + 1 :])
    return Suggestion(missing, _with_groups(hand, missing), taken)


def unlaid(groups: Grouping, hand: Reading) -> Grouping:
    """The groups whose cards lie apart, or not in a finished group of their kind if they make one.

    A twin may stand for its card, but no card of the hand serves two of the groups.
    """
    left = [(group.kind, Counter(card.face for card in group.cards)) for group in hand.hand.groups]
    missing = []
    for group in groups:
        own_kind = kind_of(group, hand.hand.wild, hand.rules)
        faces = Counter(card.face for card in group)
        fits = (held for kind, held in left if faces <= held and own_kind in (Kind.LOOSE, kind))
        if held := next(fits, None):
            held.subtract(faces)
        else:
            missing.append(group)
    return tuple(missing)


def _with_neighbours(cards: Cards, hand: Reading, in_use: Cards) -> Cards:
    """A near-group with any card that lies beside it now and would still suit it: 3 4 6 for 4 6."""
    wild, rules = hand.hand.wild, hand.rules
    beside = flatten(group for group in hand.groups if {*group} & {*cards})
    for card in beside if is_near_group(cards, wild, rules) else ():
        is_free = card not in in_use and card in hand.loose and not card.is_joker(wild)
        if is_free and is_near_group((*cards, card), wild, rules):
            cards = tuple(by_height((*cards, card)).values())
    return cards


def _reading_without(hand: Reading, cards: Cards) -> Reading:
    left = [tuple(card for card in group if card not in cards) for group in hand.groups]
    return read(without_empty(left), hand.hand.wild, hand.rules)


def _with_groups(hand: Reading, new: Grouping) -> Grouping:
    """Each new group where most of its cards lay. If that makes too many, loose ones merge."""
    groups: list[Cards] = []
    for old in hand.groups:
        groups += (each for each in new if max(hand.groups, key=_shared_with(each)) == old)
        groups.append(tuple(card for card in old if card not in flatten(new)))
    rest = _reading_without(hand, flatten(new))
    kept = {*new, *rest.finished, *(near_group.cards for near_group in rest.near_groups)}
    if len(without_empty(groups)) > MAX_GROUPS:
        junk = flatten(group for group in groups if group not in kept)
        groups = [*(group for group in groups if group in kept), junk]
    return without_empty(groups)


def _shared_with(cards: Cards) -> Callable[[Cards], int]:
    return lambda others: len({*cards} & {*others})
