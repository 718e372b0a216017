"""A slice of `python -m tools.coach.audit`, and proof that it can fail."""

from collections import Counter
from random import Random

import pytest

from game.coach.review.finished_deal import hindsight_of
from game.coach.values import Fact
from game.engine.actions import Drop
from game.engine.record import FinishedDeals, replay
from game.words.coach.review import hindsight_texts
from tests.analysis.positions import NAMES, ONE_AWAY, view_with
from tools.coach.audit import audited
from tools.coach.claims import CLAIMS, false_claims
from tools.coach.hindsight_claims import DealFacts, false_hindsight
from tools.coach.table_facts import TableFacts
from tools.samples.decisions import finished_deal


def test_the_advice_is_true_plain_and_nearly_free():
    results = [audited(0, False, number) for number in range(7)]
    tally = sum((counts for counts, _ in results), Counter())
    assert [line for _, lines in results for line in lines] == []
    assert tally["hints"] > 60
    assert tally["says a pure sequence is missing"] >= 0.8 * tally["has no pure sequence"] > 0
    assert tally["quotes a count of unseen cards"] <= 0.1 * tally["texts"]
    assert tally["names no card"] <= 0.05 * tally["texts"]
    assert tally["cost"] / 1000 < 0.3 * tally["hints"]


def test_every_sentence_but_that_on_a_show_has_a_check():
    assert len(CLAIMS) == len(Fact) - 1


@pytest.mark.parametrize(
    "lie",
    [
        "Draw from the deck: J♠ joins nothing.",
        "Draw from the deck: you already hold J♦.",
        "Take J♦: then you can declare.",
        "You can win with 4♣ or 5♣.",
        "You can win with A♣ or 4♣.",
        "Keep 8♥: with 2♣ it can still make a set.",
        "You have no pure sequence yet: 2♣ 3♣ needs 4♣.",
        "You have no second sequence yet: 2♣ 3♣ needs 4♣.",
        "Throw 8♥: it joins nothing, and costs 10 points.",
        "Keep 8♥: Ada took 9♥, and may want it.",
        "Drop for 20: you have no pure sequence and no joker.",
        "Keep K♠: with K♥, it needs only K♦ for a pure sequence.",
        "Trust me.",
    ],
)
def test_a_lie_is_caught(lie):
    view = view_with(ONE_AWAY)
    facts, truth = TableFacts(view, view.hand, ()), "You can win with A♣ or 4♣, among others."
    assert list(false_claims(f"{truth} {lie}", facts, Drop(), NAMES)) == [lie]


@pytest.mark.parametrize(
    "lie",
    [
        "You were dealt a hand 12 cards from winning; the best rival hand was 3 away.",
        "Of your 90 draws from the deck, 1 brought you nearer to winning.",
        "Ada took your 2♣, 2♣, 2♣.",
        "By turn 1, Ada had taken 2♣, so 3♣ was safer than 9♦.",
        "Trust me.",
    ],
)
def test_a_lie_in_hindsight_is_caught(lie):
    record = finished_deal(Random(1))
    steps = FinishedDeals(record, replay(record).scoreboard).steps(0)
    names = ["You", "Ada", *(player.name.upper() for player in record.players[2:])]
    truth = " ".join(hindsight_texts(hindsight_of(steps, 0), names))
    assert list(false_hindsight(f"{truth} {lie}", DealFacts(steps, 0, names))) == [lie]
