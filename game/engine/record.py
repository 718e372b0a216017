"""A match as its set-up and actions: what is saved, resumed, replayed and reviewed."""

from collections.abc import Iterator

from msgspec import Struct

from game.engine.actions import Action, Move, Shuffle
from game.engine.legality import IllegalAction, Refusal
from game.engine.match import Match, apply, new_match
from game.engine.rules import Format, Rules
from game.engine.view import Phase


class Player(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    bot: str | None = None
    """The bot that plays this seat; None for a person."""


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    number: int
    format: Format
    rules: Rules
    players: tuple[Player, ...]
    actions: tuple[Action, ...] = ()

    def move_at(self, step: "Step") -> Move:
        """What the player to move went on to do."""
        move = self.actions[step.played]
        if not isinstance(move, Move):
            raise ValueError("the dealer acts at this step")
        return move


class BrokenRecord(ValueError):
    def __init__(self, place: int, reason: Refusal) -> None:
        super().__init__(place, reason)
        self.place = place
        self.reason = reason


class Step(Struct, frozen=True):
    """A moment in a deal: the match after the record's first `played` actions."""

    played: int
    match: Match


def states(record: Record) -> Iterator[Match]:
    """The match before any action and after each. Raises BrokenRecord."""
    match = new_match(len(record.players), record.rules, record.format)
    yield match
    for place, action in enumerate(record.actions):
        try:
            match = apply(match, action)
        except IllegalAction as error:
            raise BrokenRecord(place, error.reason) from error
        yield match


def replay(record: Record) -> Match:
    """The match after every action."""
    for match in states(record):  # noqa: B007 (only the last is wanted)
        pass
    return match


def finished_deals(record: Record) -> Iterator[list[Step]]:
    """Each finished deal, from the cards as dealt to its result."""
    steps: list[Step] = []
    for played, match in enumerate(states(record)):
        if steps or (played and isinstance(record.actions[played - 1], Shuffle)):
            steps.append(Step(played, match))
        if steps and match.deal and match.deal.phase is Phase.OVER:
            yield steps
            steps = []


def finished_deal(record: Record, place: int) -> tuple[list[Step], int]:
    """One finished deal, counted from 0, and how many there are."""
    deals = [steps if index == place else [] for index, steps in enumerate(finished_deals(record))]
    return deals[place], len(deals)
