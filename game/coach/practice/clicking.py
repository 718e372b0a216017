"""The kinds of exercise that teach clicks: on a card, on Sort, and to make a group."""

from game.coach.practice.exercises import Exercise, Gesture, LabelUnder, MakeGroup, TablePart
from game.coach.practice.replies import Mark, Reply
from game.engine.cards import Card, Cards, Grouping, Wild, faces_of, flatten
from game.engine.groups import Arrangement, Group, Kind
from game.engine.notation import parse_cards
from game.engine.view import View
from game.hand.grouping import group_with
from game.hand.sorting import by_suit
from game.message import Message, later


class PickCard(Exercise, frozen=True, kw_only=True):
    right: str
    """The cards that answer the question, written like `4H 9H`."""
    otherwise: Message

    def on_pointing(self, card: Card, group: Group) -> Reply | None:
        is_right = card.face in faces_of(parse_cards(self.right))
        return self.solved if is_right else Reply(Mark.WRONG, self.otherwise)

    def gesture(self, view: View, groups: Grouping, raised: Cards = ()) -> Gesture | None:
        faces = faces_of(parse_cards(self.right))
        return Gesture(next(card for card in flatten(groups) if card.face in faces))


class SortHand(Exercise, frozen=True, kw_only=True):
    def buttons(self, view: View) -> set[str]:
        return {"sort"}

    def on_grouping(self, before: Arrangement, hand: Arrangement, wild: Wild) -> Reply | None:
        if hand.grouping == before.grouping:
            return None
        # Sort leaves finished groups alone, so only the others are compared.
        loose = [group.cards for group in hand.groups if group.kind is Kind.LOOSE]
        if {*map(frozenset, loose)} == {*map(frozenset, by_suit(flatten(loose), wild))}:
            return self.solved
        return Reply(Mark.WRONG, later("No need to move them one by one. Press Sort, below."))

    def right_groups(self, view: View, groups: Grouping) -> Grouping:
        return by_suit(view.hand, view.wild)

    def gesture(self, view: View, groups: Grouping, raised: Cards = ()) -> Gesture | None:
        return Gesture(TablePart.SORT)


class GroupByClicks(MakeGroup, frozen=True, kw_only=True):
    """A group whose gesture is shown as clicks. One that is made by dragging passes too."""

    by_label: bool = False
    """Whether the last click is on the label under the example's first card, or on Group."""

    def gesture(self, view: View, groups: Grouping, raised: Cards = ()) -> Gesture | None:
        cards = self._solution_cards(view, groups)
        begun = group_with(cards[0], groups)
        joins = self.by_label and {*begun} <= {*cards}
        to_raise = [card for card in cards if not (joins and card in begun)]
        to_click = [card for card in raised if card not in cards]
        to_click += [card for card in to_raise if card not in raised]
        if to_click:
            return Gesture(to_click[0])
        return Gesture(LabelUnder(cards[0]) if joins else TablePart.GROUP_BUTTON)
