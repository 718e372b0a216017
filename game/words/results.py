"""How a deal or a match came out, and why."""

from collections.abc import Sequence

from game.engine.deal import Deal
from game.engine.groups import Arrangement, Lack
from game.engine.rules import LEAST_LOSS, MAX_POINTS, MAX_TURNS, Format
from game.engine.scoring import Ending, Outcome
from game.message import later
from game.words.catalogue import say

_FIXED_REASONS = {
    Ending.DECLARED: later("Declared a valid hand"),
    Ending.LAST_IN: later("Last player left in"),
    Ending.VALID_LOSER: later("Valid, but too late: pays {points}", points=LEAST_LOSS),
    Ending.FIRST_DROP: later("Dropped before the first draw"),
    Ending.LATER_DROP: later("Dropped during play"),
    Ending.WRONG: later("Wrong declaration"),
    Ending.VOID: later("Void deal: nothing to pay"),
}


def score_reason(outcome: Outcome) -> str:
    hand = outcome.hand
    if outcome.ending in _FIXED_REASONS:
        return say(_FIXED_REASONS[outcome.ending])
    if outcome.ending is Ending.NO_TURN:
        if hand.points // 2 < LEAST_LOSS:
            return say(
                "Had no turn: half of {points}, at least {least}",
                points=hand.points,
                least=LEAST_LOSS,
            )
        return say("Had no turn: half of {points}", points=hand.points)
    return _count_reason(hand) if hand.count else say("Nothing left to count")


def _count_reason(hand: Arrangement) -> str:
    points, capped = hand.count, hand.count > MAX_POINTS
    if Lack.PURE_SEQUENCE in hand.lacks:
        if capped:
            return say(
                "No pure sequence: {points}, capped at {most}", points=points, most=MAX_POINTS
            )
        return say("No pure sequence: {points}", points=points)
    if any(group.waits_for for group in hand.groups):
        if capped:
            return say(
                "No second sequence: {points}, capped at {most}", points=points, most=MAX_POINTS
            )
        return say("No second sequence: {points}", points=points)
    if capped:
        return say("Loose cards: {points}, capped at {most}", points=points, most=MAX_POINTS)
    return say("Loose cards: {points}", points=points)


def deal_headline(deal: Deal, names: Sequence[str], reader: int | None) -> str:
    if deal.winner is None:
        return say("Void after {turns} turns: nobody scores", turns=MAX_TURNS)
    if deal.winner == reader:
        return say("You win deal {number}", number=deal.number)
    return say("{name} wins deal {number}", name=names[deal.winner], number=deal.number)


def match_headline(winner: int, names: Sequence[str], reader: int | None) -> str:
    if winner == reader:
        return say("You win the match")
    return say("{name} wins the match", name=names[winner])


def score_cell(deal: Deal, seat: int) -> str:
    outcome = deal.outcomes[seat]
    if outcome is None:
        return say("out")
    if deal.winner in (seat, None):
        return say("won") if deal.winner == seat else say("void")
    if outcome.ending in (Ending.FIRST_DROP, Ending.LATER_DROP):
        return say("{points} (drop)", points=outcome.points)
    if outcome.ending is Ending.WRONG:
        return say("{points} (wrong)", points=outcome.points)
    return str(outcome.points)


def total_label(format: Format) -> str:
    if format.limit:
        return say("Total, of {limit}", limit=format.limit)
    return say("Total, chips") if format.deals else say("Total, net")
