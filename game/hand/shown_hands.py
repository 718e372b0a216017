"""A finished hand as it is laid on the table for all to see."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import Wild, flatten
from game.engine.deal import Deal
from game.engine.groups import Arrangement, Group, Lack, is_triplet
from game.engine.rules import Rules
from game.engine.scoring import Ending, Outcome
from game.engine.solver import best_arrangement
from game.hand.grouping import without_empty
from game.hand.reading import Reading, read, read_ungrouped
from game.hand.sorting import naturals_and_jokers

ENDINGS_WITHOUT_SHOW = (Ending.FIRST_DROP, Ending.LATER_DROP, Ending.LAST_IN, Ending.VOID)
"""The endings in which a player lays down no groups, under any rules."""
_ENDINGS_FACE_UP = (Ending.DECLARED, Ending.COUNTED, Ending.VALID_LOSER, Ending.NO_TURN)


class LaidDown(NamedTuple):
    """All that is shown or said of a finished hand. It is slow to work out, and quick to send."""

    hand: Arrangement
    needs: Lack | None
    """The first requirement of a valid hand that no grouping of the cards meets."""

    @property
    def groups(self) -> tuple[Group, ...]:
        return self.hand.groups


def is_as_grouped(outcome: Outcome, rules: Rules) -> bool:
    """Whether the hand was scored in the groups that its owner laid down."""
    was_shown = outcome.ending not in ENDINGS_WITHOUT_SHOW and outcome.hand.wild is not None
    return rules.judged_as_grouped and was_shown


def _is_as_a_bot_shows_it(outcome: Outcome, rules: Rules) -> bool:
    """A bot shows the solver's grouping, which heaps together every group that saves nothing."""
    groups, wild = outcome.hand.grouping, outcome.hand.wild
    is_counted = outcome.ending in (Ending.COUNTED, Ending.NO_TURN)
    return is_counted and groups == best_arrangement(flatten(groups), wild, rules).grouping


@lru_cache(maxsize=16)  # All hands asks for each hand several times in a frame.
def shown_hand(outcome: Outcome, rules: Rules) -> Reading:
    """A finished hand for display, with the same points as its outcome."""
    groups, wild = outcome.hand.grouping, outcome.hand.wild
    if is_as_grouped(outcome, rules) and not _is_as_a_bot_shows_it(outcome, rules):
        return read(groups, wild, rules)
    final = read_ungrouped(flatten(groups), wild, rules).final
    # Loose cards lie by suit, and spare jokers apart, so that neither looks like a charged group.
    return read(
        without_empty([*final.finished, *naturals_and_jokers(final.loose, wild)]), wild, rules
    )


def laid_hand(deal: Deal, seat: int) -> tuple[tuple[Group, ...], Wild]:
    """A seat's groups at any moment of a deal, and the wild rank that they are judged with."""
    if outcome := deal.outcomes[seat]:
        return shown_hand(outcome, deal.rules).hand.groups, outcome.hand.wild
    hand = read_ungrouped(deal.hands[seat], deal.wild_for(seat), deal.rules).best.hand
    return hand.groups, hand.wild


def laid_down(outcome: Outcome, rules: Rules) -> LaidDown:
    shown = shown_hand(outcome, rules)
    return LaidDown(shown.hand, shown.needs)


def hands_laid_down(deal: Deal) -> dict[int, LaidDown]:
    """Each hand that lies face up at the end of a deal, by seat."""
    return {
        seat: laid_down(outcome, deal.rules)
        for seat, outcome in enumerate(deal.outcomes)
        if outcome and outcome.ending in _ENDINGS_FACE_UP
    }


def wins_with_a_tanala(outcome: Outcome, rules: Rules) -> bool:
    """Whether the hand won with a tanala, in any grouping unless it was judged as grouped."""
    if outcome.ending is not Ending.DECLARED or not rules.tanala:
        return False
    cards, wild = tuple(sorted(flatten(outcome.hand.grouping))), outcome.hand.wild
    hands = [shown_hand(outcome, rules)]
    if not rules.judged_as_grouped:
        triplets = filter(is_triplet, (cards[start : start + 3] for start in range(len(cards))))
        hands += [read_ungrouped(cards, wild, rules, (each,)).final for each in triplets]
    return any(is_triplet(group) for hand in hands for group in hand.pure_sequences)
