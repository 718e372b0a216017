from itertools import count, takewhile

import pytest
from msgspec.structs import replace

from game.analysis.value.grading import Grade
from game.coach.advice import appraise
from game.coach.practice.exercises import LowestCount
from game.coach.practice.puzzles import arrange_puzzle, discard_puzzle
from game.coach.practice.replies import Mark
from game.coach.practice.staging import ADA, BO, LEARNER, Stock, draw_and_throw
from game.coach.review import mistakes
from game.coach.review.finished_deal import verdicts_on
from game.coach.review.mistake_kinds import MistakeKind
from game.coach.review.mistakes import past_mistake, recent_mistakes
from game.coach.review.stored_deals import FaultyMove
from game.engine.actions import Discard, Drop
from game.engine.groups import judge
from game.engine.match import view_of
from game.engine.record import FinishedDeals, replay
from game.engine.rules import CLASSIC
from game.engine.solver import best_arrangement
from game.hand.twins import breaks_a_group
from game.message import later
from game.storage.saved_match import SavedMatch, write_match
from game.words.coach.lessons import reply_text
from tests.analysis.positions import HOPELESS, NAMES, ONE_AWAY
from tests.progress.test_statistics import keep, scripted
from tools.samples.matches import new_record, played_until


def view_in(exercise):
    return view_of(replay(exercise.stage.record), exercise.stage.seat)


@pytest.mark.parametrize("seed", range(6))
def test_an_arrange_puzzle_takes_any_best_grouping_and_can_show_one(seed):
    exercise = arrange_puzzle(seed)
    view = view_in(exercise)
    start = judge(exercise.stage.groups, view.wild, view.rules)

    def reply(groups):
        return exercise.on_grouping(start, judge(groups, view.wild, view.rules), view.wild)

    best = best_arrangement(view.hand, view.wild).grouping
    assert reply(exercise.stage.groups) is None and not reply((view.hand,)).right
    assert reply(best).right and reply([group[::-1] for group in reversed(best)]).right
    assert reply(exercise.right_groups(view, exercise.stage.groups)).right


def test_a_grouping_is_on_the_way_only_if_it_leaves_fewer_points_than_before():
    stock, wild = Stock(), 7
    run, high, rest = stock.take_groups("4H 5H 6H | JS QS KS | 2C 3D 9C 5D AD 8S 4C")
    one, two = (judge(groups, wild, CLASSIC) for groups in ((run, high + rest), (run, high, rest)))
    exercise = LowestCount(prompt=later("Group the cards."), least=0)
    assert exercise.on_grouping(one, two, wild).mark is Mark.ON_THE_WAY
    assert exercise.on_grouping(two, one, wild).mark is Mark.WRONG


@pytest.mark.parametrize("seed", range(4))
def test_a_discard_puzzle_is_judged_as_the_coach_grades_and_no_answer_breaks_a_group(seed):
    exercise = discard_puzzle(seed)
    view = view_in(exercise)
    for card in view.hand:
        reply = exercise.on_move(view, Discard(card))
        assert reply.right != appraise(view, Discard(card)).is_fault and reply_text(reply, NAMES)
        breaks = breaks_a_group(card, exercise.stage.groups, view.wild, view.rules)
        assert not (reply.right and breaks)
    assert appraise(view, exercise.right_move(view)).grade is Grade.BEST


def test_past_mistakes_are_counted_and_served_again(home, monkeypatch):
    assert past_mistake(home, None, 0) is None and recent_mistakes(home).deals == ()
    record = played_until(new_record(2), lambda match: len(match.results) == 2, "beginner")
    write_match(home / "current.json", SavedMatch(record=record))
    monkeypatch.setattr(mistakes, "READING_SECONDS", 0)
    assert recent_mistakes(home).unread == 1
    report = recent_mistakes(home)
    reviews = [verdicts_on(steps, record, 0) for steps in FinishedDeals(record, replay(record))]
    counts = [[each.grade for each in review.values()].count(Grade.MISTAKE) for review in reviews]
    assert (report.unread, [*map(len, report.deals)]) == (0, counts)

    kind = next(slip for deal in report.deals for slip in deal)
    exercise = past_mistake(home, kind, 0)
    view, played = view_in(exercise), record.actions[len(exercise.stage.record.actions)]
    assert not exercise.on_move(view, played).right
    assert exercise.on_move(view, exercise.right_move(view)).right
    assert past_mistake(home, MistakeKind.SHOWING, 0) is None

    served = [*takewhile(bool, (past_mistake(home, None, 0, number) for number in count()))]
    assert (
        len({len(exercise.stage.record.actions) for exercise in served})
        == len(served)
        >= sum(counts)
    )


def test_only_the_latest_deals_are_searched_for_mistakes(home, monkeypatch):
    keep(home, scripted("drop", "drop", "wrong"))
    monkeypatch.setattr(mistakes, "RECENT_DEALS", 1)
    (latest,) = recent_mistakes(home).deals
    assert MistakeKind.DECLARING in latest


def test_a_mistake_is_served_before_an_inaccuracy_that_came_earlier(home, monkeypatch):
    keep(home, scripted("wrong"))
    faults = [
        FaultyMove(0, Grade.INACCURACY, MistakeKind.PASSING_UP_A_CARD),
        FaultyMove(1, Grade.MISTAKE, MistakeKind.DECLARING),
    ]
    monkeypatch.setattr(mistakes, "faults_in", lambda _: faults)
    first, second = (str(past_mistake(home, None, 0, number).prompt) for number in range(2))
    assert "you declared" in first and "you drew" in second


def test_playing_on_where_she_would_drop_is_noted_and_is_no_fault():
    stock = Stock()
    hands, table = [stock.take(HOPELESS), [], []], stock.take("7C 3C 6C 6D 6H 6S 2S 2D")
    turns = [move for card in table[2:] for move in draw_and_throw(card)]
    players = LEARNER, replace(ADA, bot="meera"), replace(BO, bot="jas")
    record = stock.record(players, hands, table, moves=[*turns, Drop(), Drop()])
    first, *_ = verdicts_on(FinishedDeals(record, replay(record)).steps(0), record, 0).values()
    assert first.missed_drop and first.best != Drop()


def test_the_puzzle_from_a_wrong_drop_says_why_it_was_wrong(home):
    stock = Stock()
    hands, table = [stock.take(ONE_AWAY), []], stock.take("7C 9D")
    record = stock.record((LEARNER, ADA), hands, table, moves=[Drop()])
    write_match(home / "current.json", SavedMatch(record=record))
    exercise = past_mistake(home, MistakeKind.DROPPING, 0)
    view = view_in(exercise)
    for move in (Drop(), exercise.right_move(view)):
        assert "already has a pure sequence" in reply_text(exercise.on_move(view, move), NAMES)
