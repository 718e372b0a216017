"""The text of the dialogs that ask the player to confirm something."""

from pathlib import Path
from typing import NamedTuple

from game.engine.cards import Card, Wild
from game.engine.groups import FULL_SET, Arrangement, Kind, Lack, flaw_of
from game.engine.moves import show_cost
from game.engine.rules import MAX_POINTS
from game.engine.view import View
from game.message import later
from game.play.guards import CostlyShow, Dropping, Guard, JokerDiscard, MissedWin, WrongDeclaration
from game.storage.files import Cause
from game.words.cards import FLAWS, card_text, cards_text
from game.words.catalogue import say, say_count, sentences


class Question(NamedTuple):
    title: str
    text: str
    go_on: str
    go_back: str


_MISSING = {
    Lack.PURE_SEQUENCE: later("The hand needs a pure sequence."),
    Lack.SECOND_SEQUENCE: later("The hand needs a second sequence."),
    Lack.ALL_GROUPED: later("The hand needs every card in a group."),
}


def before_leaving_unfinished() -> Question:
    text = say("It will be kept in the history, where you can take it up again.")
    return Question(say("Leave the unfinished match?"), text, say("Yes, go on"), say("Go back"))


def offer_of_lessons() -> Question:
    text = say(
        "Leela, your coach, teaches the game in a few short lessons. They are always under Learn."
    )
    return Question(
        say("New to Indian rummy?"), text, say("Start the first lesson"), say("Not now")
    )


def before_quitting_unsaved(folder: Path, cause: Cause) -> Question:
    text = sentences(
        say("The game cannot save in {folder}: {cause}.", folder=folder, cause=cause)
        if cause
        else say("The disk is slow to answer."),
        say("It keeps trying, and closes once it has saved. Quit now, and that play is lost."),
    )
    return Question(say("Your latest play is not saved"), text, say("Quit anyway"), say("Go back"))


def guard_question(guard: Guard, view: View) -> Question:
    match guard:
        case Dropping():
            return before_drop(view)
        case WrongDeclaration(hand, mendable):
            return _wrong_declaration_question(hand, view, mendable)
        case MissedWin(winning_move):
            return _missed_win_question(winning_move.card)
        case JokerDiscard(card):
            return _joker_discard_question(card)
        case CostlyShow(shown, best):
            return _costly_show_question(show_cost(view, shown), show_cost(view, best))


def before_drop(view: View) -> Question:
    cost = view.drop_cost
    total = view.scores[view.seat] + cost
    text = sentences(
        say("You sit out the rest of this deal and pay {points} points.", points=cost),
        view.drop_puts_out
        and say("That makes {total}, and puts you out of the pool.", total=total),
    )
    go_on = say("Drop for {points}", points=cost)
    return Question(say("Drop out of this deal?"), text, go_on, say("Play on"))


def what_is_missing(hand: Arrangement, wild: Wild) -> str:
    missing = say(_MISSING[hand.lacks[0]])
    loose = [group.cards for group in hand.groups if group.kind is Kind.LOOSE]
    if not loose or hand.lacks[0] is not Lack.ALL_GROUPED:
        return missing
    cards = cards_text(loose[0])
    if len(loose[0]) > FULL_SET:
        return sentences(missing, say("Left over: {cards}.", cards=cards))
    flaw = FLAWS[flaw_of(loose[0], wild)]
    return sentences(missing, say("Left over: {cards} ({flaw}).", cards=cards, flaw=flaw))


def _wrong_declaration_question(hand: Arrangement, view: View, mendable: bool) -> Question:
    text = sentences(
        what_is_missing(hand, view.wild),
        say("Its {points} points would put you out of the pool.", points=MAX_POINTS)
        if view.format.puts_out(view.scores[view.seat] + MAX_POINTS)
        else say("A wrong declaration costs {points} points.", points=MAX_POINTS),
        mendable and say("Grouped another way, these cards would win."),
    )
    title = say("This declaration would fail")
    if view.wild is None and (hand.wild or Lack.PURE_SEQUENCE not in hand.lacks):
        title = say("This declaration is a gamble")
        text = say(
            "It is judged with the closed joker, which you have not seen. Discard, and you will "
            "see it. A wrong declaration costs {points} points.",
            points=MAX_POINTS,
        )
    return Question(title, text, say("Declare anyway"), say("Go back"))


def _missed_win_question(spare: Card) -> Question:
    text = say(
        "Put {card} face down, and your other thirteen cards make a valid hand.",
        card=card_text(spare),
    )
    return Question(say("You can declare now"), text, say("Discard anyway"), say("Go back"))


def _joker_discard_question(card: Card) -> Question:
    if card.rank:
        text = say(
            "{card} is wild: it can stand for any card, and costs no points.", card=card_text(card)
        )
    else:
        text = say("A joker can stand for any card, and costs no points.")
    return Question(say("Discard a joker?"), text, say("Discard it"), say("Keep it"))


def _costly_show_question(cost: int, least: int) -> Question:
    text = sentences(
        say_count(
            "As it is grouped, your hand costs {count} point.",
            "As it is grouped, your hand costs {count} points.",
            cost,
        ),
        say_count(
            "Regrouped, the same cards cost {count} point.",
            "Regrouped, the same cards cost {count} points.",
            least,
        ),
    )
    return Question(say("This hand could cost less"), text, say("Show anyway"), say("Go back"))
