"""When the characters speak. It depends on public events alone, so a remark gives nothing away."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.engine.deal import Deal
from game.engine.match import Match
from game.engine.view import Did, Event, Status, has_drawn

EARLY_TURNS = 3
"""A declaration is early to a character who has had no more than this many turns."""


class RemarkTopic(Enum):
    I_TOOK = auto()
    I_DROPPED = auto()
    I_DECLARED = auto()
    I_LEAD = auto()
    I_AM_NEARLY_OUT = auto()
    THEY_TOOK_MINE = auto()
    THEY_THREW_A_JOKER = auto()
    THEY_DROPPED = auto()
    THEY_ERRED = auto()
    THEY_DECLARED = auto()
    THEY_DECLARED_EARLY = auto()
    THEY_DECLARED_WITHOUT_ME = auto()


REMARK_CHANCES = dict.fromkeys(RemarkTopic, 0.5) | {
    RemarkTopic.I_TOOK: 0.12,
    RemarkTopic.THEY_TOOK_MINE: 0.25,
    RemarkTopic.THEY_DROPPED: 0.2,
    RemarkTopic.THEY_DECLARED: 0.2,
    RemarkTopic.THEY_DECLARED_WITHOUT_ME: 0.25,
}
_TOPIC_OF_OWN_MOVE = {
    Did.TOOK: RemarkTopic.I_TOOK,
    Did.DROPPED: RemarkTopic.I_DROPPED,
    Did.DECLARED: RemarkTopic.I_DECLARED,
}
_TOPIC_OF_RIVAL_MOVE = {
    Did.DROPPED: RemarkTopic.THEY_DROPPED,
    Did.DECLARED_WRONGLY: RemarkTopic.THEY_ERRED,
}


class Remark(NamedTuple):
    seat: int
    topic: RemarkTopic
    times_before: int
    """How often this seat has spoken on this topic in the match."""
    first_line: int = 0
    """An offset into the character's lines, so that matches do not all open with the same one."""


class Banter:
    """Picks the characters' remarks. It replays a resumed match, so that nothing is said twice."""

    def __init__(self, number: int, match: Match) -> None:
        self._rng, self._times_spoken = Random(number), Counter[tuple[int, RemarkTopic]]()
        self._bots, self._events_heard, self._number = match.bots, 0, number
        for result in match.results:
            self.begin_deal()
            self._hear(result.deal, result.scores_before)
        if match.deal and not (match.results and match.results[-1].deal is match.deal):
            self.begin_deal()
            self.hear(match)

    def begin_deal(self) -> None:
        self._events_heard = 0

    def hear(self, match: Match) -> Remark | None:
        """The remark on the events since the last call, or None, as is usual."""
        return self._hear(match.deal, match.scores) if match.deal else None

    def _hear(self, deal: Deal, scores: tuple[int, ...]) -> Remark | None:
        remark = None
        for index in range(self._events_heard, len(deal.events)):
            for seat, topic in topics_at(deal, index, scores):
                if self._bots[seat] and self._rng.random() < REMARK_CHANCES[topic]:
                    remark = Remark(seat, topic, self._times_spoken[seat, topic], self._number)
                    self._times_spoken[seat, topic] += 1
                    break
        self._events_heard = len(deal.events)
        return remark


def topics_at(deal: Deal, index: int, scores: tuple[int, ...]) -> Iterator[tuple[int, RemarkTopic]]:
    """The seats that could remark on the event at `index`, with their topics, the mover first."""
    event, before = deal.events[index], deal.events[:index]
    wild = None if deal.rules.closed_joker else deal.wild
    if event.did is Did.DREW:
        if not has_drawn(before, event.seat) and (topic := _score_topic(deal, event.seat, scores)):
            yield event.seat, topic
        return
    if event.did in _TOPIC_OF_OWN_MOVE:
        yield event.seat, _TOPIC_OF_OWN_MOVE[event.did]
    elif event.did is Did.DISCARDED and not (event.card and event.card.is_joker(wild)):
        return
    for seat, status in enumerate(deal.statuses):
        is_onlooker = seat != event.seat and status is not Status.ABSENT
        if is_onlooker and (topic := _reaction_topic(seat, event, before)):
            yield seat, topic


def _score_topic(deal: Deal, seat: int, scores: tuple[int, ...]) -> RemarkTopic | None:
    if deal.rules.first_drop_puts_out(deal.format, scores[seat]):
        return RemarkTopic.I_AM_NEARLY_OUT
    sign = -1 if deal.format.limit else 1
    others = (other for other, status in enumerate(deal.statuses) if status is not Status.ABSENT)
    leads = all(sign * (scores[seat] - scores[other]) > 0 for other in others if other != seat)
    return RemarkTopic.I_LEAD if leads else None


def _reaction_topic(seat: int, event: Event, before: tuple[Event, ...]) -> RemarkTopic | None:
    own_moves = [earlier.did for earlier in before if earlier.seat == seat]
    if Did.DROPPED in own_moves:
        return RemarkTopic.THEY_DECLARED_WITHOUT_ME if event.did is Did.DECLARED else None
    if Did.DECLARED_WRONGLY in own_moves:
        return None
    if event.did is Did.DECLARED:
        is_early = own_moves.count(Did.DISCARDED) <= EARLY_TURNS
        return RemarkTopic.THEY_DECLARED_EARLY if is_early else RemarkTopic.THEY_DECLARED
    if event.did is Did.TOOK:
        return (
            RemarkTopic.THEY_TOOK_MINE if Event(seat, Did.DISCARDED, event.card) in before else None
        )
    if event.did is Did.DISCARDED:
        return RemarkTopic.THEY_THREW_A_JOKER
    # A character who has not played yet keeps quiet, since they may be about to drop too.
    return _TOPIC_OF_RIVAL_MOVE.get(event.did) if own_moves else None
