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


def outs_heading(plan: Plan) -> str:
    """The heading above the panel's near-groups, which says what the hand needs most."""
    has_a_run = any(near_group.is_run for near_group in plan.near_groups)
    if plan.needs is Lack.PURE_SEQUENCE:
        return say("Pure sequence first") if has_a_run else say("No draw makes a pure sequence yet")
    if plan.needs is Lack.SECOND_SEQUENCE and has_a_run:
        return say("Second sequence next")
    return say("To finish a group") if plan.near_groups else say("No group is one card short")
