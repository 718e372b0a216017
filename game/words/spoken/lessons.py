"""The keys that do what a lesson asks, for a player who cannot drag or click."""

from game.coach.practice.clicking import GroupByClicks, PickCard, SortHand
from game.coach.practice.exercises import (
    Exercise,
    LowestCount,
    MakeGroup,
    MakeMove,
    PointAtFlaw,
)
from game.engine.view import Phase, View
from game.words.catalogue import say


def keys_for(exercise: Exercise, view: View) -> str:
    """The keys for this kind of exercise. They give no part of its answer away."""
    if exercise.choices:
        answers = "; ".join(say(choice.label) for choice in exercise.choices)
        return say("Answers: {answers}. Tab goes to the next, and Enter gives it.", answers=answers)
    match exercise:
        case GroupByClicks():
            return ""  # Its task names the keys.
        case PickCard() | PointAtFlaw():
            return say("By keys: go to the card with left and right, then press Space.")
        case SortHand():
            return say("By keys: press S.")
        case MakeGroup() | LowestCount():
            return say(
                "By keys: go to a card with the arrows. Then press a group's number to send it "
                "there, or G for a new group."
            )
        case MakeMove() if "drop" in exercise.buttons(view):
            return say("By keys: O takes the open card, C draws from the deck, and X drops.")
        case MakeMove() if view.phase is Phase.DRAW:
            return say("By keys: O takes the open card, and C draws from the deck.")
        case MakeMove():
            return say("By keys: go to the card with the arrows. D discards it, and F declares.")
    return ""
