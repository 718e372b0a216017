"""Cards, groups and hands in words."""

from collections.abc import Iterable

from game.engine.cards import RANK_NAMES, Card
from game.engine.groups import Flaw, Group, Kind, Lack

SUIT_SYMBOLS = "♠♥♣♦"
_PLURALS = "Aces Twos Threes Fours Fives Sixes Sevens Eights Nines Tens Jacks Queens Kings"

KIND_NAMES = {
    Kind.PURE: "Pure sequence",
    Kind.IMPURE: "Sequence",
    Kind.SET: "Set",
    Kind.LOOSE: "Loose",
}
NEEDS = {
    Lack.PURE_SEQUENCE: "needs a pure sequence",
    Lack.SECOND_SEQUENCE: "needs a second sequence",
    Lack.ALL_GROUPED: "needs every card in a group",
}
FLAWS = {
    Flaw.TOO_FEW: "a group needs at least three cards",
    Flaw.TWINS: "the same card cannot stand twice in a group",
    Flaw.SET_TOO_LONG: "a set has at most four cards",
    Flaw.WRAPS: "a sequence cannot wrap round the ace",
    Flaw.GAP: "there is a gap that no joker fills",
    Flaw.MIXED: "a group is all one suit or all one rank",
}


def card_text(card: Card) -> str:
    return RANK_NAMES[card.rank] + SUIT_SYMBOLS[card.suit] if card.rank else "Joker"


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def wild_text(wild: int) -> str:
    return f"{_PLURALS.split()[wild - 1]} wild"


def group_label(group: Group, brief: bool = False) -> str:
    name = KIND_NAMES[group.kind]
    if group.points or group.kind is Kind.LOOSE:
        return str(group.points) if brief else f"{name} · {group.points}"
    return name.split()[0] if brief else name


def becomes_label(group: Group) -> str:
    """What a zone says while cards hover over it."""
    if group.kind is Kind.LOOSE:
        return group_label(group)
    return f"Makes a {KIND_NAMES[group.kind].lower()}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
