"""Groups that the table speaks of and the player has not made, and how to make them."""

from typing import NamedTuple

from game.engine.cards import Cards, Grouping, faces_of, flatten
from game.engine.groups import Kind, kind_of
from game.hand.grouping import MAX_GROUPS, without_empty
from game.hand.reading import Reading, read


class Suggestion(NamedTuple):
    shown: Grouping
    """The groups and near-groups to show."""
    adopted: Grouping
    """The whole hand with those made, and otherwise as the player has it."""


def suggestion_for(hand: Reading, spoken_of: Grouping) -> Suggestion | None:
    """A suggestion of any of these groups that are not laid. Of two that overlap, the first."""
    wanted: list[Cards] = []
    for group in spoken_of:
        if len(group) > 1 and {*group}.isdisjoint(flatten(wanted)):
            wanted.append(group)
    if all(is_laid(group, hand) for group in wanted):
        return None
    # A group that is laid must still be made anew if another takes a card from where it lies.
    missing = [group for group in wanted if not is_laid(group, hand)]
    while spoiled := [
        group
        for group in wanted
        if group not in missing and not is_laid(group, _reading_without(hand, flatten(missing)))
    ]:
        missing += spoiled
    return Suggestion(
        tuple(missing), _with_groups(_reading_without(hand, flatten(missing)), missing)
    )


def is_laid(cards: Cards, hand: Reading) -> bool:
    """Whether the cards lie together, and in a finished group of their kind if they make one."""
    kind = kind_of(cards, hand.hand.wild, hand.rules)
    return any(
        faces_of(cards) <= faces_of(group.cards)
        and len(cards) <= len(group.cards)
        and kind in (Kind.LOOSE, group.kind)
        for group in hand.hand.groups
    )


def _reading_without(hand: Reading, cards: Cards) -> Reading:
    left = [tuple(card for card in group if card not in cards) for group in hand.groups]
    return read(without_empty(left), hand.hand.wild, hand.rules)


def _with_groups(rest: Reading, new: list[Cards]) -> Grouping:
    """The new groups after the last finished one. If that makes too many, loose ones merge."""
    groups = list(rest.groups)
    at = groups.index(rest.finished[-1]) + 1 if rest.finished else 0
    groups[at:at] = new
    kept = {*new, *rest.finished, *(near_group.cards for near_group in rest.near_groups)}
    if len(groups) > MAX_GROUPS:
        junk = flatten(group for group in groups if group not in kept)
        groups = [*(group for group in groups if group in kept), junk]
    return without_empty(groups)
