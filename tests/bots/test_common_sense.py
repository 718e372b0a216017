"""Moves that nobody who knows the rules would make, and the near misses that a weak player may."""

from random import Random

import pytest
from msgspec.structs import replace

from game.bots.cast import CHARACTERS, Level
from game.bots.layouts import best_layouts, pure_sequences_in, start_a_run
from game.bots.roster import make_bot
from game.bots.temperament import HabitBot, Temperament
from game.engine.actions import Discard, Draw, Pile
from game.engine.cards import faces_of
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC, Rules
from game.engine.view import Did, Event
from tests.analysis.positions import card, view_with
from tools.bots.pure_sequences import counts_of

EVERYONE = [*Level, *CHARACTERS]
TAKE, PASS = Draw(Pile.OPEN), Draw(Pile.CLOSED)
NO_DROPS = Rules(dropping=False)
NO_PURE = "2H 3H KS KD QC QH 10S 10D 9C 9H AS AD 5C"
ONE_PURE = "2H 3H 4H KS KD QC QH 10S 10D 9C 9H AS AD"


def choice(name, hand, open_card="JD"):
    return make_bot(name).choose(view_with(hand, open_card, rules=NO_DROPS), Random(0))


def sensible(hand, open_card="JD", **habits):
    bot = HabitBot(Temperament(has_common_sense=True, **habits))
    return bot.choose(view_with(hand, open_card, rules=NO_DROPS), Random(0))


def faces(text):
    return tuple(each.face for each in parse_cards(text))


@pytest.mark.parametrize("name", EVERYONE)
def test_everyone_takes_the_card_that_makes_a_first_pure_sequence(name):
    assert choice(name, NO_PURE, "4H") == TAKE


@pytest.mark.parametrize("name", ["beginner", "gopal", "esha"])
def test_a_card_that_only_comes_near_a_sequence_may_be_left(name):
    assert choice(name, NO_PURE, "5H") == PASS


@pytest.mark.parametrize("name", EVERYONE)
@pytest.mark.parametrize("hand", [f"{ONE_PURE} KC", f"{ONE_PURE} QS"])
def test_nobody_throws_from_an_only_pure_sequence(name, hand):
    assert choice(name, hand).card not in faces("2H 3H 4H")


def test_a_spare_copy_of_a_card_in_the_sequence_may_go():
    assert sensible(f"{ONE_PURE} 3H", high_card_love=100).card.face == card("3H")


@pytest.mark.parametrize("name", EVERYONE)
def test_everyone_takes_the_card_that_a_second_sequence_waits_for(name):
    assert choice(name, "2H 3H 4H 5S 6S KS KD QC QH 10D 9C AS AD", "4S") == TAKE


def test_a_sequence_that_a_joker_has_finished_is_not_watched_by_one_who_ties_jokers():
    hand = "2H 3H 4H 5S 6S JK KD QC QH 10D 9C AS 2D"
    assert (choice("beginner", hand, "4S"), choice("esha", hand, "4S")) == (PASS, TAKE)


def test_hema_takes_the_third_of_a_set_even_with_a_joker_for_it():
    hand = "2H 3H 4H 5S 5D JK KD QC 8H 10S 2C AS 9D"
    assert (choice("hema", hand, "5C"), choice("beginner", hand, "5C")) == (TAKE, PASS)


def test_no_habit_breaks_a_finished_set_while_junk_is_held():
    hand = "9H 10H JH 2S 2D 2C KS QD 9C 5S 5H 8D AC 4C"
    assert sensible(hand, high_card_love=100).card == card("4C")


def test_a_spare_copy_goes_before_a_new_card_that_starts_the_missing_sequence():
    hand = "2S 6S 10S KS 3H 9H JH 2C 5C {} 9D KD 5D 6C"
    assert sensible(hand.format("5C"), stubbornness=100).card.face != card("6C")
    assert sensible(hand.format("QC"), stubbornness=100).card.face == card("6C")


@pytest.mark.parametrize(
    ("spades", "is_kept"), [("4S 6S 8S", True), ("AS 5S 6S", True), ("AS 6S 8S", False)]
)
def test_junk_goes_before_a_card_beside_its_neighbour_or_in_two_half_made_runs(spades, is_kept):
    hand = f"2C 3C 4C {spades} 3H JH 10C QC AD 2D QD KH"
    assert (sensible(hand, edge_love=100).card.face != card("6S")) == is_kept


def test_nobody_takes_a_card_and_throws_its_only_partner():
    view = view_with("2C 3C 4C AS 6H 9S JH 10C QC AD 2D QD KH 4H", rules=NO_DROPS)
    taken = replace(view, events=(Event(0, Did.TOOK, view.drawn),))
    bot = HabitBot(Temperament(has_common_sense=True, edge_love=100))
    assert bot.choose(view, Random(0)).card.face == card("6H")
    assert bot.choose(taken, Random(0)).card.face != card("6H")


def test_a_set_may_go_when_there_are_too_many_for_two_sequences():
    hand = "9H 10H JH 2S 2D 2C 4S 4D 4C 6S 6D 6H KS QS"
    assert sensible(hand, high_card_love=100).card.rank == 2


def test_no_stubbornness_throws_a_card_that_finishes_a_group_or_a_joker():
    hand = "2H 3H 4H KS KD QC 8H 10S 5D 9C 6S AS AD"
    for drawn, is_thrown in ("KC", False), ("JK", False), ("JC", True):
        assert (sensible(f"{hand} {drawn}", stubbornness=1000) == Discard(card(drawn))) == is_thrown


@pytest.mark.parametrize(("offered", "move"), [("KC", PASS), ("9S", TAKE)])
def test_no_love_of_the_open_pile_takes_a_card_that_joins_nothing(offered, move):
    hand = "2H 3H 4H 5S 5D 8C 8S 10D 10H 2C 3S 6D 4C"
    assert sensible(hand, offered, open_love=1000) == move


@pytest.mark.parametrize("drawn", ["KC", "QS", "JK", "5H"])
def test_gopal_keeps_his_kings_and_queens(drawn):
    assert choice("gopal", f"2H 3H 4H KS QD 5C 6C 9S 9D 10H JH 2S 3S {drawn}").card.rank < 12


def test_gopal_parts_with_a_king_before_a_finished_group():
    assert choice("gopal", "2H 3H 4H 5C 6C 4C 9S 9D 9H 9C KS QD KH QC").card.rank >= 12


@pytest.mark.parametrize(
    ("cards", "rules", "is_pure"),
    [
        ("QS KS AS", CLASSIC, True),
        ("KS AS 2S", CLASSIC, False),
        ("5S 6S JK", CLASSIC, False),
        ("5S 6S 7S", CLASSIC, True),
        ("5S 6S 7S", Rules(wild_in_pure=False), False),
        ("5S 5H 5D", CLASSIC, False),
    ],
)
def test_what_counts_as_a_pure_sequence(cards, rules, is_pure):
    assert bool(pure_sequences_in(faces(cards), 7, rules)) == is_pure


@pytest.mark.parametrize("tanala", [True, False])
def test_a_tanala_is_laid_as_a_sequence_only_where_the_rules_have_it(tanala):
    (layout,) = best_layouts((card("5S"),) * 3, 7, Rules(decks=3, tanala=tanala))
    assert (layout.sequences, faces_of(layout.loose)) == (
        (1, set()) if tanala else (0, {card("5S")})
    )


@pytest.mark.parametrize(
    ("cards", "starts"), [("AS QS", True), ("AS 3S", True), ("KS 2S", False), ("5S 6H", False)]
)
def test_what_starts_a_run(cards, starts):
    assert start_a_run(*faces(cards)) == starts


def test_the_tool_counts_offers_and_broken_sequences():
    offer, holding = view_with(NO_PURE, "4H"), view_with(f"{ONE_PURE} KC")
    assert [counts_of(offer, move)["taken"] for move in (TAKE, PASS)] == [1, 0]
    assert counts_of(offer, PASS)["offers"] == 1
    assert not counts_of(replace(offer, open_pile=(card("5H"),)), PASS)
    assert [counts_of(holding, Discard(card(each)))["broken"] for each in ("2H", "KC")] == [1, 0]
