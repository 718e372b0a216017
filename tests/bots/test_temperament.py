from random import Random

import pytest
from msgspec.structs import replace

from game.analysis.value.decision import decision_for
from game.bots.roster import BOT_NAMES, think
from game.bots.temperament import HabitBot, Temperament, is_fair_hand
from game.coach.advice import hint
from game.engine.actions import Discard, Draw, Drop, Pile
from game.engine.rules import CLUB, Format, Rules
from game.engine.view import Did, Event, Status
from tests.analysis.positions import HOPELESS, after_rival_took, card, view_with


def after_old_discards(*faces):
    """The rival threw these long ago, and they lie buried in the open pile."""
    view = view_with(f"{HOPELESS} 3C")
    thrown = [*map(card, faces), card("6S"), card("6D"), view.open_pile[-1]]
    events = [e for each in thrown for e in (Event(1, Did.DREW), Event(1, Did.DISCARDED, each))]
    return replace(view, events=(*events, *view.events), open_pile=tuple(thrown))


@pytest.mark.parametrize(
    ("name", "forgets"),
    [("beginner", True), ("casual", True), ("skilled", True), ("expert", True), ("master", False)],
)
def test_only_master_remembers_old_discards(name, forgets):
    one, other = after_old_discards("QS", "JS", "JH"), after_old_discards("3H", "9C", "AH")
    assert (think(name, one, Random(0)) == think(name, other, Random(0))) is forgets


def test_a_memory_reaches_back_just_so_many_moves():
    def notices(memory):
        bot = HabitBot(Temperament(memory=memory))
        one, other = after_old_discards("JS"), after_old_discards("9C")
        return bot.think(one, Random(0)) != bot.think(other, Random(0))

    assert (notices(7), notices(8)) == (False, True)


def choice(view, **habits):
    return HabitBot(Temperament(**habits)).choose(view, Random(0))


def test_a_stubborn_bot_throws_back_even_a_useful_draw():
    view = view_with(f"{HOPELESS} JH")
    assert choice(view, stubbornness=100) == Discard(view.drawn) != choice(view)


def test_a_lover_of_sets_keeps_its_pairs():
    view = view_with("AH 2H 3H 4S 5S 6S 8C 9C 10C KD KS JH QH JK")
    assert choice(view, set_love=100).card.rank != 13 == choice(view).card.rank


def test_wariness_scales_the_fear_of_feeding_a_rival():
    view = after_rival_took(view_with(f"{HOPELESS} 3C"), "JS")
    gifts = {option.thrown: option.gift for option in decision_for(view).options}
    careless, wary = (gifts[choice(view, wariness=level).card.face] for level in (0, 1000))
    assert careless > wary == min(gifts.values())


def test_no_bot_takes_the_same_card_twice():
    view = view_with(HOPELESS, "JH")
    again = replace(view, events=(Event(0, Did.TOOK, view.open_pile[-1]),))
    assert choice(view, open_love=100) == Draw(Pile.OPEN) != choice(again, open_love=100)


def test_habits_fade_in_a_long_deal():
    view = view_with(f"{HOPELESS} JH")
    late = replace(view, turns=60)
    assert choice(view, stubbornness=30) == Discard(view.drawn) != choice(late, stubbornness=30)


def test_a_wary_bot_does_not_hide_behind_a_dead_joker():
    view = after_rival_took(view_with(f"{HOPELESS} JK", rules=CLUB), "JS")
    assert not choice(view, wariness=1000).card.is_joker(view.wild)


@pytest.mark.parametrize("format", [Format.POINTS, Format.POOL_101])
def test_a_love_of_winning_changes_a_bots_play_only_in_points(format):
    view = view_with(HOPELESS, format=format)
    keen, plain = (
        HabitBot(Temperament(win_love=love, drop_love=-100)).think(view, Random(0))
        for love in (1000, 0)
    )
    assert (keen != plain) == (format is Format.POINTS)


@pytest.mark.parametrize(("players", "drops"), [(2, True), (3, False)])
def test_a_love_of_company_starts_with_the_second_rival(players, drops):
    view = view_with(HOPELESS, statuses=(Status.PLAYING,) * players, scores=(0,) * players)
    assert (choice(view, drop_love=100, company_love=1000) == Drop()) == drops


@pytest.mark.parametrize(
    ("cards", "is_fair"),
    [
        ("2S 3S 4S 9D 10D JD", True),
        ("2S 3S 4S 4S 5S 6S", True),
        ("2S 3S 4S JK 9D JD", True),
        ("2S 3S 4S 5S 6S JD", False),
        ("2S 3S JK 9D 10D KD", False),
    ],
)
def test_a_fair_hand_has_a_pure_run_and_a_separate_one_or_a_joker(cards, is_fair):
    view = view_with(f"{cards} KH QC 9H 5H 2C AD 8C")
    assert is_fair_hand(view) == is_fair


def test_what_is_pure_in_a_fair_hand_follows_the_tables_rules():
    rest, turned = "KH QC 9H 5H 2C AD 8C 10S 6D JH", card("3D")
    assert is_fair_hand(view_with(f"2S 3S 4S {rest}", turned=turned))
    assert not is_fair_hand(
        view_with(f"2S 3S 4S {rest}", turned=turned, rules=Rules(wild_in_pure=False))
    )


def hopeless_at(cost, seats=4):
    """The open card is a dead joker, so that no habit is tempted by it."""
    rules, statuses = replace(CLUB, first_drop=cost), (Status.PLAYING,) * seats
    return view_with(HOPELESS, "JK", rules=rules, statuses=statuses, scores=(0,) * seats, turns=1)


@pytest.mark.parametrize("name", sorted({*BOT_NAMES} - {"bo", "mindist", "minscore"}))
def test_a_hopeless_hand_is_dropped_for_10_and_played_for_80(name):
    cheap, dear = (think(name, hopeless_at(cost, 6), Random(0)).move for cost in (10, 80))
    assert cheap == Drop() != dear


def test_the_coach_suggests_only_a_drop_that_is_cheap_enough():
    cheap, dear = (hint(hopeless_at(cost)).move for cost in (10, 80))
    assert cheap == Drop() != dear


def test_even_a_lover_of_drops_never_drops_for_the_most_that_a_hand_can_cost():
    assert (
        choice(hopeless_at(79), drop_love=100) == Drop() != choice(hopeless_at(80), drop_love=100)
    )


def test_a_dislike_of_dropping_shrinks_with_the_cost_and_is_whole_at_the_usual_one():
    def drops(cost, dislike):
        return choice(hopeless_at(cost), drop_love=-dislike) == Drop()

    loss = -decision_for(hopeless_at(20)).closed
    assert drops(10, 1.5 * (loss - 10)) and not drops(20, loss - 19)
