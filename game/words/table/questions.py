"""The text of the dialogs that ask the player to confirm something."""

from pathlib import Path
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import show_cost
from game.engine.rules import MAX_POINTS
from game.engine.view import View
from game.hand.reading import Reading
from game.play.guards import (
    CostlyShow,
    DoubtfulDeclaration,
    DropGuard,
    Guard,
    JokerDiscard,
    MissedWin,
)
from game.storage.files import Cause
from game.words.cards import card_text
from game.words.catalogue import say, say_count, sentences
from game.words.lacks import lack_as_laid


class Question(NamedTuple):
    title: str
    text: str
    go_on: str
    go_back: str


def before_leaving_unfinished() -> Question:
    text = say("It will be kept in the history, where you can take it up again.")
    return Question(say("Leave the unfinished match?"), text, say("Yes, go on"), say("Go back"))


def before_removing(name: str) -> Question:
    text = say("Their matches and settings will no longer show in the game. Nothing is deleted.")
    return Question(say("Remove {name}?", name=name), text, say("Remove"), say("Go back"))


def first_help_question() -> Question:
    text = say("A deal in which you use Hint or Cards I need does not count for your rating.")
    return Question(say("Take help?"), text, say("Yes, help me"), say("Go back"))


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
        case DropGuard():
            return before_drop(view)
        case DoubtfulDeclaration():
            return _declaration_question(guard, view)
        case MissedWin(win):
            return Question(
                say("You can declare now"), _how_to_win(win), say("Discard anyway"), say("Go back")
            )
        case JokerDiscard(card):
            return _joker_discard_question(card)
        case CostlyShow(shown):
            return _costly_show_question(
                show_cost(view, shown.hand), show_cost(view, shown.final.hand)
            )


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


def _declaration_question(guard: DoubtfulDeclaration, view: View) -> Question:
    title, lack = say("This declaration would fail"), lack_as_laid(guard.laid)
    cost = say("A wrong declaration costs {points} points.", points=MAX_POINTS)
    if view.wild is None and guard.laid.pure_sequences:
        title = say("This declaration is a gamble")
        lack = say(
            "It is judged with the closed joker, which you have not seen. Discard, and you will "
            "see it."
        )
    elif not guard.is_wrong:
        title = say("These groups do not win")
        cost = say(
            "Other groups of these cards will be tried too. If none wins, you pay {points} points.",
            points=MAX_POINTS,
        )
    text = sentences(
        lack,
        cost,
        view.format.puts_out(view.scores[view.seat] + MAX_POINTS)
        and say("That would put you out of the pool."),
        guard.win is not None and _how_to_win(guard.win),
    )
    return Question(title, text, say("Declare anyway"), say("Go back"))


def _how_to_win(win: Reading) -> str:
    return say(
        "Put {card} face down, and your other thirteen cards make a valid hand.",
        card=card_text(win.spare_cards[0]),
    )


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
