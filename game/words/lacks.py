"""Why a hand does not win: as it is laid, or however it is grouped."""

from game.engine.groups import FULL_SET, Kind, Lack, flaw_of
from game.hand.reading import Reading
from game.message import later
from game.words.cards import FLAWS, cards_text
from game.words.catalogue import say, sentences

_AS_LAID = {
    Lack.PURE_SEQUENCE: later("Your groups have no pure sequence."),
    Lack.SECOND_SEQUENCE: later("Your groups have no second sequence."),
    Lack.ALL_GROUPED: later("Not every card is in a sequence or a set."),
}
_AT_BEST = {
    Lack.PURE_SEQUENCE: later("The hand needs a pure sequence."),
    Lack.SECOND_SEQUENCE: later("The hand needs a second sequence."),
    Lack.ALL_GROUPED: later("The hand needs every card in a group."),
}
GIVES_UP_A_SEQUENCE = later("The cheapest grouping gives up a second sequence.")


def lack_as_laid(hand: Reading) -> str:
    """What these very groups lack. It tells nothing of any other grouping."""
    if not hand.lacks:
        return ""
    lack = hand.lacks[0]
    return sentences(say(_AS_LAID[lack]), lack is Lack.ALL_GROUPED and _left_over_text(hand))


def lack_at_best(hand: Reading) -> str:
    """What no grouping of the cards has, and what their cheapest grouping leaves over."""
    if hand.needs is None:
        return ""
    return sentences(
        say(_AT_BEST[hand.needs]),
        hand.needs is Lack.ALL_GROUPED and _left_over_text(hand.final),
        hand.final.gives_up_a_sequence and say(GIVES_UP_A_SEQUENCE),
    )


def _left_over_text(hand: Reading) -> str:
    loose = [group.cards for group in hand.hand.groups if group.kind is Kind.LOOSE]
    if not loose:
        return ""
    cards = cards_text(loose[0])
    if len(loose) > 1:  # Joined by a mere dot, "5♦ 6♦ · 7♦" would read as a sequence.
        cards = " ".join(f"({cards_text(group)})" for group in loose)
    if len(loose) > 1 or len(loose[0]) > FULL_SET:
        return say("Left over: {cards}.", cards=cards)
    flaw = FLAWS[flaw_of(loose[0], hand.hand.wild)]
    return say("Left over: {cards} ({flaw}).", cards=cards, flaw=flaw)
