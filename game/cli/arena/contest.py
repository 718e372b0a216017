"""A contest between bots, in which every deal is played in every rotation of the seats."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.cli.arena.entrants import load_bot
from game.cli.arena.games import BotFailed, play
from game.cli.arena.tally import Tally, tally_of
from game.cli.errors import BadInput
from game.cli.streams import output_to_errors
from game.engine.match import Match, new_match
from game.engine.record import Record
from game.engine.rules import CLASSIC, Format, Rules
from game.engine.scoreboard import Player
from game.storage.files import cause_of
from game.storage.saved_match import SavedMatch, write_match

MATCH_NUMBERS = 9 * 10**14
"""Arena matches are numbered below this. Higher numbers are kept for training the bots."""
MOST_DEALS = 100
"""An arena match that has not ended after this many deals is void."""


class Contest(Struct, frozen=True):
    names: tuple[str, ...]
    seed: int
    rules: Rules = CLASSIC
    format: Format = Format.POINTS
    """In Points a game is one deal; in the other formats it is a whole match."""
    folder: Path | None = None
    """The folder in which to save each game, or None to save nothing."""

    def match_number(self, deal: int) -> int:
        return Random(f"{self.seed}/{deal}").randrange(MATCH_NUMBERS)

    def seating_order(self, rotation: int) -> tuple[str, ...]:
        return self.names[rotation:] + self.names[:rotation]

    @property
    def most_deals(self) -> int:
        return 1 if self.format is Format.POINTS else MOST_DEALS

    def new_match_for(self, rotation: int) -> Match:
        bots = tuple(name.lower() for name in self.seating_order(rotation))
        return new_match(len(bots), self.rules, self.format, bots)

    def play_game(self, deal: int, rotation: int = 0) -> tuple[Record, Match]:
        """Play one game, and return its record and the match as it ended."""
        seated, number = self.seating_order(rotation), self.match_number(deal)
        # Each game gets new bots, so that their state cannot depend on which process plays it.
        bots = [load_bot(name) for name in seated]
        try:
            with output_to_errors():
                match, actions = play(self.new_match_for(rotation), bots, number, self.most_deals)
        except BotFailed as failure:
            culprit = f"bot {seated[failure.seat]}, in deal {deal + 1},"
            raise BadInput(f"{culprit} {failure.what}") from failure
        players = tuple(Player(name, name.lower()) for name in seated)
        record = Record(number=number, format=self.format, rules=self.rules, players=players)
        return replace(record, actions=tuple(actions)), match

    def tallies_by_bot(self, rotations: Sequence[Match]) -> list[Tally]:
        """Each bot's tally, summed over the games in which one deal was played."""
        tallies = [Tally() for _ in self.names]
        for rotation, match in enumerate(rotations):
            for bot, tally in enumerate(tallies):
                tally.update(tally_of(match, (bot - rotation) % len(self.names)))
        return tallies

    def play_deal(self, deal: int) -> list[Tally]:
        """Play one deal in every rotation, and return each bot's tally. Raises BadInput."""
        matches = []
        for rotation in range(len(self.names)):
            record, match = self.play_game(deal, rotation)
            if self.folder:
                path = self.folder / f"seed{self.seed}-deal{deal + 1:05}-game{rotation + 1}.json"
                try:
                    write_match(path, SavedMatch(record=record))
                except OSError as error:
                    raise BadInput(f"cannot record in {self.folder}: {cause_of(error)}") from error
            matches.append(match)
        return self.tallies_by_bot(matches)
