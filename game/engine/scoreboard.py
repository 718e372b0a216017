"""What everyone at the table knows of a match: the finished deals, the scores and the places."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import compress
from operator import sub
from typing import TypeVar

from msgspec import Struct

from game.engine.cards import Cards
from game.engine.deal import Deal
from game.engine.rules import Format, Rules
from game.engine.scoring import Ending, Outcome
from game.engine.view import Phase

RankingKey = TypeVar("RankingKey", int, tuple[bool, int, int])


class Player(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    bot: str | None = None
    """The bot that plays this seat; None for a person."""
    portrait: int | None = None
    """A person's portrait, or None to use the one in the settings of whoever keeps the match."""


def people_among(players: Iterable[Player]) -> tuple[int, ...]:
    """The seats that people play."""
    return tuple(seat for seat, player in enumerate(players) if player.bot is None)


class Result(Struct, frozen=True):
    """A finished deal, with the scores and remaining seats after it, before anyone rejoined."""

    deal: Deal
    scores: tuple[int, ...]
    still_in: tuple[bool, ...] = ()
    rejoins: tuple[tuple[int, int], ...] = ()
    """Each seat that rejoined after this deal, and the score that it came back on."""

    @property
    def scores_before(self) -> tuple[int, ...]:
        return tuple(map(sub, self.scores, self.deal.score_changes))

    def scored_outcome(self, seat: int) -> Outcome | None:
        """The seat's outcome, or None if it sat the deal out or the deal was void."""
        outcome = self.deal.outcomes[seat]
        return outcome if outcome and outcome.ending is not Ending.VOID else None

    def is_out(self, seat: int) -> bool:
        """Whether the seat is out of the pool after this deal."""
        return self.deal.format.puts_out(self.scores[seat])


class NoRejoin(Enum):
    """Why a seat that is out of a pool may not come back."""

    NOT_ALLOWED = auto()
    ALREADY_USED = auto()
    SCORES_TOO_HIGH = auto()


class Scoreboard(Struct, frozen=True, kw_only=True):
    """A match without its deal in play, and so without any hidden card."""

    rules: Rules
    format: Format
    scores: tuple[int, ...]
    still_in: tuple[bool, ...]
    bots: tuple[str | None, ...] = ()
    """The built-in bot at each seat, or None for a person. Empty if the players are unknown."""
    phase: Phase = Phase.TOSS
    toss: Cards = ()
    first: int = 0
    """The seat that plays first in the current deal, or that did in the last one."""
    results: tuple[Result, ...] = ()
    rejoined: tuple[int, ...] = ()
    offered: tuple[int, ...] = ()
    """The seats that have yet to answer an offer to rejoin at `rejoin_score`."""
    rejoin_score: int | None = None

    @property
    def winner(self) -> int | None:
        return self.still_in.index(True) if self.phase is Phase.OVER else None

    @property
    def deals_scored(self) -> int:
        if not self.results:
            return 0
        last = self.results[-1].deal
        return last.number - (last.winner is None)

    @property
    def highest_score_still_in(self) -> int:
        return max(compress(self.scores, self.still_in))

    def changes_for(self, seat: int) -> tuple[int, ...]:
        """What each deal that was not void did to a seat's score."""
        deals = (result.deal for result in self.results)
        return tuple(deal.score_changes[seat] for deal in deals if deal.winner is not None)

    def is_knocked_out(self, seat: int) -> bool:
        """Whether the seat is out of the match, with no offer to rejoin."""
        return not self.still_in[seat] and seat not in self.offered

    def why_no_rejoin(self, seat: int) -> NoRejoin | None:
        """Why a seat that the last deal put out may not rejoin, or None if it may."""
        if not (self.rules.rejoining and self.format.limit) or self.winner is not None:
            return NoRejoin.NOT_ALLOWED
        if seat in self.rejoined:
            return NoRejoin.ALREADY_USED
        is_open, _ = self.rules.rejoin_terms(self.format, self.highest_score_still_in)
        return None if is_open else NoRejoin.SCORES_TOO_HIGH

    def is_over(self, length: int = 0) -> bool:
        """Whether the match has a winner, or has had `length` deals. A length of 0 is no limit."""
        return self.winner is not None or 0 < length <= self.deals_scored

    def final_winner(self, length: int = 0) -> int | None:
        """The winning seat; None until the match is over, or if `length` ends it in a tie."""
        return self.sole_leader if self.is_over(length) else None

    def final_place(self, seat: int, length: int = 0) -> int:
        """The seat's finishing place. Only a sole winner is first: tied leaders are second."""
        return 1 if seat == self.final_winner(length) else max(self.place_of(seat), 2)

    @property
    def standings(self) -> list[int]:
        """The seats from first to last."""
        return sorted(range(len(self.scores)), key=self._ranking_key, reverse=True)

    def place_of(self, seat: int) -> int:
        """A seat's place, from 1. Seats that lasted as long and have the same score share it."""
        return place_among(self._ranking_key(seat), map(self._ranking_key, range(len(self.scores))))

    @property
    def sole_leader(self) -> int | None:
        """The winner, or the seat that is ahead; None if the lead is shared."""
        first, second, *_ = self.standings
        return first if self.place_of(second) > 1 else None

    def _ranking_key(self, seat: int) -> tuple[bool, int, int]:
        """A sort key, greater for a better seat. Staying in longer matters more than score."""
        deals = sum(result.deal.outcomes[seat] is not None for result in self.results)
        score = self.scores[seat]
        return self.still_in[seat], deals, -score if self.format.limit else score


def place_among(own: RankingKey, others: Iterable[RankingKey]) -> int:
    """The place, from 1, of a result where more is better. A tie shares the better place."""
    return 1 + sum(other > own for other in others)
