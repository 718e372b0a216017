"""Works out the score, mood and badges to show at a seat, as far as the showdown has revealed."""

from itertools import islice
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.view import Did, Event, Status, View
from game.ui.kit.canvas import Mood
from game.ui.table.moments import Showdown
from game.ui.table.state import TableState

HEAVY_LOSS = 30


class SeatDisplay(NamedTuple):
    score: int
    mood: Mood | None
    is_moving: bool = False
    change: int | None = None
    """How much this deal changes the score, as far as the showdown has counted it."""
    is_out: bool = False
    is_back_in: bool = False
    has_seen_joker: bool = False
    """Whether the seat has seen the closed joker."""
    has_declared: bool = False


def seat_display(state: TableState, seat: int) -> SeatDisplay:
    view, status = state.view, state.view.statuses[seat]
    has_declared = seat != view.seat and view.events[-1:] == (Event(seat, Did.DECLARED),)
    if state.showdown and status is not Status.ABSENT:
        display = _after_the_deal(state.showdown, seat, view.scores[seat], status)
        return display._replace(has_declared=has_declared)
    if status is not Status.PLAYING:
        return SeatDisplay(view.scores[seat], "out", is_out=status is Status.ABSENT)
    if has_declared:
        return SeatDisplay(view.scores[seat], "pleased", has_declared=True)
    moving = state.mover == seat and not state.opening
    mood: Mood | None = "thinking" if moving else None
    if state.effects.mood and state.effects.mood[0] == seat:
        mood = state.effects.mood[1]
    seen = seat in view.seen and not state.opening
    return SeatDisplay(view.scores[seat], mood, moving, has_seen_joker=seen)


def _after_the_deal(showdown: Showdown, seat: int, score_now: int, status: Status) -> SeatDisplay:
    result, deal = showdown.result, showdown.result.deal
    counted = showdown.changes[seat] * showdown.count_progress
    change = round(counted) if showdown.count_progress else None
    if showdown.is_over and score_now != result.scores[seat]:
        return SeatDisplay(score_now, None, change=change, is_back_in=True)
    out = showdown.total_progress == 1 and result.is_out(seat)
    mood: Mood | None = None
    if out or status is not Status.PLAYING:
        mood = "out"
    elif seat == deal.winner:
        mood = "pleased"
    elif abs(counted) >= HEAVY_LOSS:
        mood = "dismayed"
    seen = seat in deal.seen and not out
    return SeatDisplay(showdown.score(seat), mood, change=change, is_out=out, has_seen_joker=seen)


def thrown_and_held(view: View, seat: int) -> tuple[Cards, Cards]:
    """The seat's last discard, if it has made one, and the open cards that it took and kept."""
    discards = (e for e in reversed(view.events) if e.seat == seat and e.did is Did.DISCARDED)
    thrown = tuple(event.card for event in islice(discards, 1) if event.card)
    return thrown, view.still_held(seat)
