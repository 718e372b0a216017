"""The player's own grouping of their cards."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.cards import Card, Cards, Grouping, flatten
from game.engine.groups import Kind, kind_of
from game.engine.view import View
from game.hand.near_groups import is_near_group
from game.hand.sorting import by_suit, only_jokers, tidied

MAX_GROUPS = 8
UNDO_DEPTH = 200


class HandTarget(NamedTuple):
    """Where moved cards land: in `group`, at `position` among the cards that stay there.

    If `position` is None, they start a new group in front of that one.
    """

    group: int
    position: int | None = None


def inserted(groups: Grouping, cards: Cards, target: HandTarget) -> Grouping:
    """The groups with the cards moved to the target. A group left empty is not removed."""
    rest = [tuple(card for card in group if card not in cards) for group in groups]
    if target.position is None:
        rest.insert(target.group, cards)
    else:
        group = rest[target.group]
        rest[target.group] = group[: target.position] + cards + group[target.position :]
    return tuple(rest)


def moved(groups: Grouping, cards: Cards, target: HandTarget) -> Grouping:
    return without_empty(inserted(groups, cards, target))


def without_empty(groups: Sequence[Cards]) -> Grouping:
    return tuple(group for group in groups if group)


def removed(groups: Grouping, card: Card) -> Grouping:
    return without_empty([tuple(other for other in group if other != card) for group in groups])


def groups_within(groups: Grouping, hand: Cards) -> Grouping:
    """The groups without any card that is not in that hand."""
    return without_empty([tuple(card for card in group if card in hand) for group in groups])


def group_of(groups: Grouping, card: Card) -> int:
    return next(index for index, group in enumerate(groups) if card in group)


def group_with(card: Card, groups: Grouping) -> Cards:
    return next((group for group in groups if card in group), ())


def target_one_step_away(groups: Grouping, cards: Cards, direction: int) -> HandTarget | None:
    """The target one step left (-1) or right (+1) of the first card; None at the hand's end."""
    index = group_of(groups, cards[0])
    position = groups[index].index(cards[0]) + direction
    if 0 <= position <= sum(card not in cards for card in groups[index]):
        return HandTarget(index, position)
    index += direction
    if 0 <= index < len(groups):
        return HandTarget(index, 0 if direction > 0 else len(groups[index]))
    return None


def synced_with_hand(groups: Grouping, view: View, most_groups: int = MAX_GROUPS) -> Grouping:
    """The groups without the cards that have left the hand, and with new cards at the right."""
    kept = groups_within(groups, view.hand)
    held = flatten(kept)
    arrived = tuple(card for card in view.hand if card not in held)
    if not arrived:
        return kept
    return moved(kept, arrived, _target_for_new_cards(kept, view, most_groups))


def _target_for_new_cards(groups: Grouping, view: View, most_groups: int) -> HandTarget:
    """A group of their own at the right, so that where they land tells nothing of the hand."""
    last = len(groups) - 1
    # If the row has all the groups that it is spaced for, a loose last group holds earlier draws.
    is_full = most_groups <= len(groups) < MAX_GROUPS
    if is_full and kind_of(groups[last], view.wild, view.rules) is Kind.LOOSE:
        return HandTarget(last, len(groups[last]))
    if len(groups) < MAX_GROUPS:
        return HandTarget(len(groups))
    junk = [index for index, group in enumerate(groups) if _is_junk(group, view)]
    # A full row without junk has a lone joker, and any card makes a near-group with that.
    index = junk[-1] if junk else min(reversed(range(len(groups))), key=lambda i: len(groups[i]))
    return HandTarget(index, len(groups[index]))


def _is_junk(group: Cards, view: View) -> bool:
    return (
        kind_of(group, view.wild, view.rules) is Kind.LOOSE
        and not is_near_group(group, view.wild, view.rules)
        and not only_jokers(group, view.wild)
    )


class Hand:
    """The player's groups in one deal, with undo. `tidy` returns the Tidy hand setting."""

    def __init__(
        self, groups: Grouping, view: View, tidy: Callable[[], bool] = lambda: False
    ) -> None:
        self._view, self.is_tidy = view, tidy
        self._undo_stack: deque[Grouping] = deque(maxlen=UNDO_DEPTH)
        self.spaced_for = MAX_GROUPS
        """How many groups the hand has room for, so that a draw or a discard never re-spaces it."""
        if not groups and tidy():
            groups = self._tidied(by_suit(view.hand, view.wild))
        self._set_groups(self._up_to_date(groups))
        self.spaced_for = min(len(self.groups) + 1, MAX_GROUPS)

    @property
    def cards(self) -> Cards:
        return flatten(self.groups)

    def follow(self, view: View) -> None:
        self._view = view
        self._set_groups(self._up_to_date(self.groups))
        self.spaced_for = max(self.spaced_for, len(self.groups))

    def regroup(self, groups: Grouping) -> None:
        groups = self._tidied(groups)
        if groups != self.groups:
            self._undo_stack.append(self.groups)
            self._set_groups(groups)
            self._respace()

    def undo(self) -> None:
        """Restore the last different grouping, skipping any that only moved a card now gone."""
        now = self.groups
        while self._undo_stack and self.groups == now:
            self._set_groups(self._up_to_date(self._undo_stack.pop()))
        self._respace()

    def _respace(self) -> None:
        """Leave room for the next draw to start a group, unless it would join a last, lone card."""
        count = len(self.groups)
        needed = count + any(
            len(group) > 1 or only_jokers(group, self._view.wild) for group in self.groups[-1:]
        )
        if not needed <= self.spaced_for <= count + 2:
            self.spaced_for = min(count + 1, MAX_GROUPS)

    def _set_groups(self, groups: Grouping) -> None:
        self.groups = groups
        self.can_undo = any(self._up_to_date(old) != groups for old in reversed(self._undo_stack))

    def _up_to_date(self, groups: Grouping) -> Grouping:
        matched = synced_with_hand(groups, self._view, self.spaced_for)
        return groups if matched == groups else self._tidied(matched)

    def _tidied(self, groups: Grouping) -> Grouping:
        return tidied(groups, self._view.wild, self._view.rules) if self.is_tidy() else groups
