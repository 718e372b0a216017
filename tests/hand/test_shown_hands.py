from random import Random

from game.engine.cards import flatten
from game.engine.groups import Kind, Lack, judge
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC, CLUB, Rules
from game.engine.scoring import Ending, Outcome
from game.engine.solver import best_arrangement
from game.hand.shown_hands import shown_hand
from game.words.cards import cards_text
from game.words.results.outcomes import brief_reason
from tools.samples.at_random import random_rules

WILD = 7
NO_PURE = parse_cards("KS KH KD QD QC QH JS 9C 8D 5S 2S 3H 4C")


def laid(cards, rules=CLASSIC, ending=Ending.COUNTED, wild=WILD):
    hand = best_arrangement(cards, wild, rules)
    return shown_hand(Outcome(ending, hand.points, hand), rules).hand.groups


def test_a_hand_without_a_pure_sequence_still_shows_its_groups():
    assert [(group.kind, group.waits_for, group.points) for group in laid(NO_PURE)] == [
        (Kind.SET, Lack.PURE_SEQUENCE, 30),
        (Kind.SET, Lack.PURE_SEQUENCE, 30),
        (Kind.LOOSE, None, 41),
    ]


def test_a_set_that_waits_for_a_second_sequence_is_shown():
    cards = parse_cards("2S 3S 4S KS KH KD 9C 8D 5H 2H JC 4D QH")
    groups = laid(cards, Rules(sets_need_two_sequences=True))
    assert [group.waits_for for group in groups] == [None, Lack.SECOND_SEQUENCE, None]


def test_a_hand_judged_as_grouped_stays_so_unless_it_was_never_shown():
    heap = judge([NO_PURE], WILD, CLUB)
    assert shown_hand(Outcome(Ending.COUNTED, 80, heap), CLUB).hand == heap
    assert len(laid(NO_PURE, CLUB, Ending.FIRST_DROP)) == 3


def test_a_bots_sets_are_shown_though_it_laid_them_among_its_loose_cards():
    assert [group.kind for group in laid(NO_PURE, CLUB)] == [Kind.SET, Kind.SET, Kind.LOOSE]


def test_laying_keeps_the_cards_and_the_count():
    rng = Random(1)
    for _ in range(250):
        rules, wild = random_rules(rng), rng.randint(1, 13)
        cards = rng.sample(rules.pack, 13)
        groups = laid(cards, rules, Ending.LATER_DROP, wild)
        assert sorted(flatten(group.cards for group in groups)) == sorted(cards)
        assert sum(group.points for group in groups) == best_arrangement(cards, wild, rules).count


def test_a_shown_hand_has_its_loose_cards_by_suit_and_its_spare_joker_apart():
    cards = parse_cards("2H 3H 4H 9D 10D JD QS QH QC 6S KH KH JK")
    hand = best_arrangement(cards, 7, CLASSIC)
    outcome = Outcome(Ending.COUNTED, hand.points, hand)
    shown = shown_hand(outcome, CLASSIC).hand
    assert [cards_text(group.cards) for group in shown.groups[-2:]] == ["6♠ K♥ K♥", "Joker"]
    assert shown.points == hand.points and brief_reason(outcome, CLASSIC) == "3 loose cards"
