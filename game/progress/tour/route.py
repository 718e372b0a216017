"""Progress through the Tour: starting its matches, scoring their stars and unlocking rounds."""

from collections.abc import Iterable, Mapping, Sized

from msgspec.structs import replace

from game.engine.rules import Format
from game.play.seating import new_saved_match
from game.progress.tour.stops import POINTS_DEALS, ROUNDS, STOPS, Round, Stop
from game.storage.match_kinds import MatchKind, TourMatch
from game.storage.saved_match import SavedMatch
from game.storage.settings import Setup
from game.storage.summary import Summary

Stars = tuple[bool, bool, bool]
NO_STARS: Stars = (False, False, False)
BestStars = Mapping[str, Stars]
"""The stars of the best attempt at each round, by its id. Only rounds that were won are in it."""

_BY_KIND: dict[MatchKind, Round] = {TourMatch(round.id): round for round in ROUNDS}


def round_of(kind: MatchKind) -> Round | None:
    """The Tour round that a match of this kind plays, or None if it is not a Tour match."""
    return _BY_KIND.get(kind)


def stop_of(round: Round) -> Stop:
    return next(stop for stop in STOPS if round in stop.rounds)


def new_tour_match(round: Round, name: str, number: int | None = None) -> SavedMatch:
    players = len(round.rivals) + 1
    setup = Setup(format=round.format, rules=round.rules, players=players, opponents=round.rivals)
    return replace(
        new_saved_match(setup, name, 0, number),
        occasion=TourMatch(round.id).occasion,
        length=POINTS_DEALS * (round.format is Format.POINTS),
    )


def stars_of(round: Round, match: Summary) -> Stars:
    """The stars earned. The second and third need the first, and the third also needs no help."""
    result, first, second = (goal.is_met(match) for goal in round.goals)
    return result, result and first, result and second and not match.was_helped


def best_stars(matches: Iterable[Summary]) -> dict[str, Stars]:
    best: dict[str, Stars] = {}
    for match in matches:
        if (round := round_of(match.kind)) and any(stars := stars_of(round, match)):
            best[round.id] = max(best.get(round.id, NO_STARS), stars, key=sum)
    return best


def next_round(best: BestStars, start: int = 0) -> Round | None:
    """The round after the furthest one won, even if earlier saves are lost; None after the last.

    It is no earlier than the stop with the index `start`, at which the player chose to begin.
    """
    won = max((number for number, round in enumerate(ROUNDS, 1) if round.id in best), default=0)
    index = max(won, ROUNDS.index(STOPS[start].rounds[0]))
    return ROUNDS[index] if index < len(ROUNDS) else None


def is_open(round: Round, best: BestStars, start: int = 0) -> bool:
    upcoming = next_round(best, start)
    return upcoming is None or ROUNDS.index(round) <= ROUNDS.index(upcoming)


def is_won(stop: Stop, best: BestStars) -> bool:
    """Whether the player has won the stop's last round, or any round beyond it."""
    return is_open(stop.rounds[-1], best) and stop.rounds[-1] is not next_round(best)


def most_stars(rounds: Sized) -> int:
    return len(NO_STARS) * len(rounds)


def star_count(rounds: Iterable[Round], best: BestStars) -> int:
    return sum(sum(best.get(round.id, NO_STARS)) for round in rounds)
