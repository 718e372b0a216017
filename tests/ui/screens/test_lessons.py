import pytest

from game.coach.lessons import course, lessons
from game.coach.practice.clicking import GroupByClicks, PickCard, SortHand
from game.coach.practice.exercises import (
    Explanation,
    LowestCount,
    MakeGroup,
    MakeMove,
    MultipleChoice,
    PointAtFlaw,
)
from game.engine.groups import Kind
from game.engine.moves import legal_moves
from game.ui.launch import first_screen
from game.ui.screens.learn.learn import Learn
from game.ui.screens.match.match_mode import MatchMode
from game.ui.start import Start
from game.ui.table.drawing.coaching.guide import rect_of
from game.words.coach.lessons import reply_text
from tools.harness.text_faults import faults, faults_in_large_text


def make_group(game, exercise):
    wanted = exercise.example.split()
    loose = [g.cards for g in game.state.reading.hand.groups if g.kind is Kind.LOOSE]
    costly = [card for group in loose for card in group if card.points(game.live.view.wild)]
    odd = next(card for card in costly if str(card) not in wanted)
    yield lambda: game.drag_beside(wanted[0], odd)
    game.button("Undo")
    assert not game.table.mode.reply
    yield lambda: follow_the_gestures(game, exercise)


def follow_the_gestures(game, exercise):
    while game.table.mode.exercise is exercise and not game.table.mode.is_solved:
        table = game.table
        gesture = exercise.gesture(game.live.view, game.state.groups, game.state.chosen)
        places = [rect_of(game.app.canvas, at, table.state, table.layout) for at in gesture if at]
        (game.drag if gesture.end else game.click)(*(place.center for place in places))


def lowest_count(game, exercise):
    yield lambda: game.drag_beside("8H", "AS")
    game.button("Undo")
    yield lambda: follow_the_gestures(game, exercise)


def pick_card(game, exercise):
    yield lambda: game.click(game.spot(game.state.cards[0]))
    yield lambda: follow_the_gestures(game, exercise)


def sort_hand(game, exercise):
    yield lambda: game.gather("9S")
    yield lambda: follow_the_gestures(game, exercise)


def make_move(game, exercise):
    game.wait_for_turn()
    view = game.live.view
    yield lambda: game.play(
        next(m for m in legal_moves(view) if not exercise.on_move(view, m).right)
    )
    assert game.live.view is view
    yield lambda: follow_the_gestures(game, exercise)


def choose(game, exercise):
    labels = [str(choice.label) for choice in sorted(exercise.choices, key=lambda c: c.reply.right)]
    yield lambda: game.button(labels[0])
    yield lambda: game.button(labels[-1])


def point_at_flaw(game, _):
    groups = sorted(game.state.reading.hand.groups, key=lambda group: group.kind is Kind.LOOSE)
    assert "Loose" not in game.text
    yield lambda: game.click(game.spot(groups[0].cards[0]))
    yield lambda: game.click(game.spot(groups[-1].cards[0]))


SOLVERS = {
    MakeGroup: make_group,
    GroupByClicks: make_group,
    PickCard: pick_card,
    SortHand: sort_hand,
    LowestCount: lowest_count,
    MakeMove: make_move,
    MultipleChoice: choose,
    PointAtFlaw: point_at_flaw,
}


def open_lesson(game, id):
    game.button("Learn")
    game.button(f"lesson-{id}")


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_by_mouse_with_a_wrong_try_before_each_right_one(game, lesson):
    open_lesson(game, lesson.id)
    table = game.table
    for exercise in lesson.exercises:
        assert table.mode.exercise is exercise and not table.mode.reply
        assert ("sort" in game.controls) == isinstance(exercise, SortHand)
        if not isinstance(exercise, Explanation):
            tries = SOLVERS[type(exercise)](game, exercise)
            next(tries)()
            said = reply_text(table.mode.reply, table.names)
            assert not table.mode.reply.right and said.split()[-1] in game.text
            assert not list(faults(game))
            next(tries)()
        if table.mode.exercise is exercise:
            game.settle()
            assert not list(faults(game))
            game.button("stop-here" if "stop-here" in game.controls else "next")
        if exercise.shows_count:
            assert "every card is charged (96, capped at 80)" in game.text
            game.button("Go on")
    assert isinstance(game.scene, Learn) and "Done" in game.text
    assert game.app.store.current is None


def test_a_second_wrong_try_brings_the_offer_to_be_shown(game):
    open_lesson(game, "groups")
    game.drag_beside("8C", "4H")
    assert "is no group" in game.text and "show-me" not in game.controls
    game.drag_beside("KD", "4H")
    game.button("show-me")
    assert game.hand.endswith("| 4H 5H 6H") and "The answer" in game.text


def test_back_returns_to_the_table_as_it_was_and_the_rivals_play_again(game):
    open_lesson(game, "deal")
    assert "step-back" not in game.controls
    mode, hands = game.table.mode, []
    for _ in range(4):
        hands.append(game.hand)
        game.wait_for_turn()
        exercise = mode.exercise
        follow_the_gestures(game, exercise)
        if mode.exercise is exercise:
            game.button("next")
    for step in (4, 3, 2, 1):
        game.button("step-back")
        assert f"Step {step} of" in game.text and game.hand == hands[step - 1]
        game.wait_for_turn()
        assert mode.exercise.gesture(game.live.view, game.state.groups) and not mode.is_solved


def test_one_who_knows_the_cards_skips_to_the_aim(game):
    open_lesson(game, "cards")
    assert "Loose" not in game.text
    game.button("I know the cards")
    assert game.table.mode.series.lesson.id == "aim" and not game.app.settings.lessons_done
    game.table.close()
    assert isinstance(game.scene, Learn)


def test_the_group_button_is_offered_in_any_step_that_asks_for_a_group(game):
    open_lesson(game, "groups")
    for card in ("4H", "5H", "6H"):
        game.click(game.spot(card))
    game.button("group-raised")
    assert game.table.mode.is_solved


@pytest.mark.parametrize("language", ["en", "ta"])
def test_all_the_lessons_fit_the_smallest_window(game, language):
    game.resize((960, 600))
    game.button("Learn")
    game.app.change_settings(language=language, lessons_done=("aim", "wrong"))
    assert not faults_in_large_text(game) and not list(faults(game))
    tiles = [game.control(f"lesson-{lesson.id}") for lesson in lessons()]
    assert all(game.app.canvas.area.contains(t.rect) for t in (*tiles, game.control("practice-3")))


def test_the_last_lesson_leads_into_a_match_that_introduces_arrange_and_hint(game, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)
    open_lesson(game, course()[-1].id)
    game.table.mode.series.step = len(game.table.mode.series.lesson.exercises) - 2
    game.button("next")
    game.button("Play a match")
    assert isinstance(game.mode, MatchMode) and game.table.names[1:] == ["Gopal", "Hema"]
    game.settle()
    game.wait_for_turn()
    assert "Press Arrange" in game.text
    game.button("arrange")
    assert "Press Hint" in game.text
    game.button("hint")
    assert game.state.advice and "Press Hint" not in game.text


def test_lessons_are_offered_on_the_first_launch_only(game):
    first_screen(game.app, Start())
    game.frame()
    game.button("English")
    game.button("No, teach me")
    assert "Step 1 of" in game.text
    first_screen(game.app, Start())
    game.frame()
    assert "free-play" in game.controls


@pytest.mark.parametrize("title", ["Arrange the hand", "Choose the discard"])
def test_a_puzzle_shows_its_answer_and_another_follows(game, title):
    game.button("Learn")
    game.button(title)
    first = game.table.mode.exercise
    game.button("show-me")
    assert "The answer" in game.text
    game.button("Next")
    assert game.table.mode.exercise != first and "next" not in game.controls


def test_a_step_about_groups_does_not_send_the_player_to_draw(game):
    game.button("Learn")
    game.button("Groups")
    game.drag(game.spot("4H"), game.table.layout.open.center)
    assert "No drawing or discarding is needed" in game.text


def test_the_title_leads_a_learner_on_to_the_next_lesson_and_then_to_the_tour(game):
    game.app.change_settings(lessons_done=("cards", "aim"))
    game.settle()
    assert (game.control("next").label, game.control("next").value) == ("Next lesson", "Groups")
    game.app.change_settings(lessons_done=tuple(lesson.id for lesson in course()))
    game.settle()
    assert game.control("next").label == "Start the Tour"
