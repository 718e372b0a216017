"""The text of the Check a hand screen."""

from msgspec.structs import replace

from game.analysis.distance import distance
from game.engine.cards import HAND_SIZE, Cards, flatten
from game.engine.groups import Arrangement
from game.engine.notation import Mistyped
from game.engine.rules import MAX_POINTS, Rules
from game.engine.scoring import losing_outcome
from game.hand.reading import Reading
from game.hand.typed_hands import TypedHand
from game.message import later
from game.words.cards import card_text
from game.words.catalogue import say, say_count, sentences
from game.words.lacks import lack_at_best
from game.words.results.outcomes import score_reason

_MISTYPED = {
    Mistyped.NO_SUIT: later("Which suit is {text}? Add S, H, D or C."),
    Mistyped.TOO_MANY_COPIES: later("No pack has a fourth {text}."),
    Mistyped.TOO_MANY_JOKERS: later("No pack has so many printed jokers."),
}
_NO_CARD = later("“{text}” is not a card. Write cards as AS, 10H, QD or JK.")


def why_no_verdict(typed: TypedHand) -> str:
    """Why the typed cards cannot be judged yet, or "" if they are a hand of thirteen."""
    lacking = HAND_SIZE - len(typed.cards)
    if typed.error:
        return say(_MISTYPED.get(typed.error.reason, _NO_CARD), text=typed.error.text[:20])
    if lacking > 0:
        return say_count("Pick {count} more card.", "Pick {count} more cards.", lacking)
    if lacking < 0:
        return say(
            "That is {cards} cards, and a hand has thirteen. Click a card to take it out.",
            cards=len(typed.cards),
        )
    return ""


def verdict_text(hand: Arrangement) -> str:
    if hand.valid:
        return say("Valid: a winning hand")
    return say_count("Not valid: {count} point", "Not valid: {count} points", hand.points)


def reason_text(hand: Reading, seen: Arrangement) -> str:
    """Explain the verdict on a hand. `seen` is the same cards judged with the wild rank known."""
    return sentences(
        _validity_text(hand),
        _closed_joker_note(hand.hand, seen),
        _too_many_copies_note(flatten(hand.groups), hand.rules),
    )


def _validity_text(hand: Reading) -> str:
    if hand.hand.valid:
        return say("Every card is in a group, with at least two sequences, and one that is pure.")
    rules = replace(hand.rules, judged_as_grouped=False)
    return sentences(
        lack_at_best(hand),
        f"{score_reason(losing_outcome(hand.hand, True, rules), rules)}.",
        say_count(
            "It is {count} card from winning.",
            "It is {count} cards from winning.",
            distance(flatten(hand.groups), hand.hand.wild, rules),
        ),
        say("Declaring it would cost {points}.", points=MAX_POINTS),
    )


def _closed_joker_note(hand: Arrangement, seen: Arrangement) -> str:
    if seen.points == hand.points:
        return ""
    return say("Had its holder seen the closed joker, it would be {points}.", points=seen.points)


def _too_many_copies_note(cards: Cards, rules: Rules) -> str:
    extra = next((card for card in cards if card not in rules.pack), None)
    if extra is None:
        return ""
    card = card_text(extra)
    return say("The pack of these rules has too few of {card} for this hand.", card=card)
