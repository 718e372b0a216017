"""The trophies that can be worked out from match summaries. The coach awards "flawless"."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.bots.cast import CHARACTERS
from game.engine.rules import MAX_PLAYERS
from game.progress.contest import contest_place
from game.progress.daily import counted_attempts, streak_to
from game.progress.tour.stops import ROUNDS
from game.storage.match_kinds import TourMatch
from game.storage.summary import Summary

QUICK_TURNS, SWEEP_DEALS, LONG_STREAK, FLAWLESS_TURNS = 3, 3, 7, 5


class EarnedTrophy(NamedTuple):
    match_id: str
    when: int
    """When the match that earned the trophy was last played, in Unix seconds."""


class WonTrophies(NamedTuple):
    trophies: dict[str, EarnedTrophy]
    """The trophies won, by id. The trophy for beating a character has that character's id."""
    unread: int


def _won_from_near_limit(match: Summary) -> bool:
    """Whether the player won a pool after coming so near the limit that a drop meant going out."""
    scores = (deal.score_before for deal in match.deals)
    return match.won and any(match.rules.first_drop_puts_out(match.format, each) for each in scores)


_TROPHY_TESTS: dict[str, Callable[[Summary], bool]] = {
    "first-win": lambda match: match.won,
    "no-joker": lambda match: any(deal.declared and not deal.held_a_joker for deal in match.deals),
    "quick": lambda match: any(deal.declared and deal.turns <= QUICK_TURNS for deal in match.deals),
    "tanala": lambda match: any(deal.won_with_a_tanala for deal in match.deals),
    "edge": _won_from_near_limit,
    "full-table": lambda match: match.won and len(match.players) == MAX_PLAYERS,
    "clean-sweep": lambda match: (
        match.won and len(match.deals) >= SWEEP_DEALS and all(deal.won for deal in match.deals)
    ),
    "champion": lambda match: match.won and match.kind == TourMatch(ROUNDS[-1].id),
    "unaided": lambda match: match.won and match.unaided,
}
TROPHIES = (*CHARACTERS, *_TROPHY_TESTS, "flawless", "daily-first", "streak")


def trophies_in(oldest_first: Sequence[Summary]) -> dict[str, EarnedTrophy]:
    matches = [match for match in oldest_first if match.seat is not None]
    earned = {name: next(filter(test, matches), None) for name, test in _TROPHY_TESTS.items()}
    for match in reversed([match for match in matches if match.won]):
        earned |= {player.bot: match for player in match.players if player.bot in CHARACTERS}
    days = counted_attempts(matches)
    earned["daily-first"] = next((m for m in days.values() if contest_place(m) == 1), None)
    earned["streak"] = next((m for d, m in days.items() if streak_to(d, days) >= LONG_STREAK), None)
    return {
        name: EarnedTrophy(match.id, match.last_played) for name, match in earned.items() if match
    }
