"""The one reading of a hand, which everything that speaks of a hand shares."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.actions import Declare
from game.engine.cards import HAND_SIZE, Card, Cards, Grouping, Wild, flatten
from game.engine.groups import Arrangement, Kind, Lack, judge, kind_of
from game.engine.moves import declared_hand, spare_card
from game.engine.rules import Rules
from game.engine.solver import best_arrangement
from game.hand.arrange import arranged
from game.hand.grouping import removed, without_empty
from game.hand.near_groups import completing_faces, is_near_group
from game.hand.sorting import only_jokers


class NearGroup(NamedTuple):
    cards: Cards
    waits_for: Cards
    """The faces that complete it as themselves. It is empty if the near-group holds a joker."""


@dataclass(frozen=True)
class Reading:
    """A hand as it is laid. Only `best`, `final`, `needs` and `winning` regroup it."""

    hand: Arrangement
    rules: Rules

    @property
    def groups(self) -> Grouping:
        return self.hand.grouping

    @property
    def lacks(self) -> tuple[Lack, ...]:
        """The requirements of a valid hand that these groups do not meet."""
        return self.hand.lacks

    @property
    def finished(self) -> Grouping:
        return tuple(group.cards for group in self.hand.groups if group.kind is not Kind.LOOSE)

    @property
    def pure_sequences(self) -> Grouping:
        return tuple(group.cards for group in self.hand.groups if group.kind is Kind.PURE)

    @property
    def near_groups(self) -> tuple[NearGroup, ...]:
        wild, rules = self.hand.wild, self.rules
        return tuple(
            NearGroup(cards, completing_faces(cards, rules) if self._is_natural(cards) else ())
            for cards in self.groups
            if is_near_group(cards, wild, rules)
        )

    @property
    def loose(self) -> Cards:
        """The cards outside finished groups, those of near-groups included."""
        return flatten(group.cards for group in self.hand.groups if group.kind is Kind.LOOSE)

    @cached_property
    def spare_cards(self) -> Cards:
        """Those of fourteen cards that, put face down, leave these very groups a sure win."""
        cards, wild = flatten(self.groups), self.hand.wild
        rules = replace(self.rules, judged_as_grouped=True)
        if len(cards) <= HAND_SIZE or len(self.groups) - len(self.finished) > 1:
            return ()
        moves = (Declare(card, removed(self.groups, card)) for card in self.loose or cards)
        return tuple(move.card for move in moves if declared_hand(cards, move, wild, rules).valid)

    def groups_that_take(self, card: Card) -> Grouping:
        """The other groups that this card would finish or, if it is no joker, lengthen."""
        wild, rules = self.hand.wild, self.rules
        return tuple(
            group.cards
            for group in self.hand.groups
            if card not in group.cards
            and (group.kind is Kind.LOOSE or not only_jokers(group.cards, wild))
            and (kind := kind_of((*group.cards, card), wild, rules)) is not Kind.LOOSE
            and (group.kind is Kind.LOOSE or kind is Kind.PURE or not card.is_joker(wild))
        )

    @cached_property
    def best(self) -> "Reading":
        """The hand as Arrange would lay it."""
        return read(arranged(self.groups, self.hand.wild, self.rules), self.hand.wild, self.rules)

    @cached_property
    def final(self) -> "Reading":
        """The hand at its cheapest, for when it is scored and near-groups no longer matter."""
        groups = arranged(self.groups, self.hand.wild, self.rules, is_final=True)
        return read(groups, self.hand.wild, self.rules)

    @cached_property
    def needs(self) -> Lack | None:
        """The first requirement of a valid hand that no grouping of these cards meets."""
        return needs_of(flatten(self.groups), self.hand.wild, self.rules)

    @cached_property
    def winning(self) -> "Reading | None":
        """These fourteen cards in groups that win, the player's own if they do; or None."""
        cards = flatten(self.groups)
        if self.spare_cards:
            return self
        can_win = len(cards) > HAND_SIZE and spare_card(cards, self.hand.wild, self.rules)
        return self.best if can_win and self.best.spare_cards else None

    @property
    def gives_up_a_sequence(self) -> bool:
        """Whether these groups have a pure sequence alone, though another grouping has two."""
        return self.lacks[:1] == (Lack.SECOND_SEQUENCE,) and self.needs is not Lack.SECOND_SEQUENCE

    @property
    def sequence_given_up(self) -> Cards:
        """The second sequence of another grouping, or () if these groups give none up."""
        if not self.gives_up_a_sequence:
            return ()
        rules = replace(self.rules, all_need_two_sequences=True)
        groups = read(self.groups, self.hand.wild, rules).best.hand.groups
        sequences = [group.cards for group in groups if group.kind.is_sequence]
        return min(sequences, key=lambda cards: len({*cards} & {*flatten(self.pure_sequences)}))

    def _is_natural(self, cards: Cards) -> bool:
        return not any(card.is_joker(self.hand.wild) for card in cards)


def needs_of(cards: Cards, wild: Wild, rules: Rules) -> Lack | None:
    # Under this rule nothing is cheaper than a grouping with two sequences, if there is one.
    rules = replace(rules, all_need_two_sequences=True)
    return next(iter(best_arrangement(cards, wild, rules).lacks), None)


@lru_cache(maxsize=128)  # Each frame asks for the same few hands several times.
def read(groups: Grouping, wild: Wild, rules: Rules) -> Reading:
    return Reading(judge(groups, wild, rules), rules)


def read_ungrouped(cards: Cards, wild: Wild, rules: Rules, groups: Grouping = ()) -> Reading:
    """Read cards that nobody has grouped, such as a bot's, or that `groups` holds only some of."""
    held = without_empty([tuple(card for card in group if card in cards) for group in groups])
    alone = ((card,) for card in sorted({*cards} - {*flatten(held)}))
    return read((*held, *alone), wild, rules)
