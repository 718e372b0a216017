"""The text of the "Cards I need" panel, which lists the player's outs."""

from game.coach.values import Plan
from game.engine.groups import Lack
from game.words.cards import card_text
from game.words.catalogue import say


def outs_note(plan: Plan) -> str:
    """The line under the title of the "Cards I need" panel."""
    if plan.thrown is None:
        return say("A dot for each copy you could still get") if plan.distance else ""
    if plan.distance:
        return say("After you throw {card}", card=card_text(plan.thrown))
    return say("With {card} face down", card=card_text(plan.thrown))


def outs_heading(plan: Plan, unlisted: int) -> str:
    """The heading above the listed cards. There was no room for `unlisted` more outs."""
    if waits := plan.waits_to_list:
        if plan.needs is Lack.PURE_SEQUENCE:
            return say("Pure sequence first")
        is_second = plan.needs is Lack.SECOND_SEQUENCE and waits[0].is_run
        return say("Second sequence next") if is_second else say("To finish a group")
    if not plan.outs:
        return say("No card that would help is left to draw")
    if plan.distance == 1:
        more = say("Any of these wins, and {more} more", more=unlisted)
        return more if unlisted else say("Any of these wins")
    more = say("Any of these helps, and {more} more", more=unlisted)
    return more if unlisted else say("Any of these helps")
