"""A match recorded as its set-up and actions, for saving, resuming, replaying and reviewing."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.engine.actions import Action, Move, Show, Shuffle
from game.engine.legality import IllegalAction, Refusal
from game.engine.match import Match, apply, new_match, view_of
from game.engine.moves import points_lost_by
from game.engine.rules import Format, Rules
from game.engine.scoreboard import Player, Scoreboard, people_among
from game.engine.view import Phase, Status


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    number: int
    format: Format
    rules: Rules
    players: tuple[Player, ...]
    actions: tuple[Action, ...] = ()

    @property
    def people(self) -> tuple[int, ...]:
        return people_among(self.players)

    @property
    def keeper(self) -> int:
        """The seat of the player who set the match up. In a match of bots it is the first seat."""
        return next(iter(self.people), 0)

    def move_at(self, step: "Step") -> Move:
        """The move that a player made next from this step. Raises ValueError for the dealer."""
        move = self.actions[step.played]
        if not isinstance(move, Move):
            raise ValueError("the dealer acts at this step")
        return move

    def decisions(self, steps: Sequence["Step"], seat: int) -> list[int]:
        """The indexes in `steps` where the seat chose a move. Only a costly show is counted."""

        def is_decision(step: Step) -> bool:
            move = self.actions[step.played]
            if isinstance(move, Show):
                return points_lost_by(view_of(step.match, seat), move) > 0
            return step.match.phase in (Phase.DRAW, Phase.DISCARD)

        return [
            index
            for index, step in enumerate(steps[:-1])
            if step.match.turn == seat and is_decision(step)
        ]


class BrokenRecord(ValueError):
    def __init__(self, index: int, reason: Refusal) -> None:
        super().__init__(index, reason)
        self.index = index
        self.reason = reason


class Step(Struct, frozen=True):
    """A moment in a deal: the match after the record's first `played` actions."""

    played: int
    match: Match


def states(record: Record) -> Iterator[Match]:
    """Yield the match before any action, then after each one. Raises BrokenRecord."""
    bots = tuple(player.bot for player in record.players)
    match = new_match(len(bots), record.rules, record.format, bots)
    yield match
    for index, action in enumerate(record.actions):
        try:
            match = apply(match, action)
        except IllegalAction as error:
            raise BrokenRecord(index, error.reason) from error
        yield match


def replay(record: Record) -> Match:
    """The match after all the record's actions. Raises BrokenRecord."""
    for match in states(record):  # noqa: B007 (Only the last state is needed.)
        pass
    return match


class FinishedDeals:
    """A record's finished deals. Each can be stepped through without replaying the others."""

    def __init__(self, record: Record, match: Scoreboard) -> None:
        self._actions, self._match = record.actions, match
        self._shuffles = [at for at, action in enumerate(record.actions) if type(action) is Shuffle]

    def __len__(self) -> int:
        return len(self._match.results)

    def __iter__(self) -> Iterator[list[Step]]:
        return map(self.steps, range(len(self)))

    def steps(self, index: int) -> list[Step]:
        """Every step of one deal, from the cards as dealt to the result. `index` is from 0."""
        steps, played, match = [], self._shuffles[index], self._match_before(index)
        while len(match.results) == index:
            match, played = apply(match, self._actions[played]), played + 1
            steps.append(Step(played, match))
        return steps

    def _match_before(self, index: int) -> Match:
        """The match as it stood before a deal, worked back from that deal's result."""
        match, result = self._match, self._match.results[index]
        earlier = match.results[:index]
        return replace(
            new_match(len(match.scores), match.rules, match.format, match.bots),
            scores=result.scores_before,
            still_in=tuple(status is not Status.ABSENT for status in result.deal.statuses),
            phase=Phase.DEAL,
            toss=match.toss,
            first=result.deal.first,
            results=earlier,
            rejoined=tuple(seat for each in earlier for seat, _ in each.rejoins),
        )
