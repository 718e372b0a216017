"""Stars, the way through the Tour, the daily deal's calendar, and trophies."""

from datetime import UTC, date, datetime, timedelta
from functools import cache

import pytest
from msgspec.structs import replace

from game.analysis.value.grading import Grade
from game.bots.cast import CHARACTERS
from game.coach import trophies
from game.coach.practice.staging import BO
from game.coach.review.mistake_kinds import MistakeKind
from game.coach.review.stored_deals import FaultyMove
from game.engine.actions import Discard, Shuffle
from game.engine.dealer import chance_action
from game.engine.match import apply, new_match
from game.engine.rules import CLUB, HOME, Format, Rules
from game.engine.scoreboard import Player
from game.engine.scoring import Ending
from game.progress import daily
from game.progress.contest import contest_place
from game.progress.overview import progress_of
from game.progress.tour.goals import Goal, GoalKind
from game.progress.tour.route import is_won, new_tour_match, next_round, stars_of
from game.progress.tour.stops import ROUNDS, STOPS
from game.progress.trophies import TROPHIES, trophies_in
from game.storage.history import NOTHING_IN_MEMORY, History, HistoryEntry
from game.storage.match_kinds import DailyDeal, TourMatch
from game.storage.saved_match import OpenMatch, SavedMatch, replay_saved
from game.storage.summary import summarise
from game.words.progress.trophies import trophy_name
from tests.engine.positions import CLOSED, WINNING, dealt, declares, named, passes
from tools.samples.matches import new_record

TODAY = date(2026, 3, 10)
NO_PURE = "KS KS 10S 10S 9C 9C QC QC KD 10D 2H 2H KH"


@cache
def plain():
    """A won match of one deal, declared on the first turn against 80 points."""
    match = declares(dealt(WINNING, NO_PURE))
    played = replay_saved(SavedMatch(record=new_record(1)))._replace(match=match)
    return replace(summarise(played), winner=0, is_over=True, place=1, resumable=False)


def deal(**changes):
    return replace(plain().deals[0], **changes)


def lost(points, **changes):
    return deal(ending=Ending.COUNTED, points=(points, 0), **changes)


def day_played(days_ago, on_its_day=True, **changes):
    return replace(plain(), kind=DailyDeal(TODAY - timedelta(days_ago), on_its_day), **changes)


def test_all_who_are_dealt_a_pure_sequence_see_the_joker_first():
    match = declares(passes(dealt("9D 10D JD", WINNING, rules=HOME)))
    players = Player("Ada", "ada"), Player("You")
    saved = SavedMatch(record=replace(new_record(1), players=players))
    assert match.deal.seen == (0, 1) and summarise(OpenMatch(saved, match)).deals[0].saw_first


def own_deal(match, seat=0):
    """The summary of the deal, for a person in that seat."""
    players = [Player("Ada", "ada")] * len(match.scores)
    players[seat] = Player("You")
    saved = SavedMatch(record=replace(new_record(1), players=tuple(players)))
    return summarise(OpenMatch(saved, match)).deals[0]


def test_one_who_sees_the_joker_after_another_does_not_see_it_first():
    match = apply(dealt(f"4C 6C {NO_PURE[6:]}", WINNING, rules=HOME), CLOSED)
    match = declares(apply(match, Discard(named(match, "KH"))))
    assert match.deal.seen == (1, 0) and not own_deal(match).saw_first


def test_only_one_who_had_a_turn_is_caught_with_no_pure_sequence():
    assert not own_deal(declares(dealt(WINNING, NO_PURE)), seat=1).showed_no_pure
    assert own_deal(declares(passes(dealt(NO_PURE, WINNING)))).showed_no_pure


@pytest.mark.parametrize(
    ("cards", "tanala", "earns"),
    [
        ("5H 5H 5H 2H 3H 4H 6H 7H 8H 5S 5C JK 9C", True, True),
        ("5H 5H 5H 2H 3H 4H 6H 7H 8H 5S 5C JK 9C", False, False),
        ("3H 4H 5H 5H 6H 7H 5H 5S 5C JD QD KD AD", True, False),
    ],
    ids=["it can stand", "the rules have none", "the three are needed apart"],
)
def test_a_tanala_counts_if_the_hand_wins_with_it(cards, tanala, earns):
    rules = replace(HOME, decks=3, tanala=tanala)
    won = own_deal(declares(dealt(cards, "", table="9D 10C KC", rules=rules)))
    assert won.declared and won.won_with_a_tanala == earns


def test_a_summary_holds_what_goals_and_trophies_ask_about():
    (won,) = plain().deals
    assert (won.declared, won.turns, won.held_a_joker, won.points) == (True, 1, True, (0, 80))
    assert not (won.won_with_a_tanala or won.showed_no_pure or won.saw_first)


@pytest.mark.parametrize(
    ("goal", "meets", "misses"),
    [
        (Goal(GoalKind.WINS, 2), lambda: (deal(), lost(9), deal()), lambda: (deal(), lost(9))),
        (Goal(GoalKind.WINS_RUNNING), lambda: (deal(), deal()), lambda: (deal(), lost(9), deal())),
        (Goal(GoalKind.QUICK_WIN, 4), lambda: (deal(turns=4),), lambda: (deal(turns=5), lost(2))),
        (Goal(GoalKind.QUICK_WIN, 4), lambda: (deal(),), lambda: (deal(ending=Ending.LAST_IN),)),
        (
            Goal(GoalKind.BIG_WIN, 80),
            lambda: (deal(points=(0, 40, None, 40)),),
            lambda: (deal(points=(0, 40, 39)),),
        ),
        (
            Goal(GoalKind.FIRST_LOOKS, 2),
            lambda: (deal(saw_first=True),) * 2,
            lambda: (deal(saw_first=True), deal()),
        ),
        (Goal(GoalKind.SMALL_LOSSES, 30), lambda: (lost(30),), lambda: (deal(), lost(31))),
        (Goal(GoalKind.BIG_WIN, 80), lambda: (deal(),), lambda: (deal(points=(0, 79)), lost(80))),
        (Goal(GoalKind.ALWAYS_PURE), lambda: (lost(9),), lambda: (lost(80, showed_no_pure=True),)),
        (Goal(GoalKind.FIRST_LOOKS, 1), lambda: (lost(9, saw_first=True),), lambda: (deal(),)),
    ],
)
def test_each_goal(goal, meets, misses):
    assert [goal.is_met(replace(plain(), deals=deals())) for deals in (meets, misses)] == [1, 0]


@pytest.mark.parametrize("place", [1, 2])
def test_a_place_is_met_by_that_place_and_not_the_next(place):
    met = [
        Goal(GoalKind.PLACE, place).is_met(replace(plain(), place=p)) for p in (place, place + 1)
    ]
    assert met == [True, False]


def test_stars_need_the_result_and_help_costs_the_third():
    perfect = replace(plain(), deals=(deal(), deal()))
    changes = ({}, {"was_helped": True}, {"place": 2}, {"is_over": False})
    assert [sum(stars_of(ROUNDS[0], replace(perfect, **each))) for each in changes] == [3, 2, 0, 0]


def test_wins_open_the_way_and_the_best_attempt_stands():
    wins = [replace(plain(), kind=TourMatch(round.id)) for round in ROUNDS[:3]]
    first_again = replace(wins[0], deals=(deal(), deal())), replace(wins[0], place=2)
    stars = progress_of([*wins[:2], *first_again]).stars
    assert stars[ROUNDS[0].id] == (True, True, True)
    assert next_round(stars) is ROUNDS[2] and not is_won(STOPS[0], stars)
    stars = progress_of(wins).stars
    assert [is_won(place, stars) for place in STOPS[:2]] == [True, False]


def test_a_later_attempt_with_as_many_stars_does_not_displace_the_earlier():
    one_win = replace(plain(), kind=TourMatch(ROUNDS[0].id))
    caught = replace(one_win, deals=(lost(80, showed_no_pure=True), deal(), deal()))
    assert progress_of([one_win, caught]).stars == {ROUNDS[0].id: (True, True, False)}
    assert progress_of([caught, one_win]).stars == {ROUNDS[0].id: (True, False, True)}


def test_a_match_that_goes_on_without_the_player_is_not_waiting_to_be_finished():
    playing = replace(plain(), winner=None, is_over=False, resumable=True)
    assert [*progress_of([playing]).unfinished] == [playing.kind]
    assert not progress_of([replace(playing, knocked_out=True)]).unfinished


def test_the_tour_meets_everyone_and_teaches_every_way_to_play():
    assert {bot for round in ROUNDS for bot in round.rivals} == set(CHARACTERS)
    assert {round.format for round in ROUNDS} > set(Format)
    assert {round.rules for round in ROUNDS} > {CLUB, HOME}
    for rule in set(Rules.__struct_fields__) - {"dropping", "first_drop", "later_drop"}:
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
    [
        ((), 0),
        ((0, 1, 2, 4), 3),
        ((1, 2), 2),
        ((2, 3), 0),
        ((-2, -1, 0), 3),
        ((-365, *range(10)), 10),
        ((-365, 1, 2), 2),
        ((-365,), 0),
    ],
)
def test_the_streak_is_the_run_that_holds_today_or_yesterday(days_ago, streak):
    assert daily.streak(daily.counted_attempts(map(day_played, days_ago)), TODAY) == streak


@pytest.mark.parametrize(("days_ago", "on_its_day"), [(1, False), (0, True), (-1, True)])
def test_a_daily_deal_is_late_only_if_its_date_has_passed(monkeypatch, days_ago, on_its_day):
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    day = TODAY - timedelta(days_ago)
    assert daily.new_daily_match(day, "You").kind == DailyDeal(day, on_its_day)


def test_only_a_finished_attempt_begun_on_its_day_is_in_the_streak():
    for gap in (day_played(1, on_its_day=False), day_played(1, is_over=False)):
        days = daily.counted_attempts([day_played(2), gap, day_played(0)])
        assert daily.streak(days, TODAY) == 1


@pytest.mark.parametrize(
    ("counts", "other"),
    [
        ({}, {"is_over": False, "last_played": 0}),
        ({"last_played": 5}, {"last_played": 6}),
        ({"last_played": 6}, {"last_played": 5, "on_its_day": False}),
        ({"is_over": False, "progress": (False, 9)}, {"is_over": False, "progress": (False, 2)}),
    ],
    ids=["finished", "finished first", "on its day", "further on"],
)
def test_of_two_computers_attempts_at_a_day_one_counts(counts, other):
    both = day_played(0, id="other", **other), day_played(0, id="counts", **counts)
    for matches in (both, both[::-1]):
        days = daily.counted_attempts(matches)
        assert days[TODAY].id == "counts"
        assert [daily.is_second_attempt(match, days) for match in both] == [True, False]


def test_a_tie_shares_the_better_place():
    assert contest_place(day_played(0, net=20, rival_nets=(35, 20, -4))) == 2


def match_of(*deals, **changes):
    return [replace(plain(), deals=deals or plain().deals, **changes)]


def deeds():
    """For each trophy, the matches that just earn it, and then those that just miss it."""
    six, final = plain().players * 3, TourMatch(ROUNDS[-1].id)
    return {
        "first-win": [match_of(), match_of(winner=1), match_of(winner=None)],
        "ada": [match_of(), match_of(winner=1), match_of(players=(Player("You"), BO))],
        "no-joker": [
            match_of(deal(held_a_joker=False)),
            match_of(),
            match_of(deal(held_a_joker=False, ending=Ending.LAST_IN)),
        ],
        "quick": [
            match_of(deal(turns=3)),
            match_of(deal(turns=4)),
            match_of(deal(turns=3, ending=Ending.LAST_IN)),
        ],
        "tanala": [match_of(deal(won_with_a_tanala=True)), match_of()],
        "edge": [
            match_of(deal(score_before=81)),
            match_of(deal(score_before=80)),
            match_of(deal(score_before=81), winner=1),
            match_of(deal(score_before=90), rules=replace(CLUB, first_drop=10)),
            match_of(deal(score_before=240), format=Format.DEALS_3),
        ],
        "full-table": [
            match_of(players=six),
            match_of(players=six[:5]),
            match_of(players=six, winner=1),
        ],
        "clean-sweep": [
            match_of(deal(), deal(), deal()),
            match_of(deal(), deal()),
            match_of(deal(), lost(2), deal(), deal()),
            match_of(deal(), deal(), deal(), winner=None),
        ],
        "champion": [
            match_of(kind=final),
            match_of(kind=final, winner=1),
            match_of(kind=TourMatch(ROUNDS[-2].id)),
        ],
        "unaided": [
            match_of(unaided=True),
            match_of(),
            match_of(unaided=True, winner=1),
            match_of(unaided=True, winner=None),
        ],
        "daily-first": [
            [day_played(0, net=9, rival_nets=(9, 3))],
            [day_played(0, net=8, rival_nets=(9, 3))],
            [day_played(0, net=9)],
        ],
        "streak": [
            [*map(day_played, range(7))],
            [*map(day_played, range(6))],
            [day_played(days_ago) for days_ago in range(8) if days_ago != 3],
        ],
    }


@pytest.mark.parametrize("trophy", ["ada", *sorted({*TROPHIES} - {*CHARACTERS, "flawless"})])
def test_a_trophy_is_just_earned_and_just_missed(trophy):
    earns, *misses = deeds()[trophy]
    assert trophy in trophies_in(earns)
    assert not [near for near in misses if trophy in trophies_in(near)]


@pytest.mark.parametrize(
    ("changes", "grade", "earns"),
    [
        ({}, Grade.INACCURACY, True),
        ({}, Grade.MISTAKE, False),
        ({"turns": 4}, Grade.INACCURACY, False),
        ({"helped": True}, Grade.INACCURACY, False),
        ({"ending": Ending.COUNTED}, Grade.INACCURACY, False),
    ],
)
def test_flawless_is_just_earned_and_just_missed(home, monkeypatch, changes, grade, earns):
    entry = HistoryEntry(b"match.json", *match_of(deal(**{"turns": 5} | changes)))
    monkeypatch.setattr(trophies, "load_history", lambda _: History([entry], 0))
    monkeypatch.setattr(
        trophies, "faults_in", lambda _: [FaultyMove(0, grade, next(iter(MistakeKind)))]
    )
    assert ("flawless" in trophies.load_trophies(home, NOTHING_IN_MEMORY).trophies) == earns


def test_a_trophy_belongs_to_the_first_match_that_earned_it():
    later = replace(plain(), id="later", started=datetime.now(UTC))
    assert {each.match_id for each in trophies_in([plain(), later]).values()} == {plain().id}
    assert len({*map(trophy_name, TROPHIES)}) == len(TROPHIES) >= 20
