"""A match in brief: all that the history list and the statistics need."""

from datetime import datetime

from msgspec import Struct

from game.engine.match import Result
from game.engine.record import Player
from game.engine.rules import Format, Rules
from game.engine.scoring import Ending
from game.storage.match_file import OpenMatch


class DealSummary(Struct, frozen=True, array_like=True, gc=False):
    """A scored deal that the person took part in."""

    ending: Ending
    points: tuple[int | None, ...]
    """By seat; None for a seat that was out."""
    helped: bool
    ended: int

    @property
    def won(self) -> bool:
        return self.ending in (Ending.DECLARED, Ending.LAST_IN)


class Summary(Struct, frozen=True, array_like=True, gc=False):
    id: str
    progress: tuple[bool, int]
    started: datetime
    number: int
    format: Format
    rules: Rules
    players: tuple[Player, ...]
    seat: int | None
    winner: int | None
    resumable: bool
    knocked_out: bool
    deals_played: int
    deals: tuple[DealSummary, ...]


def summarise(version: OpenMatch) -> Summary:
    saved, match = version
    record, seat, helped = saved.record, saved.record.person, set(saved.helped)
    deals = [
        _summarise_deal(match.results[place], seat, place in helped, ended)
        for place, ended in enumerate(saved.deal_times(len(match.results)))
        if seat is not None
    ]
    return Summary(
        id=saved.id,
        progress=version.progress,
        started=saved.started,
        number=record.number,
        format=record.format,
        rules=record.rules,
        players=record.players,
        seat=seat,
        winner=match.winner,
        resumable=version.can_continue,
        knocked_out=seat is not None and not match.still_in[seat] and seat not in match.offered,
        deals_played=len(match.results),
        deals=tuple(deal for deal in deals if deal),
    )


def _summarise_deal(result: Result, seat: int, helped: bool, ended: int) -> DealSummary | None:
    mine = result.scored_outcome(seat)
    if mine is None:
        return None
    points = tuple(outcome.points if outcome else None for outcome in result.deal.outcomes)
    return DealSummary(mine.ending, points, helped, ended)
