"""What one seat did in one game, as counts that add up across games."""

from collections import Counter
from itertools import pairwise

from game.engine.deal import Deal
from game.engine.match import Match
from game.engine.rules import Format
from game.engine.scoring import Ending
from game.engine.view import Did

Tally = Counter[str]

_LOSER_SHOWED = (Ending.COUNTED, Ending.VALID_LOSER, Ending.NO_TURN)


def tally_of(match: Match, seat: int) -> Tally:
    deals = [result.deal for result in match.results]
    winner = deals[0].winner if match.format is Format.POINTS else match.winner
    # Actions are counted from the events, since a void deal's outcomes omit its penalties.
    did = Counter(event.did for deal in deals for event in deal.events if event.seat == seat)
    tally = Tally(wrong_declarations=did[Did.DECLARED_WRONGLY])
    if winner is None:
        tally.update(voids=1)
        return tally
    tally.update(games=1, wins=int(winner == seat), drops=did[Did.DROPPED])
    tally.update(draws=did[Did.DREW] + did[Did.TOOK], takes=did[Did.TOOK])
    tally.update(discards=did[Did.DISCARDED])
    for deal in deals:
        tally.update(turns=deal.turns, fed=_discards_taken(deal, seat))
        if outcome := deal.outcomes[seat]:
            collected = sum(deal.points) if deal.winner == seat else 0
            tally.update(deals=1, net=collected - outcome.points)
            if outcome.ending in _LOSER_SHOWED:
                tally.update(shows=1, points_shown=outcome.points)
    return tally


def _discards_taken(deal: Deal, seat: int) -> int:
    events = [event for event in deal.events if event.did not in (Did.DROPPED, Did.RESHUFFLED)]
    return sum(
        thrown.seat == seat and thrown.did is Did.DISCARDED and following.did is Did.TOOK
        for thrown, following in pairwise(events)
    )
