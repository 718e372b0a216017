import pickle
import re
from random import Random

from game.analysis.beliefs.outs import live_outs
from game.analysis.distance import distance
from game.analysis.value.grading import Grade
from game.analysis.value.ranking import rank_moves
from game.coach.advice import appraise, hint
from game.engine.actions import Declare, Discard, Draw, Drop, Pile
from game.engine.cards import without
from game.engine.match import apply, view_of
from game.engine.rules import CLUB, Format
from game.engine.view import Status
from game.words.advice import hint_text, instruction, verdict_text
from tests.analysis.positions import (
    HOPELESS,
    NAMES,
    ONE_AWAY,
    after_rival_took,
    card,
    played_positions,
    view_with,
)
from tests.support import swap_hidden_cards

POOL_OF_SIX = {"statuses": (Status.PLAYING,) * 6, "format": Format.POOL_101}


def test_a_hint_is_the_top_move_in_a_short_sentence_whose_numbers_are_true():
    checked = 0
    for match in played_positions():
        view = view_of(match, match.turn)
        given = hint(view)
        text = hint_text(given, NAMES)
        assert given.move == rank_moves(view)[0].move
        assert text.startswith(instruction(given.move, view))
        assert len(text) <= 115
        if said := re.search(r"(\d+) unseen cards? (then|would)", text):
            after = view_of(apply(match, given.move), view.seat) if view.drawn else view
            assert int(said[1]) == sum(count for _, count in live_outs(after).outs)
            checked += 1
        if said := re.search(r"brings you to (\d)", text):
            assert int(said[1]) == distance((*view.hand, view.open_pile[-1]), view.wild, view.rules)
    assert checked > 20


def test_swapping_hidden_cards_changes_no_hint_and_no_verdict():
    for match in played_positions()[::5]:
        real = view_of(match, match.turn)
        other = view_of(swap_hidden_cards(match, match.turn, Random(1)), match.turn)
        move = rank_moves(real)[-1].move
        assert hint(real) == hint(other)
        assert appraise(real, move) == appraise(other, move)


def test_every_move_gets_a_verdict_that_names_the_best_and_near_ties_are_not_faulted():
    for match in played_positions()[::7]:
        view = view_of(match, match.turn)
        ranked = rank_moves(view)
        for entry in ranked:
            verdict = appraise(view, entry.move)
            assert verdict.best == ranked[0].move
            assert instruction(verdict.best, view) in verdict_text(verdict, NAMES)
            assert verdict.loss >= 1 or verdict.grade in (Grade.BEST, Grade.FINE)
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_hints_for_each_kind_of_move():
    def text(*cards, **changes):
        return hint_text(hint(view_with(*cards, **changes)), NAMES)

    assert text(ONE_AWAY, "4C") == "Take 4♣: you can then declare."
    assert text(ONE_AWAY, "9D").startswith("Draw from the closed deck: 9♦ brings you no closer")
    assert text(f"{ONE_AWAY} 4C").startswith("Declare with 8♥ face down")
    assert text(HOPELESS, scores=(0,) * 6, **POOL_OF_SIX).startswith("Drop for 20: you are")
    lone_king = "3H 4H 5H 9C 10C JC 2D 3D 4D 5D 5S 6S 6H KS"
    assert text(lone_king).startswith("Throw K♠: it costs 10 and joins nothing.")


def test_a_pickup_is_given_as_a_reason_under_the_name_as_typed():
    view = after_rival_took(view_with("4H 5H 6H 9S 10S 7D QS 2S 2D 2H 2C 3C 10D KC", "5S"), "JD")
    verdict = appraise(view, Discard(card("10D")))
    assert "{0} %s took J♦" in verdict_text(verdict, ("You", "{0} %s"))


def test_a_wrong_declaration_is_a_mistake_even_when_only_the_grouping_is_wrong():
    view = view_with(f"{ONE_AWAY} JD")
    verdict = appraise(view, Declare(card("JD")))
    assert (verdict.grade, verdict.loss > 60) == (Grade.MISTAKE, True)
    assert "needs every card in a group" in verdict_text(verdict, NAMES)

    view = view_with(f"{ONE_AWAY} 4C", rules=CLUB)
    verdict = appraise(view, Declare(card("8H"), (without(view.hand, card("8H")),)))
    assert (verdict.grade, verdict.best.card) == (Grade.MISTAKE, card("8H"))
    assert appraise(view, verdict.best).grade is Grade.BEST


def test_a_fatal_drop_is_called_so():
    view = view_with(ONE_AWAY, "9D", scores=(85,) * 6, **POOL_OF_SIX)
    verdict = appraise(view, Drop())
    assert (verdict.grade, verdict.best) == (Grade.MISTAKE, Draw(Pile.CLOSED))
    assert "puts you out of the pool" in verdict_text(verdict, NAMES)
