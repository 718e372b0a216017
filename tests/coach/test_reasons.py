"""Each reason is true of its position, and has a sentence."""

from functools import cache

import pytest

from game.analysis.distance import distance
from game.analysis.value.grading import Grade
from game.analysis.value.ranking import rank_moves
from game.coach.advice import appraise, hint
from game.coach.values import Fact, Hint, Reason, Standing
from game.engine.actions import Declare, Drop
from game.engine.cards import without
from game.engine.groups import Kind, Lack
from game.engine.match import view_of
from game.engine.rules import MAX_POINTS, Format
from game.engine.view import Status
from game.words.advice import hint_text
from tests.analysis.positions import HOPELESS, NAMES, ONE_AWAY, card, played_positions, view_with


@cache
def verdicts():
    views = [view_of(match, match.turn) for match in played_positions()]
    return [(view, appraise(view, entry.move)) for view in views for entry in rank_moves(view)[:5]]


def away(cards, view):
    return distance(cards, view.wild, view.rules)


def after_throwing(thrown, view):
    held = next(held for held in view.hand if held.face == thrown.face)
    return away(without(view.hand, held), view)


def open_card_helps(view):
    return away((*view.hand, view.open_pile[-1]), view) < away(view.hand, view)


CLAIMS = {
    Fact.TAKE_FOR_DISTANCE: lambda _, view: open_card_helps(view),
    Fact.DRAW_AS_OPEN_IS_NO_HELP: lambda _, view: not open_card_helps(view),
    Fact.THROW_TWIN: lambda why, view: [held.face for held in view.hand].count(why.card.face) > 1,
    Fact.THROW_CLOSER: lambda why, view: (
        why.hand.distance
        == after_throwing(why.card, view)
        < after_throwing(why.other_card, view)
        == why.other_hand.distance
    ),
    Fact.THROW_FEWER_POINTS: lambda why, _: why.hand.points < why.other_hand.points,
    Fact.THROW_MORE_OUTS: lambda why, _: why.hand.outs > why.other_hand.outs,
}


@pytest.mark.parametrize("fact", CLAIMS, ids=lambda fact: fact.name)
def test_a_reason_is_true_wherever_it_is_given(fact):
    given = [(why, view) for view, verdict in verdicts() for why in verdict.reasons]
    truths = [CLAIMS[fact](why, view) for why, view in given if why.fact is fact]
    assert truths and all(truths)


def test_only_a_tie_is_called_as_good_as_the_best():
    others = [verdict for _, verdict in verdicts() if verdict.move != verdict.best]
    called = {verdict for verdict in others if verdict.reasons[0].fact is Fact.AS_GOOD}
    assert called and called == {verdict for verdict in others if verdict.grade is Grade.BEST}


def test_a_twin_is_thrown_as_a_twin():
    why = hint(view_with("4H 5H 6H 9S 10S JS KD KC KH 2C 2C 3C 8H 8D")).reasons[0]
    assert (why.fact, str(why.card)) == (Fact.THROW_TWIN, "2C")


def test_a_drop_names_the_missing_pure_sequence():
    six = {"statuses": (Status.PLAYING,) * 6, "scores": (0,) * 6, "format": Format.POOL_101}
    (why,) = hint(view_with(HOPELESS, **six)).reasons
    assert (why.fact, why.lack, why.cost) == (Fact.DROP_FAR_FROM_VALID, Lack.PURE_SEQUENCE, 20)


def test_a_wrong_declaration_loses_its_cost_and_what_the_hand_was_worth():
    view = view_with(f"{ONE_AWAY} JD")
    worth = rank_moves(view)[0].value
    assert appraise(view, Declare(card("JD"))).loss == pytest.approx(MAX_POINTS + worth, abs=0.001)


def worded(reason):
    return hint_text(Hint(Drop(), (reason,)), NAMES)


def test_every_fact_has_a_sentence_of_its_own():
    cards = {"card": card("KS"), "other_card": card("2H"), "rival_took": card("3H")}
    sentences = {worded(Reason(fact, rival=1, **cards)) for fact in Fact}
    assert len(sentences) == len(Fact)
    assert all(sentence.endswith(".") for sentence in sentences)


def test_a_sentence_follows_its_count_and_its_group():
    def taking(left, **fields):
        return worded(Reason(Fact.TAKE_FOR_DISTANCE, card("KS"), Standing(left), **fields))

    assert taking(1) == "Take K♠: it brings you to 1 card from valid."
    assert (
        taking(2, fits=Kind.SET) == "Take K♠: it fits a set and brings you to 2 cards from valid."
    )
