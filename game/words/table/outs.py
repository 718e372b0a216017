"""The text of the "Cards I need" panel, which lists the player's outs."""

from game.coach.values import NeededCards, Plan
from game.engine.groups import Lack
from game.words.cards import card_text
from game.words.catalogue import say


def outs_note(plan: Plan) -> str:
    """The line under the title of the "Cards I need" panel."""
    if plan.thrown is None:
        return ""
    if plan.distance:
        return say("After you throw {card}", card=card_text(plan.thrown))
    return say("{card} is left over", card=card_text(plan.thrown))


def outs_headings(needed: NeededCards) -> tuple[str, str]:
    """The headings of the list's two parts."""
    plan = needed.plan
    if not (needed.first or needed.others):
        return say("No card that would help is left to draw") if plan.distance else "", ""
    first = say("Any of these wins")
    if plan.distance > 1:
        lacks_pure = plan.needs is Lack.PURE_SEQUENCE
        first = say("For a pure sequence") if lacks_pure else say("For a second sequence")
    if not needed.first:
        return "", say("Any of these helps")
    return first, say("Also good") if needed.others else ""
