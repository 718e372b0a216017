import pytest

from game.analysis.distance import distance
from game.analysis.value.grading import Grade
from game.coach.advice import appraise
from game.coach.mistakes import past_mistake
from game.coach.puzzles import arrange_puzzle, discard_puzzle
from game.engine.actions import Discard
from game.engine.cards import without
from game.engine.groups import judge
from game.engine.match import view_of
from game.engine.moves import legal_moves
from game.engine.record import replay
from game.engine.solver import best_arrangement
from game.storage.match_file import SavedMatch, write_match
from game.words.lessons import reply_text
from tools.matches import new_record, played_until


def view_in(task):
    return view_of(replay(task.stage.record), task.stage.seat)


@pytest.mark.parametrize("seed", range(8))
def test_an_arrange_puzzle_takes_any_best_grouping_and_does_not_start_solved(seed):
    task = arrange_puzzle(seed)
    view = view_in(task)

    def reply(groups):
        return task.on_grouping((), judge(groups, view.wild, view.rules), view.wild)

    best = best_arrangement(view.hand, view.wild).grouping
    assert reply(task.stage.groups) is None
    assert reply(best).right and reply([group[::-1] for group in reversed(best)]).right


def test_a_discard_puzzle_takes_every_equally_good_card_and_no_other():
    ties = 0
    for task in map(discard_puzzle, range(12)):
        view = view_in(task)
        after = {
            card: distance(without(view.hand, card), view.wild, view.rules) for card in view.hand
        }
        replies = {card: task.on_move(view, Discard(card)) for card in view.hand}
        right = [card for card in view.hand if replies[card].right]
        assert right and {after[card] for card in right} == {min(after.values())}
        best_standing = reply_text(task.solved).split("you ")[1].split(".")[0]
        assert not any(
            best_standing in reply_text(reply) for reply in replies.values() if not reply.right
        )
        closest = [
            reply.why.outs
            for reply in replies.values()
            if reply.why.distance == min(after.values())
        ]
        assert task.solution.outs == max(closest)
        ties += len({card.face for card in right}) > 1
    assert ties


def test_a_past_mistake_is_served_again_and_the_same_move_is_refused(home):
    assert past_mistake(home, 0) is None
    record = played_until(new_record(3), lambda match: len(match.results) == 2, "beginner")
    write_match(home / "current.json", SavedMatch(record=record))
    task = past_mistake(home, 0)
    view, played = view_in(task), record.actions[len(task.stage.record.actions)]
    assert not task.on_move(view, played).right
    assert appraise(view, played).grade is Grade.MISTAKE
    for move in legal_moves(view):
        good = appraise(view, move).grade in (Grade.BEST, Grade.FINE)
        assert task.on_move(view, move).right == good
