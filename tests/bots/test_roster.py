import pickle
from itertools import cycle, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from game.bots.cast import CHARACTERS, LEVEL_RATINGS, Level
from game.bots.roster import BOT_NAMES, make_bot, think
from game.bots.temperament import KINGS_AND_QUEENS, HabitBot, Temperament
from game.cli.arena.games import play
from game.engine.actions import Declare, Discard, Draw, Drop, Pile, Rejoin, Show
from game.engine.cards import HAND_SIZE
from game.engine.match import new_match, view_of
from game.engine.rules import CLASSIC, CLUB, Format
from game.engine.view import Did, Event, Phase, Status
from tests.analysis.positions import (
    HOPELESS,
    ONE_AWAY,
    after_rival_took,
    card,
    played_positions,
    view_with,
)
from tests.support import swap_hidden_cards
from tools.bots.ranked_moves import rank_moves
from tools.samples.at_random import random_rules


def choice(name, view):
    return make_bot(name).choose(view, Random(0))


def played_views():
    return [view_of(match, match.turn) for match in played_positions()]


@pytest.mark.parametrize("name", BOT_NAMES)
def test_swapping_hidden_cards_changes_no_thought(name):
    for match in played_positions()[::9]:
        swapped = swap_hidden_cards(match, match.turn, Random(1))
        assert swapped.deal.closed != match.deal.closed
        real, other = (view_of(each, match.turn) for each in (match, swapped))
        assert think(name, real, Random(2)) == think(name, other, Random(2))


def test_every_bot_finishes_deals_legally_under_any_rules_and_format():
    names, formats = cycle(BOT_NAMES), cycle(Format)
    for number in range(15):
        rules, players = random_rules(Random(number)), 2 + number % 5
        bots = [make_bot(next(names)) for _ in range(players)]
        deal = play(new_match(players, rules, next(formats)), bots, number, deals=1)[0].deal
        assert deal.winner is not None
        assert Status.WRONG not in deal.statuses


@pytest.mark.parametrize("name", BOT_NAMES)
def test_every_bot_takes_a_winning_card_declares_shows_and_rejoins(name):
    assert choice(name, view_with(ONE_AWAY, "4C")) == Draw(Pile.OPEN)
    assert choice(name, view_with(f"{ONE_AWAY} 4C")) == Declare(card("8H"))
    assert choice(name, view_with(f"{ONE_AWAY} 4C", rules=CLUB)).groups
    assert isinstance(choice(name, view_with(ONE_AWAY, phase=Phase.DECLARE)), Show)
    assert choice(name, view_with(ONE_AWAY, phase=Phase.REJOIN)) == Rejoin(accept=True)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_no_bot_throws_back_the_card_it_took(name):
    view = view_with(f"{ONE_AWAY} JD", "2S", events=(Event(0, Did.TOOK, card("JD")),))
    assert choice(name, view) != Discard(card("JD"))


@pytest.mark.parametrize("name", BOT_NAMES)
def test_no_bot_drops_out_of_its_pool(name):
    table = {"statuses": (Status.PLAYING,) * 6, "format": Format.POOL_101, "scores": (85,) * 6}
    assert choice(name, view_with(HOPELESS, **table)) != Drop()


@pytest.mark.parametrize("name", BOT_NAMES)
def test_no_love_of_sets_or_high_cards_makes_a_bot_throw_a_joker(name):
    view = view_with("JD QD JS JC JK QS QH QC 8H 8C 8D 3C 3D KD")
    assert choice(name, view) != Discard(card("JK"))


def test_without_habits_a_bot_plays_the_top_move_and_hesitates_more_over_close_ones():
    leads = []
    for view in played_views():
        if view.drawn and view.events[-1].did is Did.DREW:
            ranked, thought = rank_moves(view), HabitBot(Temperament()).think(view, Random(0))
            assert thought.move == ranked[0].move
            if ranked[0].hand.distance:
                leads.append((ranked[0].value - ranked[1].value, thought.hesitation))
    assert 1 >= min(leads)[1] > max(leads)[1] >= 0
    assert pickle.loads(pickle.dumps(thought)) == thought


def test_styles_show_in_the_same_positions():
    def moves(name, phase):
        return [(view, choice(name, view)) for view in played_views()[:100] if view.phase is phase]

    def takes(name):
        return sum(move == Draw(Pile.OPEN) for _, move in moves(name, Phase.DRAW))

    def points_thrown(name):
        thrown = moves(name, Phase.DISCARD)
        return sum(m.card.points(view.wild) for view, m in thrown if isinstance(m, Discard))

    def courts_thrown(name):
        discards = (move for _, move in moves(name, Phase.DISCARD) if isinstance(move, Discard))
        return sum(move.card.face in KINGS_AND_QUEENS for move in discards)

    assert takes("esha") < takes("master") < takes("dev")
    assert points_thrown("master") < points_thrown("farid")
    assert 3 * courts_thrown("gopal") < courts_thrown("master")
    poor = view_with(HOPELESS)
    assert choice("chitra", poor) == Drop() != choice("bo", poor)


def test_ada_holds_back_a_card_beside_a_pickup():
    view = view_with("4H 5H 6H 9S 10S 7D QS 2S 2D 2H 2C 3C 10D KC", "5S")
    assert choice("ada", after_rival_took(view, "JD")) != Discard(card("10D"))
    assert choice("ada", after_rival_took(view, "QC")) != Discard(card("KC"))


def test_the_reference_bots_follow_their_definitions():
    # 3♦ saves three points in the run and leaves the hand just as far from valid.
    view = view_with("4D 5D 6D 9S 10S JS QS KD KC 2C 3C 8H 8S", "3D")
    assert (choice("minscore", view), choice("mindist", view)) == (
        Draw(Pile.OPEN),
        Draw(Pile.CLOSED),
    )
    view = view_with("4H 5H 6H 9S 10S JS QS KD KC 2C 3C 4C 8H 5D")
    assert choice("minscore", view).card.rank == 13
    assert choice("mindist", view) == Discard(card("8H"))


def test_the_reference_minscore_takes_a_card_that_saves_three_points_but_not_two():
    hand = "4H 5H 6H 9S 10S JS QS KD KC KH 5C 4D 2S"
    assert choice("minscore", view_with(hand, "2H")) == Draw(Pile.OPEN)
    assert choice("minscore", view_with(hand, "3S")) == Draw(Pile.CLOSED)


def test_names():
    assert make_bot("ADA") is make_bot("ada")
    assert {*CHARACTERS, *Level, "mindist", "minscore"} == set(BOT_NAMES)
    with pytest.raises(ValueError, match="nobody"):
        make_bot("nobody")


def test_the_cast_covers_every_level_and_ratings_rise():
    assert {character.level for character in CHARACTERS.values()} == set(Level)
    assert all(LEVEL_RATINGS[low] < LEVEL_RATINGS[high] for low, high in pairwise(Level))


SIX_EXPERTS = {
    "statuses": (Status.PLAYING,) * 6,
    "format": Format.POOL_101,
    "scores": (0,) * 6,
    "bots": ("meera",) * 6,
}


@pytest.mark.parametrize("name", CHARACTERS)
@pytest.mark.parametrize(
    "hand",
    [
        "AD 2D 3D 4D 3S 4S 5S 6S KH QC 10H 9C KS",
        "AD 2D 3D AD 2D 3D KH KH QC QC 10S 10S 9H",
        "QD KD AD JK KS KS 10S 10S QH QH 9H JC JC",
        "QD KD AD 7S KS KS 10S 10S QH QH 9H JC JC",
    ],
)
def test_no_character_drops_a_pure_sequence_with_another_or_a_joker(name, hand):
    eager = HabitBot(replace(make_bot(name).temperament, drop_love=1000))
    assert eager.choose(view_with(hand, **SIX_EXPERTS), Random(0)) != Drop()
    assert eager.choose(view_with(HOPELESS, **SIX_EXPERTS), Random(0)) == Drop()


def test_the_strong_characters_drop_far_less_than_master_at_a_full_table():
    hands = [tuple(Random(seed).sample(CLASSIC.pack, HAND_SIZE)) for seed in range(80)]
    views = [replace(view_with(HOPELESS, **SIX_EXPERTS), hand=hand) for hand in hands]

    def share(name):
        return sum(choice(name, view) == Drop() for view in views) / len(views)

    assert share("master") > 1.5 * share("meera")
    assert share("chitra") <= 0.4
    assert share("meera") <= 0.25


def test_every_character_has_a_rating_of_their_own():
    assert len({character.rating for character in CHARACTERS.values()}) > len(Level)
