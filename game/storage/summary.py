"""A match's summary: all that the history list, statistics, stars and trophies need."""

from datetime import datetime

from msgspec import Struct

from game.engine.groups import Lack
from game.engine.rules import Format, Rules
from game.engine.scoreboard import Player, Result
from game.engine.scoring import Ending
from game.engine.view import turns_taken
from game.hand.shown_hands import wins_with_a_tanala
from game.storage.match_kinds import MatchKind
from game.storage.rival_ratings import ratings_by_seat
from game.storage.saved_match import Entrant, OpenMatch, entrant_of

_HAND_SHOWN = (Ending.COUNTED, Ending.WRONG)


class DealSummary(Struct, frozen=True, array_like=True, gc=False):
    """The facts of one scored deal that the human player took part in."""

    ending: Ending
    points: tuple[int | None, ...]
    """The points that each seat paid, or None for a seat that was not dealt in."""
    helped: bool
    ended: int
    score_before: int
    turns: int
    held_a_joker: bool
    won_with_a_tanala: bool
    showed_no_pure: bool
    """Whether the player had a turn and still ended by showing no pure sequence."""
    saw_first: bool
    """Whether the player saw the closed joker, and no other seat saw it sooner."""

    @property
    def declared(self) -> bool:
        return self.ending is Ending.DECLARED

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
    """The seat of a person who is alone among bots. No other match counts for any progress."""
    winner: int | None
    resumable: bool
    knocked_out: bool
    deals_played: int
    deals: tuple[DealSummary, ...]
    kind: MatchKind
    is_over: bool
    place: int
    """The keeper's finishing place, or 0 if only bots played. Only a winner is 1."""
    net: int
    """The keeper's score less the score that they started on."""
    was_helped: bool
    last_played: int
    rival_nets: tuple[int, ...]
    """Each character's net points on the same cards in a daily deal; otherwise empty."""
    unaided: bool
    ratings: tuple[int | None, ...]
    """The rating that each seat counts with, or None for a seat that is no character."""
    shows_number: bool
    friends: tuple[Entrant, ...]
    """The result of each friend who has played the same cards."""

    @property
    def friend_nets(self) -> tuple[int, ...]:
        return tuple(sum(friend.nets) for friend in self.friends)

    @property
    def won(self) -> bool:
        return self.winner is not None and self.winner == self.seat


def summarise(version: OpenMatch) -> Summary:
    saved, match = version
    record, helped = saved.record, set(saved.helped)
    people, keeper = record.people, record.keeper
    seat = keeper if len(people) == 1 else None
    times, rivals = saved.deal_times(len(match.results)), saved.daily_rivals
    deals = [
        _summarise_deal(match.results[index], seat, index in helped, ended)
        for index, ended in enumerate(times)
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
        winner=match.final_winner(saved.length),
        resumable=version.can_continue,
        knocked_out=version.is_knocked_out,
        deals_played=len(match.results),
        deals=tuple(deal for deal in deals if deal),
        kind=saved.kind,
        is_over=version.is_over,
        place=match.final_place(keeper, saved.length) if people else 0,
        net=match.scores[keeper] - record.format.starting_score if people else 0,
        was_helped=bool(helped),
        last_played=max((int(saved.started.timestamp()), *times)),
        rival_nets=tuple(sum(each.nets) for each in rivals.entrants) if rivals else (),
        unaided=saved.unaided,
        ratings=ratings_by_seat(record.players, saved.ratings),
        shows_number=version.shows_number,
        friends=tuple(map(entrant_of, saved.friends)),
    )


def _summarise_deal(result: Result, seat: int, helped: bool, ended: int) -> DealSummary | None:
    own = result.scored_outcome(seat)
    if own is None:
        return None
    deal, hand = result.deal, own.hand
    turns = turns_taken(deal.events, seat)
    return DealSummary(
        ending=own.ending,
        points=tuple(outcome.points if outcome else None for outcome in deal.outcomes),
        helped=helped,
        ended=ended,
        score_before=result.scores_before[seat],
        turns=turns,
        held_a_joker=any(card.is_joker(deal.wild) for card in deal.hands[seat]),
        won_with_a_tanala=wins_with_a_tanala(own, deal.rules),
        showed_no_pure=turns > 0 and own.ending in _HAND_SHOWN and Lack.PURE_SEQUENCE in hand.lacks,
        saw_first=seat in deal.seen[: deal.seen_as_dealt or 1],
    )
