"""What the game asks before it goes on."""

from pathlib import Path
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.groups import FULL_SET, Arrangement, Kind, Lack, flaw_of
from game.engine.rules import MAX_POINTS
from game.engine.view import View
from game.words.cards import FLAWS, NEEDS, card_text, cards_text


class Question(NamedTuple):
    title: str
    text: str
    go_on: str
    go_back: str = "Go back"


NEW_OVER_UNFINISHED = Question(
    "Leave the unfinished match?",
    "It will be kept in the history, where you can take it up again.",
    "Yes, go on",
)
OFFER_LESSONS = Question(
    "New to Indian rummy?",
    "Four short lessons teach the game at the table. They are always in the menu, under Learn.",
    "Start the first lesson",
    "Not now",
)


def before_quitting_unsaved(folder: Path, cause: str) -> Question:
    why = f"The game cannot save in {folder}: {cause}." if cause else "The disk is slow to answer."
    text = f"{why} It keeps trying, and closes once it has saved. Quit now, and that play is lost."
    return Question("Your latest play is not saved", text, "Quit anyway")


def before_drop(view: View) -> Question:
    text = f"You sit out the rest of this deal and pay {view.drop_cost} points."
    total = view.scores[view.seat] + view.drop_cost
    if view.drop_puts_out:
        text += f" That makes {total}, and puts you out of the pool."
    return Question("Drop out of this deal?", text, f"Drop for {view.drop_cost}", "Play on")


def what_is_missing(hand: Arrangement, wild: int) -> str:
    text = f"The hand {NEEDS[hand.lacks[0]]}."
    loose = [group.cards for group in hand.groups if group.kind is Kind.LOOSE]
    if loose and hand.lacks[0] is Lack.ALL_GROUPED:
        flaw = f" ({FLAWS[flaw_of(loose[0], wild)]})" if len(loose[0]) <= FULL_SET else ""
        text += f" Left over: {cards_text(loose[0])}{flaw}."
    return text


def before_wrong_declaration(hand: Arrangement, wild: int, mendable: bool) -> Question:
    text = f"{what_is_missing(hand, wild)} A wrong declaration costs {MAX_POINTS} points."
    if mendable:
        text += " Grouped another way, these cards would win."
    return Question("This declaration would fail", text, "Declare anyway")


def before_missed_win(spare: Card) -> Question:
    text = f"Put {card_text(spare)} face down, and your other thirteen cards make a valid hand."
    return Question("You can declare now", text, "Discard anyway")


def before_joker_discard(card: Card) -> Question:
    name = f"{card_text(card)} is wild: it" if card.rank else "A joker"
    text = f"{name} can stand for any card, and costs no points."
    return Question("Discard a joker?", text, "Discard it", "Keep it")
