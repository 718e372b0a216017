from game.coach.lessons import lessons
from game.coach.staging import Stock
from game.coach.tasks import LowestCount, MakeGroup
from game.engine.groups import Kind, judge
from game.engine.rules import CLASSIC
from game.message import later
from game.words.lessons import reply_text

WILD = 7
PROMPT = later("Try.")


def reply_to(task, groups):
    return task.on_grouping((), judge(Stock().take_groups(groups), WILD, CLASSIC), WILD)


def test_a_group_must_be_of_the_kind_asked_for():
    task = MakeGroup(prompt=PROMPT, kind=Kind.PURE, holding="4H 5H 6H")
    assert reply_to(task, "4H 5H 6H").right
    assert reply_text(task.solved) == ""
    assert reply_to(task, "4H 5H 6H JK") is None
    assert reply_text(reply_to(task, "KS KD KC")) == (
        "K♠ K♦ K♣ is a set, but not the group asked for. Look for 4♥ 5♥ 6♥."
    )
    assert reply_text(reply_to(task, "4H 5H 6H KS")) == (
        "4♥ 5♥ 6♥ K♠ is no group: a group is all one suit or all one rank. Look for 4♥ 5♥ 6♥."
    )


def test_one_point_above_the_lowest_count_is_not_enough():
    task = LowestCount(prompt=PROMPT, least=2)
    assert reply_to(task, "4H 5H 6H | 9S 10S JS | 3C") is None
    solved = reply_to(task, "4H 5H 6H | 9S 10S JS | 2C")
    assert solved.right and reply_text(solved) == "2 points: no arrangement does better."


def test_a_question_has_one_right_choice_and_a_name_for_each():
    questions = [task.choices for lesson in lessons() for task in lesson.tasks if task.choices]
    assert questions
    for choices in questions:
        assert sum(choice.reply.right for choice in choices) == 1
        assert len({choice.name for choice in choices}) == len(choices)
