"""Everything that can move a match forward. The tags and field names are those of a saved match."""

from enum import StrEnum

from msgspec import Struct

from game.engine.cards import Card, Cards, Grouping


class Pile(StrEnum):
    CLOSED = "closed"
    OPEN = "open"


class _Action(
    Struct,
    frozen=True,
    tag_field="do",
    tag=str.lower,
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    pass


class Draw(_Action, frozen=True):
    pile: Pile


class Discard(_Action, frozen=True):
    card: Card


class Declare(_Action, frozen=True):
    """Put `card` face down. `groups` holds the other thirteen when hands are judged as grouped."""

    card: Card
    groups: Grouping = ()


class Drop(_Action, frozen=True):
    pass


class Show(_Action, frozen=True):
    """A loser lays down their groups. It is needed only when hands are judged as grouped."""

    groups: Grouping


class Rejoin(_Action, frozen=True):
    accept: bool


class Toss(_Action, frozen=True):
    """The dealer gives each seat a different card, and the highest plays first."""

    cards: Cards


class Shuffle(_Action, frozen=True):
    """The dealer shuffles for a new deal. `cards` is the whole pack, top card first."""

    cards: Cards


class Reshuffle(_Action, frozen=True):
    """The open pile, less its top card, becomes the closed deck: `cards`, top card first."""

    cards: Cards


Move = Draw | Discard | Declare | Drop | Show | Rejoin
"""An action that a player chooses."""
Chance = Toss | Shuffle | Reshuffle
"""A random action, which the dealer takes."""
Action = Move | Chance
