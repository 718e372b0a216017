"""How a deal or a match came out, and why."""

from collections.abc import Sequence

from game.engine.cards import flatten
from game.engine.deal import Deal
from game.engine.groups import Lack
from game.engine.rules import LEAST_LOSS, MAX_POINTS, MAX_TURNS, Format, Rules
from game.engine.scoring import Ending, Outcome
from game.hand.shown_hands import LaidDown, is_as_grouped, laid_down
from game.message import later
from game.progress.statistics import RatingChange
from game.words.catalogue import say, say_count, sentences

_REASONS = {
    Ending.DECLARED: later("Declared a valid hand"),
    Ending.LAST_IN: later("Last player left in"),
    Ending.VALID_LOSER: later("Valid, but too late: pays {points}", points=LEAST_LOSS),
    Ending.FIRST_DROP: later("Dropped before the first draw"),
    Ending.LATER_DROP: later("Dropped during play"),
    Ending.VOID: later("Void deal: nothing to pay"),
}
_WRONG_DECLARATIONS = {
    Lack.PURE_SEQUENCE: later("Wrong declaration: no pure sequence"),
    Lack.SECOND_SEQUENCE: later("Wrong declaration: no second sequence"),
    Lack.ALL_GROUPED: later("Wrong declaration: not all in groups"),
}
_PLACINGS = (
    later("Well played. The table is yours."),
    later("You came second. Thank you for the game."),
    later("You came third. Thank you for the game."),
    later("You came fourth. Thank you for the game."),
    later("You came fifth. Thank you for the game."),
    later("You came sixth. Thank you for the game."),
)


def brief_reason(outcome: Outcome, rules: Rules, laid: LaidDown | None = None) -> str:
    """A short caption that says why a hand scored as it did, to go beside its points.

    A caller that already has the hand as `laid` saves the time of grouping it.
    """
    if outcome.ending in _REASONS:
        return say(_REASONS[outcome.ending])
    if outcome.ending is Ending.WRONG:
        return say(_WRONG_DECLARATIONS[_first_lack(outcome, rules, laid_down(outcome, rules))])
    if outcome.ending is Ending.NO_TURN:
        if outcome.hand.points // 2 < LEAST_LOSS:
            return say("Had no turn: pays the least, {points}", points=LEAST_LOSS)
        return say("Had no turn: pays half of {points}", points=outcome.hand.points)
    return _charged_cards_text(outcome, rules, laid or laid_down(outcome, rules))


def shortest_reason(outcome: Outcome, rules: Rules, laid: LaidDown) -> str:
    """The caption of a rival's shown hand, whose trays already show which cards are charged."""
    if outcome.ending is Ending.VALID_LOSER:
        return say("Valid, but too late")
    if outcome.ending is Ending.NO_TURN:
        is_half = outcome.points == outcome.hand.points // 2
        return say("Had no turn: pays half") if is_half else brief_reason(outcome, rules)
    if laid.hand.count and Lack.PURE_SEQUENCE in laid.hand.lacks:
        return say("No pure sequence")
    if _pays_for_second_sequence(outcome, rules, laid):
        return say("No second sequence")
    return brief_reason(outcome, rules, laid)


def score_reason(outcome: Outcome, rules: Rules) -> str:
    """Why a hand scored as it did, with the total of its charged cards if it has any."""
    brief = brief_reason(outcome, rules)
    if outcome.ending not in (Ending.NO_TURN, Ending.COUNTED) or not outcome.hand.count:
        return brief
    cards = _charged_cards_with_points(outcome, rules)
    if outcome.ending is Ending.NO_TURN:
        return say("{cards}. {price}", cards=cards, price=brief)
    return cards


def _first_lack(outcome: Outcome, rules: Rules, laid: LaidDown) -> Lack:
    """What kept the hand from winning: as it was laid down, or else in every grouping."""
    lacks = laid.hand.lacks if is_as_grouped(outcome, rules) else (laid.needs,)
    return next(filter(None, lacks), Lack.ALL_GROUPED)


def _charged_cards_with_points(outcome: Outcome, rules: Rules) -> str:
    hand, cards = outcome.hand, _charged_cards_text(outcome, rules, laid_down(outcome, rules))
    if hand.count > MAX_POINTS:
        return say(
            "{cards} ({points}, capped at {most})", cards=cards, points=hand.count, most=MAX_POINTS
        )
    return say_count("{cards} ({count} point)", "{cards} ({count} points)", hand.count, cards=cards)


def _charged_cards_text(outcome: Outcome, rules: Rules, laid: LaidDown) -> str:
    hand = laid.hand
    if not hand.count:
        return say("Nothing to pay")
    if hand.wild is None:
        return say("No pure sequence, so never saw the joker")
    if Lack.PURE_SEQUENCE in hand.lacks:
        return say("No pure sequence: every card is charged")
    uncounted = flatten(group.cards for group in hand.groups if not group.counts)
    cards = sum(not card.is_joker(hand.wild) for card in uncounted)
    if _pays_only_for_loose_cards(rules, laid):
        return say_count("{count} loose card", "{count} loose cards", cards)
    if _pays_for_second_sequence(outcome, rules, laid):
        return say_count(
            "No second sequence: {count} card is charged",
            "No second sequence: {count} cards are charged",
            cards,
        )
    return say_count(
        "At best, {count} card is charged", "At best, {count} cards are charged", cards
    )


def _pays_only_for_loose_cards(rules: Rules, laid: LaidDown) -> bool:
    sets_are_charged = rules.sets_wait and laid.needs is Lack.SECOND_SEQUENCE
    return not (sets_are_charged or any(group.waits_for for group in laid.hand.groups))


def _pays_for_second_sequence(outcome: Outcome, rules: Rules, laid: LaidDown) -> bool:
    if not laid.hand.count or _pays_only_for_loose_cards(rules, laid):
        return False
    return _first_lack(outcome, rules, laid) is Lack.SECOND_SEQUENCE


def deal_headline(deal: Deal, names: Sequence[str], reader: int | None) -> str:
    if deal.winner is None:
        return say("Void after {turns} turns: nobody scores", turns=MAX_TURNS)
    if deal.winner == reader:
        return say("You win deal {number}", number=deal.number)
    return say("{name} wins deal {number}", name=names[deal.winner], number=deal.number)


def match_headline(
    winner: int | None, names: Sequence[str], reader: int | None, format: Format
) -> str:
    if winner is None:
        return say("It ends level")
    if format is Format.POINTS and winner == reader:
        return say("You finish ahead")
    if format is Format.POINTS:
        return say("{name} finishes ahead", name=names[winner])
    if winner == reader:
        return say("You win the match")
    return say("{name} wins the match", name=names[winner])


def placing_text(place: int) -> str:
    """The closing line for the player's finishing place, where 1 is first."""
    return say(_PLACINGS[place - 1])


def rating_note(change: RatingChange) -> str:
    if not change.rated:
        if change.helped:
            return say("You had help in every deal, so your rating stays as it was.")
        return say("No deal of this match was rated.")
    return sentences(
        say_count(
            "In {count} deal, you were rated against each rival by points paid.",
            "In {count} deals, you were rated against each rival by points paid.",
            change.rated,
        ),
        bool(change.helped)
        and say_count(
            "{count} deal with help was left out.",
            "{count} deals with help were left out.",
            change.helped,
        ),
    )
