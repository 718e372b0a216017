"""When the characters speak. It depends on public events alone, so a remark gives nothing away."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.engine.deal import Deal
from game.engine.match import Match
from game.engine.view import Did, Event, Status, has_drawn

EARLY = 3
"""A declaration within so many turns of one's own is a quick one."""


class Topic(Enum):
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


CHANCES = dict.fromkeys(Topic, 0.5) | {
    Topic.I_TOOK: 0.12,
    Topic.THEY_TOOK_MINE: 0.25,
    Topic.THEY_DROPPED: 0.2,
    Topic.THEY_DECLARED: 0.2,
    Topic.THEY_DECLARED_WITHOUT_ME: 0.25,
}
_OWN = {
    Did.TOOK: Topic.I_TOOK,
    Did.DROPPED: Topic.I_DROPPED,
    Did.DECLARED: Topic.I_DECLARED,
}
_OTHERS = {Did.DROPPED: Topic.THEY_DROPPED, Did.DECLARED_WRONGLY: Topic.THEY_ERRED}


class Remark(NamedTuple):
    seat: int
    topic: Topic
    times_before: int
    """How often this seat has spoken on this topic in the match."""
    first_line: int = 0
    """Where a character starts among its lines, so that matches do not all open alike."""


class Banter:
    """The same for a match however often it is resumed, so that nothing is said twice."""

    def __init__(self, number: int, match: Match) -> None:
        self._rng, self._spoken = Random(number), Counter[tuple[int, Topic]]()
        self._bots, self._heard, self._number = match.bots, 0, number
        for result in match.results:
            self.begin_deal()
            self._hear(result.deal, result.scores_before)
        if match.deal and not (match.results and match.results[-1].deal is match.deal):
            self.begin_deal()
            self.hear(match)

    def begin_deal(self) -> None:
        self._heard = 0

    def hear(self, match: Match) -> Remark | None:
        """What is said about the events since the last call: usually nothing."""
        return self._hear(match.deal, match.scores) if match.deal else None

    def _hear(self, deal: Deal, scores: tuple[int, ...]) -> Remark | None:
        remark = None
        for place in range(self._heard, len(deal.events)):
            for seat, topic in topics_at(deal, place, scores):
                if self._bots[seat] and self._rng.random() < CHANCES[topic]:
                    remark = Remark(seat, topic, self._spoken[seat, topic], self._number)
                    self._spoken[seat, topic] += 1
                    break
        self._heard = len(deal.events)
        return remark


def topics_at(deal: Deal, place: int, scores: tuple[int, ...]) -> Iterator[tuple[int, Topic]]:
    """Who has cause to speak of the event at `place`, the one who acted first."""
    event, before = deal.events[place], deal.events[:place]
    wild = None if deal.rules.closed_joker else deal.wild
    if event.did is Did.DREW:
        if not has_drawn(before, event.seat) and (own := _standing(deal, event.seat, scores)):
            yield event.seat, own
        return
    if event.did in _OWN:
        yield event.seat, _OWN[event.did]
    elif event.did is Did.DISCARDED and not (event.card and event.card.is_joker(wild)):
        return
    for seat, status in enumerate(deal.statuses):
        is_there = seat != event.seat and status is not Status.ABSENT
        if is_there and (topic := _reaction(seat, event, before)):
            yield seat, topic


def _standing(deal: Deal, seat: int, scores: tuple[int, ...]) -> Topic | None:
    if deal.format.puts_out(scores[seat] + deal.format.drop_cost(has_drawn=False)):
        return Topic.I_AM_NEARLY_OUT
    better = -1 if deal.format.limit else 1
    others = (other for other, status in enumerate(deal.statuses) if status is not Status.ABSENT)
    leads = all(better * (scores[seat] - scores[other]) > 0 for other in others if other != seat)
    return Topic.I_LEAD if leads else None


def _reaction(seat: int, event: Event, before: tuple[Event, ...]) -> Topic | None:
    own = [earlier.did for earlier in before if earlier.seat == seat]
    if Did.DROPPED in own:
        return Topic.THEY_DECLARED_WITHOUT_ME if event.did is Did.DECLARED else None
    if Did.DECLARED_WRONGLY in own:
        return None
    if event.did is Did.DECLARED:
        is_early = own.count(Did.DISCARDED) <= EARLY
        return Topic.THEY_DECLARED_EARLY if is_early else Topic.THEY_DECLARED
    if event.did is Did.TOOK:
        return Topic.THEY_TOOK_MINE if Event(seat, Did.DISCARDED, event.card) in before else None
    if event.did is Did.DISCARDED:
        return Topic.THEY_THREW_A_JOKER
    # One who has yet to play may be about to drop too.
    return _OTHERS.get(event.did) if own else None
