"""Stars, the way through the Tour, the daily deal's calendar, and trophies."""

from datetime import UTC, date, datetime, timedelta
from functools import cache

import pytest
from msgspec.structs import replace

from game.bots.cast import CHARACTERS
from game.engine.actions import Shuffle
from game.engine.dealer import chance_action
from game.engine.match import apply, new_match
from game.engine.record import Player
from game.engine.rules import CLUB, HOME, Format, Rules
from game.engine.scoring import Ending
from game.play import daily
from game.play.progress import progress_of
from game.play.tour.goals import Feat, Goal
from game.play.tour.places import PLACES, ROUNDS
from game.play.tour.route import is_won, new_tour_match, next_round, occasion_of, stars_of
from game.play.trophies import TROPHIES, trophies_in
from game.storage.match_file import OpenMatch, SavedMatch, opened
from game.storage.summary import summarise
from game.words.trophies import trophy_name
from tests.engine.positions import WINNING, dealt, declares, passes
from tools.matches import new_record

TODAY = date(2026, 3, 10)


@cache
def plain():
    """A won match of one deal, declared on the first turn against 80 points."""
    match = declares(dealt(WINNING, "KS KS 10S 10S 9C 9C QC QC KD 10D 2H 2H KH"))
    played = opened(SavedMatch(record=new_record(1)))._replace(match=match)
    return replace(summarise(played), winner=0, is_over=True, place=1, resumable=False)


def deal(**changes):
    return replace(plain().deals[0], **changes)


def lost(points, **changes):
    return deal(ending=Ending.COUNTED, points=(points, 0), **changes)


def day_played(days_ago, kind=daily.ON_THE_DAY, **changes):
    return replace(plain(), occasion=f"{kind}/{TODAY - timedelta(days_ago)}", **changes)


def test_all_who_are_dealt_a_pure_sequence_see_the_joker_first():
    match = declares(passes(dealt("9D 10D JD", WINNING, rules=HOME)))
    players = Player("Ada", "ada"), Player("You")
    saved = SavedMatch(record=replace(new_record(1), players=players))
    assert match.deal.seen == (0, 1) and summarise(OpenMatch(saved, match)).deals[0].saw_first


def test_a_summary_holds_what_goals_and_trophies_ask_about():
    (won,) = plain().deals
    assert (won.declared, won.turns, won.held_a_joker, won.points) == (True, 1, True, (0, 80))
    assert not (won.held_a_tanala or won.showed_no_pure or won.saw_first)


@pytest.mark.parametrize(
    ("goal", "meets", "misses"),
    [
        (Goal(Feat.WINS, 2), lambda: (deal(), lost(9), deal()), lambda: (deal(), lost(9))),
        (Goal(Feat.WINS_RUNNING), lambda: (deal(), deal()), lambda: (deal(), lost(9), deal())),
        (Goal(Feat.QUICK_WIN, 4), lambda: (deal(turns=4),), lambda: (deal(turns=5), lost(2))),
        (Goal(Feat.SMALL_LOSSES, 30), lambda: (lost(30),), lambda: (deal(), lost(31))),
        (Goal(Feat.BIG_WIN, 80), lambda: (deal(),), lambda: (deal(points=(0, 79)), lost(80))),
        (Goal(Feat.ALWAYS_PURE), lambda: (lost(9),), lambda: (lost(80, showed_no_pure=True),)),
        (Goal(Feat.FIRST_LOOKS, 1), lambda: (lost(9, saw_first=True),), lambda: (deal(),)),
    ],
)
def test_each_goal(goal, meets, misses):
    assert [goal.is_met(replace(plain(), deals=deals())) for deals in (meets, misses)] == [1, 0]


def test_stars_need_the_result_and_help_costs_the_third():
    perfect = replace(plain(), deals=(deal(), deal()))
    changes = ({}, {"was_helped": True}, {"place": 2}, {"is_over": False})
    assert [sum(stars_of(ROUNDS[0], replace(perfect, **each))) for each in changes] == [3, 2, 0, 0]


def test_wins_open_the_way_and_the_best_attempt_stands():
    wins = [replace(plain(), occasion=occasion_of(round)) for round in ROUNDS[:3]]
    first_again = replace(wins[0], deals=(deal(), deal())), replace(wins[0], place=2)
    stars = progress_of([*wins[:2], *first_again]).stars
    assert stars[ROUNDS[0].id] == (True, True, True)
    assert next_round(stars) is ROUNDS[2] and not is_won(PLACES[0], stars)
    stars = progress_of(wins).stars
    assert [is_won(place, stars) for place in PLACES[:2]] == [True, False]


def test_the_tour_meets_everyone_and_teaches_every_way_to_play():
    assert {bot for round in ROUNDS for bot in round.rivals} == set(CHARACTERS)
    assert {round.format for round in ROUNDS} > set(Format)
    assert {round.rules for round in ROUNDS} > {CLUB, HOME}
    for rule in set(Rules.__struct_fields__) - {"dropping"}:
        assert len({getattr(round.rules, rule) for round in ROUNDS}) > 1, rule
    assert len({new_tour_match(ROUNDS[0], "You").record.number for _ in range(3)}) == 3


def test_a_date_deals_the_same_cards_in_every_release():
    record = daily.new_daily_match(TODAY, "You").record
    match = new_match(2)
    shuffle = chance_action(apply(match, chance_action(match, record.number)), record.number)
    assert isinstance(shuffle, Shuffle)
    assert (record.players[1].bot, repr(shuffle.cards[:3])) == ("farid", "(10H.2, KC.1, 10H.1)")


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [((), 0), ((0, 1, 2, 4), 3), ((1, 2), 2), ((2, 3), 0), ((-2, -1, 0), 3)],
    ids=["never", "a gap", "today is yet to play", "a day missed", "the clock is set back"],
)
def test_the_streak(days_ago, streak):
    assert daily.streak(daily.first_attempts(map(day_played, days_ago)), TODAY) == streak


def test_only_a_finished_first_attempt_begun_on_its_day_is_in_the_streak():
    for gap in (day_played(1, daily.LATER), day_played(1, is_over=False)):
        days = daily.first_attempts([day_played(2), gap, day_played(1), day_played(0)])
        assert daily.streak(days, TODAY) == 1


def test_a_tie_shares_the_better_place():
    assert daily.place_in_the_field(day_played(0, net=20, field=(35, 20, -4))) == 2


@pytest.mark.parametrize(
    ("trophy", "matches"),
    [
        ("no-joker", lambda: [replace(plain(), deals=(deal(held_a_joker=False),))]),
        ("tanala", lambda: [replace(plain(), deals=(deal(held_a_tanala=True),))]),
        ("edge", lambda: [replace(plain(), deals=(deal(score_before=81),))]),
        ("clean-sweep", lambda: [replace(plain(), deals=(deal(),) * 3)]),
        ("full-table", lambda: [replace(plain(), players=plain().players * 3)]),
        ("champion", lambda: [replace(plain(), occasion=occasion_of(ROUNDS[-1]))]),
        ("daily-first", lambda: [day_played(0, net=9, field=(9, 3))]),
        ("streak", lambda: [*map(day_played, range(7))]),
    ],
)
def test_each_trophy_is_for_its_own_deed(trophy, matches):
    usual = set(trophies_in([plain()]))
    assert usual == {"first-win", "quick", plain().players[1].bot}
    assert set(trophies_in(matches())) - usual == {trophy}


def test_a_trophy_belongs_to_the_first_match_that_earned_it():
    later = replace(plain(), id="later", started=datetime.now(UTC))
    assert {each.match_id for each in trophies_in([plain(), later]).values()} == {plain().id}
    assert len({*map(trophy_name, TROPHIES)}) == len(TROPHIES) >= 20
