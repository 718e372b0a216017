"""The lesson on the closed joker of Home rules: how to earn sight of it, and why that matters."""

from functools import cache

from game.coach.practice import tasks
from game.coach.practice.exercises import Explanation, Lesson, MakeGroup, MakeMove, TablePart
from game.coach.practice.staging import ADA, LEARNER, Stage, Stock
from game.engine.cards import flatten
from game.engine.groups import Kind
from game.engine.rules import HOME
from game.message import later


def _staged_deal() -> Stage:
    stock = Stock(HOME)
    yours = stock.take_groups("4H 5H | 9S 10S QS | 2C 2D 2S | 9C 10C | 7D 7S KH")
    hers, table = stock.take("9D 10D JD"), stock.take("7C 6H")
    return Stage(stock.record((LEARNER, ADA), (flatten(yours), hers), table), yours)


@cache
def lesson() -> Lesson:
    exercises = (
        Explanation(
            stage=_staged_deal(),
            prompt=later(
                "In Home rules, the card beside the piles lies face down. It is the closed joker. "
                "Cards of its rank are jokers, but you do not know which rank that is."
            ),
            spots=(TablePart.WILD,),
        ),
        Explanation(
            prompt=later(
                "Make a pure sequence, and you may look at it. Ada has one: the eye on her picture "
                "shows that she has looked. She will not tell you."
            ),
            spots=(TablePart.PORTRAIT,),
        ),
        MakeMove(
            prompt=later("6♥ would give you a pure sequence."),
            task=tasks.TAKE_IT,
            right=("open",),
            is_guided=True,
            otherwise=later(
                "You cannot see what that card is. With 6♥ you are sure to get your look."
            ),
        ),
        MakeGroup(
            prompt=later("Now make the sequence."),
            task=tasks.add_to_group("6♥", "4♥ 5♥"),
            kind=Kind.PURE,
            example="4H 5H 6H",
            lit="4H 5H 6H",
            is_guided=True,
            praise=later("That is a pure sequence."),
        ),
        MakeMove(
            prompt=later("You see the closed joker only after your discard."),
            task=tasks.discard("K♥"),
            right=("discard KH",),
            is_guided=True,
            otherwise=later("K♥ joins nothing, and costs the most. Discard K♥."),
            praise=later("Sevens are jokers! Your two sevens now have their stars."),
        ),
        MakeGroup(
            prompt=later("Use one of them to fill a gap."),
            task=tasks.add_to_group("7♦", "9♠ 10♠ Q♠"),
            kind=Kind.IMPURE,
            example="9S 10S 7D QS",
            lit="9S 10S 7D QS",
            is_guided=True,
            praise=later("That is your second sequence."),
        ),
        Explanation(
            prompt=later(
                "Had Ada won before you saw, each seven would have cost you 7 points. So make the "
                "pure sequence quickly. To play this way, choose Home rules in New game."
            ),
            lit="7D 7S",
        ),
    )
    return Lesson("closed", later("The closed joker"), later("As families play it"), exercises)
