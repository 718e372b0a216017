"""The player's hold on their cards: the selection, the keyboard's cursor, and regrouping."""

from typing import TYPE_CHECKING

from game.engine.cards import Card, Cards, Grouping
from game.engine.groups import Kind
from game.play.arrange import arranged
from game.play.hand import Place, moved
from game.storage.match_file import MAX_GROUPS
from game.words import refusals
from game.words.catalogue import say

if TYPE_CHECKING:
    from game.ui.table.scene import Table


class Grouper:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.live = table.live
        self.selected: set[Card] = set()
        self.cursor: Card | None = None

    @property
    def selection(self) -> Cards:
        return tuple(card for card in self.live.hand.cards if card in self.selected)

    @property
    def chosen(self) -> Cards:
        """The selected cards, or else the one under the cursor."""
        return self.selection or ((self.cursor,) if self.cursor else ())

    def toggle(self, card: Card) -> None:
        self.selected ^= {card}

    def point_at(self, card: Card | None) -> None:
        self.cursor, self.table.attention.focus = card, None

    def after_move(self, cards_before: Cards) -> None:
        """A cursor whose card has gone stays at the same place in the hand."""
        self.selected.clear()
        cards = self.live.hand.cards
        if self.cursor and self.cursor not in cards:
            self.cursor = cards[min(cards_before.index(self.cursor), len(cards) - 1)]

    def regroup(self, groups: Grouping) -> None:
        if len(groups) > MAX_GROUPS:
            self.table.say(say(refusals.TOO_MANY_GROUPS))
            return
        made = self._groups_made()
        self.live.regroup(groups)
        self.selected.clear()
        self.table.app.sound("group" if self._groups_made() > made else "put_down")

    def move_cards(self, cards: Cards, place: Place) -> None:
        if cards:
            self.regroup(moved(self.live.hand.groups, cards, place))
        else:
            self.table.say(say(refusals.CHOOSE_SOME))

    def group_chosen(self) -> None:
        self.move_cards(self.chosen, Place(len(self.live.hand.groups)))

    def sort(self) -> None:
        if self.live.view.hand:
            self.regroup(self.live.hand.sorted_next(self.live.view.wild))

    def arrange(self) -> None:
        view = self.live.view
        self.regroup(arranged(view.hand, view.wild, view.rules))

    def undo(self) -> None:
        if self.live.hand.can_undo:
            self.live.undo()
        else:
            self.table.say(say(refusals.NOTHING_TO_UNDO))

    def _groups_made(self) -> int:
        return sum(group.kind is not Kind.LOOSE for group in self.live.as_grouped.groups)
