"""The replies of lessons and puzzles in words."""

from game.coach.replies import (
    AfterDiscard,
    CoachsChoice,
    GivesAway,
    LeastPoints,
    NoGroup,
    OtherGroup,
    Reply,
    SoundGroup,
    WrongDeclaration,
)
from game.engine.cards import Cards
from game.engine.groups import Flaw, Kind
from game.engine.rules import MAX_POINTS
from game.message import Message, later
from game.words.advice import hint_text
from game.words.cards import card_text, cards_text
from game.words.catalogue import say, say_count
from game.words.questions import what_is_missing

_OTHER_GROUP = {
    Kind.PURE: later("{cards} is a pure sequence, but not the group asked for."),
    Kind.IMPURE: later("{cards} is a sequence, but not the group asked for."),
    Kind.SET: later("{cards} is a set, but not the group asked for."),
}
_NO_GROUP = {
    Flaw.TOO_FEW: later("{cards} is no group: a group needs at least three cards."),
    Flaw.TWINS: later("{cards} is no group: the same card cannot stand twice in a group."),
    Flaw.SET_TOO_LONG: later("{cards} is no group: a set has at most four cards."),
    Flaw.WRAPS: later("{cards} is no group: a sequence cannot wrap round the ace."),
    Flaw.GAP: later("{cards} is no group: there is a gap that no joker fills."),
    Flaw.MIXED: later("{cards} is no group: a group is all one suit or all one rank."),
}
_SOUND_GROUP = {
    Kind.PURE: later("{cards} is a good pure sequence. Try another group."),
    Kind.IMPURE: later("{cards} is a good sequence. Try another group."),
    Kind.SET: later("{cards} is a good set. Try another group."),
}


def reply_text(reply: Reply) -> str:
    """Empty if the reply has nothing to say."""
    match reply.why:
        case Message() as message:
            return say(message)
        case OtherGroup(tried, wanted):
            return _look_again(_OTHER_GROUP[tried.kind], tried.cards, wanted)
        case NoGroup(cards, flaw, wanted):
            return _look_again(_NO_GROUP[flaw], cards, wanted)
        case SoundGroup(group):
            return say(_SOUND_GROUP[group.kind], cards=cards_text(group.cards))
        case WrongDeclaration(hand, wild):
            wrong = say("That would be wrong, and cost {cost}.", cost=MAX_POINTS)
            return f"{wrong} {what_is_missing(hand, wild)}"
        case LeastPoints(points) if reply.right:
            return say_count(
                "{count} point: no arrangement does better.",
                "{count} points: no arrangement does better.",
                points,
            )
        case LeastPoints(points):
            return say_count("The best is {count} point.", "The best is {count} points.", points)
        case AfterDiscard() as after:
            return _after_discard(after, reply.right)
        case GivesAway(loss):
            return say_count(
                "That gives away about {count} point. There is a better move.",
                "That gives away about {count} points. There is a better move.",
                round(loss),
            )
        case CoachsChoice(hint, names):
            return say("Good. The coach's choice: {advice}", advice=hint_text(hint, names))
        case None:
            return ""


def _look_again(found: Message, tried: Cards, wanted: Cards) -> str:
    look = say("Look for {cards}.", cards=cards_text(wanted))
    return f"{say(found, cards=cards_text(tried))} {look}"


def _after_discard(after: AfterDiscard, is_best: bool) -> str:
    outs = say_count("{count} unseen card", "{count} unseen cards", after.outs)
    if is_best:
        return say_count(
            "That leaves you {count} card from valid, with {outs} to help. No discard does better.",
            "That leaves you {count} cards from valid, with {outs} to help. "
            "No discard does better.",
            after.distance,
            outs=outs,
        )
    return say_count(
        "Without {card} you are {count} card from valid, with {outs} to help. "
        "Another discard does better.",
        "Without {card} you are {count} cards from valid, with {outs} to help. "
        "Another discard does better.",
        after.distance,
        card=card_text(after.card),
        outs=outs,
    )
