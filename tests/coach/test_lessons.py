"""Every legal answer to every step, against the engine."""

import re
from itertools import combinations

import pytest

from game.analysis.value.grading import Grade
from game.coach.advice import appraise, hint
from game.coach.lessons import lessons
from game.coach.practice.exercises import (
    Choose,
    LowestCount,
    MakeGroup,
    MakeMove,
    PointAtFlaw,
    move_key,
)
from game.coach.practice.replies import Mark
from game.engine.actions import Declare, Drop
from game.engine.cards import faces_of, flatten, without
from game.engine.groups import Kind, judge, kind_of
from game.engine.moves import legal_moves
from game.engine.notation import parse_cards
from game.engine.solver import best_arrangement
from game.hand.grouping import removed
from game.play.ledger import Ledger
from game.play.live import LiveMatch
from game.play.rivals import Script
from game.storage.saved_match import SavedMatch
from game.words.coach.lessons import reply_text
from tests.analysis.positions import NAMES


def steps():
    """Each task with the view and the groups at its start, when all before it went right."""
    for lesson in lessons():
        for number, task in enumerate(lesson.tasks, start=1):
            if stage := task.stage:
                saved = SavedMatch(record=stage.record, groups=stage.groups)
                live = LiveMatch(Ledger(saved), Script(stage.script))
            while live.others_to_move:
                live.tick(100, 1)
            yield pytest.param(task, live.view, live.hand.groups, id=f"{lesson.id}-{number}")
            if isinstance(task, MakeMove):
                live.play(task.right_move(live.view))
            else:
                live.regroup(task.right_groups(live.view, live.hand.groups))


STEPS = list(steps())


def each(kind):
    chosen = [step for step in STEPS if isinstance(step.values[0], kind)]
    return pytest.mark.parametrize(("task", "view", "groups"), chosen)


def named_in(task):
    return faces_of(parse_cards(" ".join(re.findall("(?:10|[2-9AJQK])[♠♥♣♦]", task.prompt.text))))


@each(object)
def test_a_step_names_and_lights_only_cards_that_are_in_sight(task, view, groups):
    in_sight = faces_of((*view.hand, *view.open_pile[-1:], *view.still_held(1)))
    assert named_in(task) <= in_sight
    assert faces_of(parse_cards(task.lit)) <= faces_of(view.hand)
    assert not task.is_guided or task.gesture(view, groups)


@each(MakeGroup)
def test_any_group_that_fits_the_words_is_right_and_any_other_gets_a_reply(task, view, groups):
    wild, rules, before = view.wild, view.rules, judge(groups, view.wild, view.rules)
    assert task.on_grouping(before, before, wild) is None
    finished = [set(group.cards) for group in before.groups if group.kind is task.kind]
    for cards in (cards for size in range(1, 5) for cards in combinations(view.hand, size)):
        rest = (tuple(card for card in group if card not in cards) for group in groups)
        hand = judge((*filter(None, rest), cards), wild, rules)
        reply = task.on_grouping(before, hand, wild)
        is_new = not any(len(group.intersection(cards)) > 1 for group in finished)
        if (
            kind_of(cards, wild, rules) is task.kind
            and is_new
            and named_in(task) <= faces_of(cards)
        ):
            assert reply.right
        elif reply and reply.right:
            assert sum(group.kind is task.kind for group in hand.groups) >= 1
        else:
            assert cards in groups or reply_text(reply, NAMES)
    shown = judge(task.right_groups(view, groups), wild, rules)
    assert sorted(flatten(shown.grouping)) == sorted(view.hand)
    assert task.on_grouping(before, shown, wild).right


@each(LowestCount)
def test_the_least_points_are_the_solvers(task, view, groups):
    assert task.least == best_arrangement(view.hand, view.wild).count
    assert task.least < judge(groups, view.wild, view.rules).count


@each(MakeMove)
def test_every_move_is_answered_and_a_declaration_as_the_engine_judges_it(task, view, groups):
    for move in legal_moves(view):
        reply = task.on_move(view, move)
        assert reply.right or reply_text(reply, NAMES)
        if isinstance(move, Declare):
            assert reply.right == best_arrangement(without(view.hand, move.card), view.wild).valid
        elif reply.right:
            assert appraise(view, move).grade in (Grade.BEST, Grade.FINE)


@each(MakeMove)
def test_no_lesson_refuses_what_the_coach_would_advise(task, view, groups):
    advised = Drop() if appraise(view, hint(view).move).best == Drop() else hint(view).move
    assert task.on_move(view, advised).right, move_key(advised)


@each(PointAtFlaw)
def test_the_flaw_is_the_one_group_that_the_engine_refuses(task, view, groups):
    judged = judge(groups, view.wild, view.rules).groups
    assert [task.on_pointing(group).right for group in judged].count(True) == 1
    assert all(task.on_pointing(g).right == (g.kind is Kind.LOOSE) for g in judged)


@each(Choose)
def test_a_question_has_one_right_choice_and_a_reply_to_each(task, view, groups):
    assert sum(choice.reply.right for choice in task.choices) == 1
    assert len({choice.name for choice in task.choices}) == len(task.choices)
    assert all(reply_text(choice.reply, NAMES) for choice in task.choices)
    if "declared?" in task.prompt.text:
        lacks = judge(groups, view.wild, view.rules).lacks
        (right,) = (choice.name for choice in task.choices if choice.reply.right)
        assert right == {"pure_sequence": "no-pure-sequence"}.get(lacks[0], "one-sequence")


def test_cards_put_in_groups_of_one_are_told_to_go_together():
    task, view, groups = next(step.values for step in STEPS if step.id == "groups-2")
    kings = [card for card in view.hand if card.rank == 13]
    rest = [tuple(card for card in group if card not in kings[:2]) for group in groups]
    one = judge([(*rest[0], kings[1]), *rest[1:], (kings[0],)], view.wild, view.rules)
    two = judge([*rest, (kings[0],), (kings[1],)], view.wild, view.rules)
    reply = task.on_grouping(one, two, view.wild)
    assert reply.mark is Mark.WRONG and "in different groups" in reply_text(reply, NAMES)


def step(name):
    return next(each.values for each in STEPS if each.id == name)


def test_a_wrong_declaration_is_explained_in_the_players_own_groups():
    task, view, groups = step("wrong-6")
    spare = next(card for card in view.hand if str(card) == "8H")
    reply = task.on_move(view, Declare(spare, removed(groups, spare)))
    assert "8♠ 8♦ 8♠ (the same card cannot stand twice" in reply_text(reply, NAMES)


def test_a_discard_let_go_on_the_declare_box_is_told_so():
    task, view, groups = step("deal-3")
    card = task.right_move(view).card
    reply = task.on_move(view, Declare(card, removed(groups, card)))
    assert "That box is for declaring" in reply_text(reply, NAMES)


def test_the_answer_leaves_a_joker_in_the_sequence_where_the_player_put_it():
    task, view, groups = step("groups-4")
    wild, joker = (card for card in view.hand if card.is_joker(view.wild))
    swapped = {wild: joker, joker: wild}
    groups = tuple(tuple(swapped.get(card, card) for card in group) for group in groups)
    shown = judge(task.right_groups(view, groups), view.wild, view.rules)
    assert sum(group.counts for group in shown.groups) == 4
