"""The replies of lessons and puzzles in words."""

from collections.abc import Sequence

from game.coach.practice import replies
from game.engine.groups import Flaw, Kind
from game.engine.rules import MAX_POINTS
from game.message import Message, later
from game.words.cards import card_text, cards_text
from game.words.catalogue import say, say_count, sentences
from game.words.coach.advice import reasons_text
from game.words.lacks import lack_as_laid

_OTHER_GROUP = {
    Kind.PURE: later("{cards} is a pure sequence, but not the group asked for."),
    Kind.IMPURE: later("{cards} is a sequence with a joker, but not the group asked for."),
    Kind.SET: later("{cards} is a set, but not the group asked for."),
}
_NO_GROUP = {
    Flaw.TOO_FEW: later("{cards} is no group: a group needs at least three cards."),
    Flaw.TWINS: later("{cards} is no group: the same card cannot stand twice in a group."),
    Flaw.SET_TOO_LONG: later("{cards} is no group: a set has at most four cards."),
    Flaw.WRAPS: later("{cards} is no group: a sequence cannot wrap round the ace."),
    Flaw.GAP: later("{cards} is no group: there is a gap that no joker fills."),
    Flaw.MIXED: later("{cards} is no group: a group is one suit in a row, or all one rank."),
}
_SOUND_GROUP = {
    Kind.PURE: later("{cards} is a good pure sequence. Try another group."),
    Kind.IMPURE: later("{cards} is a good sequence. Try another group."),
    Kind.SET: later("{cards} is a good set. Try another group."),
}


def reply_text(reply: replies.Reply, names: Sequence[str]) -> str:
    """The text of an exercise's reply, or "" if it has nothing to say."""
    match reply.why:
        case Message() as message:
            return say(message)
        case replies.OtherGroup(tried):
            return _with_undo_tip(say(_OTHER_GROUP[tried.kind], cards=cards_text(tried.cards)))
        case replies.NoGroup(cards, flaw):
            return _with_undo_tip(say(_NO_GROUP[flaw], cards=cards_text(cards)))
        case replies.CardsApart(card, other):
            return say(
                "{card} and {other} lie apart. Put them together.",
                card=card_text(card),
                other=card_text(other),
            )
        case replies.NotTheFlawedGroup(group):
            return say(_SOUND_GROUP[group.kind], cards=cards_text(group.cards))
        case replies.WrongDeclaration(hand):
            wrong = say("That would be wrong, and cost {cost}.", cost=MAX_POINTS)
            return sentences(wrong, lack_as_laid(hand))
        case replies.PointsLeft(points) if reply.right:
            return say_count(
                "{count} point: no grouping does better.",
                "{count} points: no grouping does better.",
                points,
            )
        case replies.PointsLeft(points):
            return say_count(
                "That leaves {count} point. It can go lower.",
                "That leaves {count} points. It can go lower.",
                points,
            )
        case replies.CoachReasons(reasons, view):
            return reasons_text(reasons, view, names)
        case None:
            return ""


def _with_undo_tip(what_is_wrong: str) -> str:
    return sentences(what_is_wrong, say("Undo takes a move back."))
