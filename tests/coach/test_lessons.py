"""Every legal answer to every step, against the engine."""

import re
from itertools import combinations

import pytest

from game.analysis.value.grading import Grade
from game.coach.advice import appraise, hint
from game.coach.lessons import course, lessons, next_lesson
from game.coach.practice import exercises
from game.coach.practice.clicking import PickCard
from game.coach.practice.exercises import (
    Explanation,
    LowestCount,
    MakeGroup,
    MakeMove,
    MultipleChoice,
    PointAtFlaw,
    move_key,
)
from game.coach.practice.replies import Mark
from game.coach.practice.staging import Stock
from game.engine.actions import Declare, Discard, Drop
from game.engine.cards import faces_of, flatten, without
from game.engine.groups import Flaw, Kind, judge, kind_of
from game.engine.moves import legal_moves
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC
from game.engine.solver import best_arrangement
from game.hand.grouping import removed
from game.message import later
from game.play.live import LiveMatch
from game.play.recorder import MatchRecorder
from game.play.rivals import ScriptedRivals
from game.storage.saved_match import SavedMatch
from game.words.coach.lessons import reply_text
from tests.analysis.positions import NAMES


def steps():
    """Each task with the view and the groups at its start, when all before it went right."""
    for lesson in lessons():
        for number, exercise in enumerate(lesson.exercises, start=1):
            if stage := exercise.stage:
                saved = SavedMatch(record=stage.record, groups=stage.groups)
                live = LiveMatch(MatchRecorder(saved), ScriptedRivals(stage.script))
            while live.others_to_move:
                live.tick(100, 1)
            yield pytest.param(exercise, live.view, live.hand.groups, id=f"{lesson.id}-{number}")
            if isinstance(exercise, MakeMove):
                live.play(exercise.right_move(live.view))
            else:
                live.regroup(exercise.right_groups(live.view, live.hand.groups))


STEPS = list(steps())


def each(kind):
    chosen = [step for step in STEPS if isinstance(step.values[0], kind)]
    return pytest.mark.parametrize(("exercise", "view", "groups"), chosen)


def named_in(exercise):
    text = " ".join(map(str, (exercise.prompt, *(exercise.task or ()))))
    return faces_of(parse_cards(" ".join({*re.findall("(?:10|[2-9AJQK])[♠♥♣♦]", text)})))


@each(object)
def test_by_ear_no_step_says_to_drag_or_click(exercise, view, groups):
    heard = (
        exercise.prompt,
        exercise.praise,
        getattr(exercise, "otherwise", ""),
        exercise.task and exercise.task.by_ear,
    )
    assert not re.search("drag|click", " ".join(map(str, heard)), re.I)


@each(object)
def test_a_step_names_and_lights_only_cards_that_are_in_sight(exercise, view, groups):
    in_sight = faces_of((*view.hand, *view.open_pile[-1:], *view.still_held(1)))
    assert named_in(exercise) <= in_sight
    assert faces_of(parse_cards(exercise.lit)) <= faces_of(view.hand)
    assert not exercise.is_guided or exercise.gesture(view, groups)


def target_cards(exercise, view, groups):
    """The cards that some right answer moves, clicks or joins."""
    match exercise:
        case MakeMove():
            moves = [move for move in legal_moves(view) if isinstance(move, Discard | Declare)]
            return [move.card for move in moves if exercise.on_move(view, move).right]
        case PickCard():
            return [card for card in view.hand if exercise.on_pointing(card, None).right]
        case MakeGroup():
            return exercise.right_groups(view, groups)[-1]
        case LowestCount():
            return [exercise.gesture(view, groups).start]
    return []


@each(object)
def test_a_task_lights_no_card_but_its_target_and_a_guided_one_lights_it_all(
    exercise, view, groups
):
    if not isinstance(exercise, Explanation | MultipleChoice):
        lit, target = {*exercise.lit_cards(view)}, {*target_cards(exercise, view, groups)}
        assert lit == target if exercise.is_guided else lit <= target


def test_a_word_is_explained_in_the_prompt_that_first_uses_it():
    explanations = {
        "group": "three or more that go together",
        "deal": "That is one deal",
        "loose": "those in no finished group",
        "joker": "can stand for any card",
        "wild": "every seven is a joker",
        "pool": "at 101 you are out",
        "sequence": "in a row",
        "suit": "one sign",
        "pure": "With no joker",
        "set": "cards of one rank",
        "rank": "one number or letter",
        "draw": "take one card",
        "discard": "throw one away",
        "open pile": "face up",
        "closed deck": "face down",
        "declare": "say that you have won",
        "drop": "leave the deal",
    }
    required = [lesson for lesson in course() if not lesson.skip_label]
    prompts = [exercise.prompt.text for lesson in required for exercise in lesson.exercises]
    for word, explanation in explanations.items():
        assert explanation in next(text for text in prompts if re.search(rf"\b{word}", text, re.I))
    assert sum("wild" in text for text in prompts) == 1


def test_the_optional_lesson_is_suggested_to_a_newcomer_only():
    assert next_lesson(()).id == "cards"
    assert next_lesson(("aim",)).id == "groups"
    assert next_lesson(("aim", "groups", "deal", "wrong", "strategy", "closed")).id == "sorting"


@each(MakeGroup)
def test_a_group_waits_for_next_so_that_back_can_stay_on_it(exercise, view, groups):
    assert exercise.praise


@each(MakeGroup)
def test_any_group_that_fits_the_words_is_right_and_any_other_gets_a_reply(exercise, view, groups):
    wild, rules, before = view.wild, view.rules, judge(groups, view.wild, view.rules)
    assert exercise.on_grouping(before, before, wild) is None
    finished = [set(group.cards) for group in before.groups if group.kind is exercise.kind]
    for cards in (cards for size in range(1, 5) for cards in combinations(view.hand, size)):
        rest = (tuple(card for card in group if card not in cards) for group in groups)
        hand = judge((*filter(None, rest), cards), wild, rules)
        reply = exercise.on_grouping(before, hand, wild)
        is_new = not any(len(group.intersection(cards)) > 1 for group in finished)
        if (
            kind_of(cards, wild, rules) is exercise.kind
            and is_new
            and named_in(exercise) <= faces_of(cards)
        ):
            assert reply.right
        elif reply and reply.right:
            assert sum(group.kind is exercise.kind for group in hand.groups) >= 1
        else:
            assert cards in groups or reply_text(reply, NAMES)
    shown = judge(exercise.right_groups(view, groups), wild, rules)
    assert sorted(flatten(shown.grouping)) == sorted(view.hand)
    assert exercise.on_grouping(before, shown, wild).right


@each(LowestCount)
def test_the_least_points_are_the_solvers(exercise, view, groups):
    assert exercise.least == best_arrangement(view.hand, view.wild).count
    assert exercise.least < judge(groups, view.wild, view.rules).count


@each(MakeMove)
def test_every_move_is_answered_and_a_declaration_as_the_engine_judges_it(exercise, view, groups):
    for move in legal_moves(view):
        reply = exercise.on_move(view, move)
        assert reply.right or reply_text(reply, NAMES)
        if isinstance(move, Declare):
            assert reply.right == best_arrangement(without(view.hand, move.card), view.wild).valid
        elif reply.right:
            assert appraise(view, move).grade in (Grade.BEST, Grade.FINE)
        elif not exercise.right[0].startswith("declare"):
            assert appraise(view, move).grade is not Grade.BEST, move_key(move)


@each(MakeMove)
def test_no_lesson_refuses_what_the_coach_would_advise(exercise, view, groups):
    advised = Drop() if appraise(view, hint(view).move).best == Drop() else hint(view).move
    assert exercise.on_move(view, advised).right, move_key(advised)


@each(PointAtFlaw)
def test_the_flaw_is_the_one_group_that_the_engine_refuses(exercise, view, groups):
    judged = judge(groups, view.wild, view.rules).groups
    assert [exercise.on_pointing(group.cards[0], group).right for group in judged].count(True) == 1
    assert all(exercise.on_pointing(g.cards[0], g).right == (g.kind is Kind.LOOSE) for g in judged)


@each(MultipleChoice)
def test_a_question_has_one_right_choice_and_a_reply_to_each(exercise, view, groups):
    assert sum(choice.reply.right for choice in exercise.choices) == 1
    assert len({choice.name for choice in exercise.choices}) == len(exercise.choices)
    assert all(reply_text(choice.reply, NAMES) for choice in exercise.choices)
    if "declare?" in exercise.prompt.text:
        lacks = judge(groups, view.wild, view.rules).lacks
        (right,) = (choice.name for choice in exercise.choices if choice.reply.right)
        assert right == {"pure_sequence": "no-pure-sequence"}.get(lacks[0], "one-sequence")


def test_cards_put_in_groups_of_one_are_told_to_go_together():
    exercise, view, groups = next(step.values for step in STEPS if step.id == "groups-2")
    kings = [card for card in view.hand if card.rank == 13]
    rest = [tuple(card for card in group if card not in kings[:2]) for group in groups]
    one = judge([(*rest[0], kings[1]), *rest[1:], (kings[0],)], view.wild, view.rules)
    two = judge([*rest, (kings[0],), (kings[1],)], view.wild, view.rules)
    reply = exercise.on_grouping(one, two, view.wild)
    assert reply.mark is Mark.WRONG and "lie apart" in reply_text(reply, NAMES)


def step(name):
    return next(each.values for each in STEPS if each.id == name)


def test_a_wrong_declaration_is_explained_in_the_players_own_groups():
    exercise, view, groups = step("wrong-6")
    spare = next(card for card in view.hand if str(card) == "8H")
    reply = exercise.on_move(view, Declare(spare, removed(groups, spare)))
    assert "8♠ 8♦ 8♠ (the same card cannot stand twice" in reply_text(reply, NAMES)


def test_a_discard_let_go_on_the_declare_box_is_told_so():
    exercise, view, groups = step("deal-3")
    card = exercise.right_move(view).card
    reply = exercise.on_move(view, Declare(card, removed(groups, card)))
    assert "That box is for declaring" in reply_text(reply, NAMES)


def test_the_answer_leaves_a_joker_in_the_sequence_where_the_player_put_it():
    exercise, view, groups = step("groups-4")
    wild, joker = (card for card in view.hand if card.is_joker(view.wild))
    swapped = {wild: joker, joker: wild}
    groups = tuple(tuple(swapped.get(card, card) for card in group) for group in groups)
    shown = judge(exercise.right_groups(view, groups), view.wild, view.rules)
    assert sum(group.counts for group in shown.groups) == 4


def test_a_group_with_a_wrong_card_is_not_praised_for_the_card_that_it_left():
    stock = Stock()
    (four, five, ten, six), rest = stock.take("4H 5H 10H 6H"), tuple(stock.take("2C 9S KD"))
    exercise = MakeGroup(prompt=later("Group them."), kind=Kind.PURE, example="4H 5H 6H")
    before = judge(((four, five, six, ten), rest), 7, CLASSIC)
    for groups, mark in (
        (((six,), rest, (four, five, ten)), Mark.WRONG),
        (((six, ten), rest, (four, five)), Mark.ON_THE_WAY),
    ):
        assert exercise.on_grouping(before, judge(groups, 7, CLASSIC), 7).mark is mark


@pytest.mark.parametrize(("cards", "flaw"), [("8C KD", Flaw.MIXED), ("KC KD", Flaw.TOO_FEW)])
def test_two_cards_are_too_few_only_if_a_third_could_make_them_a_group(cards, flaw):
    (tried,) = judge((parse_cards(cards),), 7, CLASSIC).groups
    assert exercises._what_is_wrong(tried, 7).flaw is flaw
