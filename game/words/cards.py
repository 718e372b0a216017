"""The names and labels of cards and groups."""

from collections.abc import Iterable

from game.engine.cards import Card, Wild
from game.engine.groups import Flaw, Group, Kind, Lack, is_triplet
from game.engine.notation import card_name
from game.engine.rules import Rules
from game.message import later
from game.words.catalogue import say

_WILD_RANK_LABELS = (
    later("Aces wild"),
    later("Twos wild"),
    later("Threes wild"),
    later("Fours wild"),
    later("Fives wild"),
    later("Sixes wild"),
    later("Sevens wild"),
    later("Eights wild"),
    later("Nines wild"),
    later("Tens wild"),
    later("Jacks wild"),
    later("Queens wild"),
    later("Kings wild"),
)

KIND_NAMES = {
    Kind.PURE: later("Pure sequence"),
    Kind.IMPURE: later("Sequence"),
    Kind.SET: later("Set"),
    Kind.LOOSE: later("Loose"),
}
_HOVER_LABELS = {
    Kind.PURE: later("Makes a pure sequence"),
    Kind.IMPURE: later("Makes a sequence"),
    Kind.SET: later("Makes a set"),
}
NEEDS = {
    Lack.PURE_SEQUENCE: later("needs a pure sequence"),
    Lack.SECOND_SEQUENCE: later("needs a second sequence"),
    Lack.ALL_GROUPED: later("needs every card in a group"),
}
FLAWS = {
    Flaw.TOO_FEW: later("a group needs at least three cards"),
    Flaw.TWINS: later("the same card cannot stand twice in a group"),
    Flaw.SET_TOO_LONG: later("a set has at most four cards"),
    Flaw.WRAPS: later("a sequence cannot wrap round the ace"),
    Flaw.GAP: later("there is a gap that no joker fills"),
    Flaw.MIXED: later("a group is all one suit or all one rank"),
}


def card_text(card: Card) -> str:
    name = card_name(card)
    return name if isinstance(name, str) else say(name)


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def wild_text(wild: Wild) -> str:
    return say("Closed joker") if wild is None else say(_WILD_RANK_LABELS[wild - 1])


def group_label(group: Group, brief: bool = False) -> str:
    name = say("Tanala") if _is_tanala(group) else say(KIND_NAMES[group.kind])
    if group.points or group.kind is Kind.LOOSE:
        return str(group.points) if brief else f"{name} · {group.points}"
    return say("Pure") if brief and group.kind is Kind.PURE and not _is_tanala(group) else name


def groups_text(groups: Iterable[Group]) -> str:
    return "; ".join(f"{group_label(each)}: {cards_text(each.cards)}" for each in groups)


def needs_text(group: Group, rules: Rules) -> str:
    """The words under the label of a finished group that does not count yet."""
    if group.waits_for is Lack.SECOND_SEQUENCE:
        return say(NEEDS[Lack.SECOND_SEQUENCE])
    needs_two = group.kind is Kind.SET and rules.sets_wait
    return say("needs two sequences") if needs_two else say(NEEDS[Lack.PURE_SEQUENCE])


def until_text(group: Group, rules: Rules) -> str:
    """The end of a sentence that says how long such a group costs its points."""
    if group.waits_for is Lack.SECOND_SEQUENCE:
        return say("until a second sequence")
    needs_two = group.kind is Kind.SET and rules.sets_wait
    return say("until two sequences") if needs_two else say("until a pure sequence")


def becomes_label(group: Group) -> str:
    """The label for the group that dragged cards would make if they were let go here."""
    if group.kind is Kind.LOOSE:
        return group_label(group)
    return say("Makes a tanala") if _is_tanala(group) else say(_HOVER_LABELS[group.kind])


def _is_tanala(group: Group) -> bool:
    return group.kind is Kind.PURE and is_triplet(group.cards)
