"""What one seat knows. No hidden card can be reached from here."""

from enum import StrEnum

from msgspec import Struct

from game.engine.cards import Card, Cards, Wild, wild_rank
from game.engine.rules import MAX_POINTS, Format, Rules


class Phase(StrEnum):
    TOSS = "toss"
    DEAL = "deal"
    DRAW = "draw"
    DISCARD = "discard"
    RESHUFFLE = "reshuffle"
    DECLARE = "declare"
    """Someone has declared, and the losers show their hands."""
    REJOIN = "rejoin"
    OVER = "over"


IN_PLAY = Phase.DRAW, Phase.DISCARD, Phase.RESHUFFLE


class Status(StrEnum):
    """Whether a seat is still playing the deal, and if not, why."""

    PLAYING = "playing"
    DROPPED = "dropped"
    WRONG = "wrong"  # The seat left the deal by declaring an invalid hand.
    ABSENT = "absent"  # The seat is out of the match, and was dealt no cards.


class Did(StrEnum):
    DREW = "drew"  # The card came from the closed deck.
    TOOK = "took"  # The card came from the open pile.
    DISCARDED = "discarded"
    DROPPED = "dropped"
    DECLARED = "declared"
    DECLARED_WRONGLY = "declared_wrongly"
    RESHUFFLED = "reshuffled"


class Event(Struct, frozen=True):
    """An action that every seat saw. `card` is the one taken from or put on the open pile."""

    seat: int
    did: Did
    card: Card | None = None


class View(Struct, frozen=True, kw_only=True):
    rules: Rules
    format: Format
    seat: int
    hand: Cards
    drawn: Card | None
    """The card this seat has just drawn, while it holds fourteen."""
    turned: Card | None
    """The card that made its rank wild; None for a seat that has not seen the closed joker."""
    open_pile: Cards
    """The discards, with the top card last."""
    closed_count: int
    phase: Phase
    turn: int
    """The seat to move."""
    turns: int
    """The number of turns finished in this deal, by all players together."""
    statuses: tuple[Status, ...]
    events: tuple[Event, ...]
    scores: tuple[int, ...]
    """Each seat's score: penalty points in a pool, net winnings in Points, chips in Deals."""
    deal_number: int
    rejoin_score: int | None = None
    rejoined: tuple[int, ...] = ()
    bots: tuple[str | None, ...] = ()
    """The built-in bot at each seat, or None for a person. Empty if the players are unknown."""
    seen: tuple[int, ...] = ()
    """The seats that have seen the closed joker."""

    def bot_at(self, seat: int) -> str | None:
        return self.bots[seat] if self.bots else None

    @property
    def wild(self) -> Wild:
        return None if self.turned is None else wild_rank(self.turned)

    @property
    def open_wild(self) -> Wild:
        """The wild rank if it is public, or None under the closed-joker rule."""
        return None if self.rules.closed_joker else self.wild

    def has_yet_to_see(self, seat: int) -> bool:
        return self.rules.closed_joker and seat not in self.seen

    @property
    def just_taken(self) -> Card | None:
        """The drawn card, if it came from the open pile."""
        return self.drawn if self.drawn and self.events[-1].did is Did.TOOK else None

    @property
    def drop_cost(self) -> int:
        return self.rules.drop_cost(self.format, has_drawn(self.events, self.seat))

    @property
    def drop_puts_out(self) -> bool:
        return self.format.puts_out(self.scores[self.seat] + self.drop_cost)

    @property
    def drop_saves_nothing(self) -> bool:
        """Whether a drop is as bad as the worst that playing on could bring."""
        return self.drop_puts_out or self.drop_cost == MAX_POINTS

    def penalty_paid_by(self, seat: int) -> int | None:
        """The points a seat pays for its drop or wrong declaration; None if it made neither."""
        if self.statuses[seat] is Status.DROPPED:
            return self.rules.drop_cost(self.format, has_drawn(self.events, seat))
        return MAX_POINTS if self.statuses[seat] is Status.WRONG else None

    def still_held(self, seat: int) -> Cards:
        """The cards that a seat took from the open pile and has not thrown since.

        Throwing a card's twin counts as throwing it, since nobody could tell the two apart.
        """
        held: list[Card] = []
        for event in self.events:
            if event.seat == seat and event.card:
                if event.did is Did.TOOK:
                    held.append(event.card)
                elif alike := [card for card in held if card.face == event.card.face]:
                    held.remove(alike[0])
        return tuple(held)


def has_drawn(events: tuple[Event, ...], seat: int) -> bool:
    return any(event.seat == seat and event.did in (Did.DREW, Did.TOOK) for event in events)


def turns_taken(events: tuple[Event, ...], seat: int) -> int:
    """How many cards the seat has drawn, from either pile."""
    return sum(event.seat == seat and event.did in (Did.DREW, Did.TOOK) for event in events)
