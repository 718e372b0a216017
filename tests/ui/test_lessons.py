import pytest

from game.analysis.value.grading import Grade
from game.coach.advice import appraise
from game.coach.lessons import lessons
from game.coach.tasks import Choose, MakeGroup, MakeMove, move_key
from game.engine.groups import Kind
from game.engine.moves import legal_moves
from game.engine.solver import best_arrangement
from game.ui.launch import first_screen
from game.ui.screens.learn import Learn
from game.ui.table.intents import Regroup
from game.words.lessons import reply_text
from tools.screens import faults

JOKER_FOR = {"9S JS": "7D", "2C 2D": "JK", "JD KD": "JK"}


def make_group(game, task):
    wanted = task.holding.split()
    loose = [g.cards for g in game.state.as_grouped.groups if g.kind is Kind.LOOSE]
    costly = [card for group in loose for card in group if card.points(game.live.view.wild)]
    odd = next(card for card in costly if str(card) not in wanted)
    yield lambda: game.gather(wanted[0], odd)
    for _ in range(2):
        game.button("Undo")
    yield lambda: game.gather(*wanted, *JOKER_FOR.get(task.holding, "").split())


def make_move(game, task):
    game.wait_for_turn()
    view = game.live.view
    moves = sorted(legal_moves(view), key=lambda move: move_key(move) in task.right)
    assert appraise(view, moves[-1]).grade is not Grade.MISTAKE
    yield lambda: game.play(moves[0])
    assert game.live.view is view
    yield lambda: game.play(moves[-1])


def choose(game, task):
    labels = [str(choice.label) for choice in sorted(task.choices, key=lambda c: c.reply.right)]
    yield lambda: game.button(labels[0])
    yield lambda: game.button(labels[-1])


def point_at_flaw(game, _):
    groups = sorted(game.state.as_grouped.groups, key=lambda group: group.kind is Kind.LOOSE)
    assert "Loose" not in game.text
    yield lambda: game.click(game.spot(groups[0].cards[0]))
    yield lambda: game.click(game.spot(groups[-1].cards[0]))


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_by_mouse_with_a_wrong_try_before_each_right_one(game, lesson):
    game.button("Learn")
    game.button(str(lesson.title))
    table, solvers = game.table, {MakeGroup: make_group, MakeMove: make_move, Choose: choose}
    for task in lesson.tasks:
        assert table.task is task and not table.reply
        tries = solvers.get(type(task), point_at_flaw)(game, task)
        next(tries)()
        assert not table.reply.right and reply_text(table.reply).split()[-1] in game.text
        assert not list(faults(game))
        next(tries)()
        if task.praise:
            game.settle()
            assert not list(faults(game))
            game.button("Next")
        if task.shows_count:
            assert "every card counts (96, capped at 80)" in game.text
            game.button("Go on")
    assert isinstance(game.scene, Learn) and "Done" in game.text
    assert game.app.store.current is None


def test_lessons_are_offered_on_the_first_launch_only(game):
    first_screen(game.app, None, None, None)
    game.frame()
    game.button("Start the first lesson")
    assert "Step 1 of" in game.text
    first_screen(game.app, None, None, None)
    game.frame()
    assert "play" in game.controls


def test_puzzles_follow_one_another(game):
    game.button("Learn")
    game.button("Arrange the hand")
    first, view = game.table.task, game.live.view
    game.table.do(Regroup(best_arrangement(view.hand, view.wild).grouping))
    game.frame()
    game.button("Next")
    assert game.table.task != first and "next" not in game.controls


def test_a_step_about_groups_does_not_send_the_player_to_draw(game):
    game.button("Learn")
    game.button("Groups")
    game.drag(game.spot("4H"), game.table.layout.open.center)
    assert "No drawing or discarding is needed" in game.text
