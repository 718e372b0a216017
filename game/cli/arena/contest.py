"""Every deal in every rotation of the seats."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from msgspec import Struct

from game.cli.arena.entrants import load_bot
from game.cli.arena.games import BotFailed, Played, play
from game.cli.arena.tally import Tally, tally_of
from game.cli.arena.workers import in_parallel
from game.cli.errors import BadInput
from game.cli.streams import output_to_errors
from game.engine.match import Match, new_match
from game.engine.record import Record
from game.engine.rules import CLASSIC, Format, Rules
from game.engine.scoreboard import Player
from game.storage.files import cause_of
from game.storage.saved_match import SavedMatch, write_match

MATCH_NUMBERS = 9 * 10**14
"""The arena's matches are numbered below this, and those that trained the bots from it on."""
MOST_DEALS = 100
"""A match that has not ended by then is void."""


class Contest(Struct, frozen=True):
    names: tuple[str, ...]
    seed: int
    rules: Rules = CLASSIC
    format: Format = Format.POINTS
    """In Points a game is one deal; in the other formats it is a whole match."""
    folder: Path | None = None
    """Where to save the games."""

    def play(self, deals: int, jobs: int | None) -> list[list[Tally]]:
        """For each deal, each bot's tally over the rotations. Raises BadInput."""
        return in_parallel(self._play_deal, range(deals), jobs, "deal")

    def number(self, deal: int) -> int:
        return Random(f"{self.seed}/{deal}").randrange(MATCH_NUMBERS)

    def seated(self, rotation: int) -> tuple[str, ...]:
        return self.names[rotation:] + self.names[:rotation]

    @property
    def most_deals(self) -> int:
        return 1 if self.format is Format.POINTS else MOST_DEALS

    def start(self, rotation: int) -> Match:
        bots = tuple(name.lower() for name in self.seated(rotation))
        return new_match(len(bots), self.rules, self.format, bots)

    def game(self, deal: int, rotation: int) -> Played:
        seated = self.seated(rotation)
        # Made afresh, so that nothing a bot keeps can depend on how the games are shared out.
        bots = [load_bot(name) for name in seated]
        try:
            with output_to_errors():
                return play(self.start(rotation), bots, self.number(deal), self.most_deals)
        except BotFailed as failure:
            culprit = f"bot {seated[failure.seat]}, in deal {deal + 1},"
            raise BadInput(f"{culprit} {failure.what}") from failure

    def record(self, deal: int, rotation: int, played: Played) -> Record:
        return Record(
            number=self.number(deal),
            format=self.format,
            rules=self.rules,
            players=tuple(Player(name, name.lower()) for name in self.seated(rotation)),
            actions=played.actions,
        )

    def tallies(self, rotations: Sequence[Match]) -> list[Tally]:
        """Each bot's, over the games of one deal."""
        tallies = [Tally() for _ in self.names]
        for rotation, match in enumerate(rotations):
            for bot, tally in enumerate(tallies):
                tally.update(tally_of(match, (bot - rotation) % len(self.names)))
        return tallies

    def _play_deal(self, deal: int) -> list[Tally]:
        matches = []
        for rotation in range(len(self.names)):
            played = self.game(deal, rotation)
            if self.folder:
                path = self.folder / f"seed{self.seed}-deal{deal + 1:05}-game{rotation + 1}.json"
                _save(path, self.record(deal, rotation, played))
            matches.append(played.match)
        return self.tallies(matches)


def _save(path: Path, record: Record) -> None:
    try:
        write_match(path, SavedMatch(record=record))
    except OSError as error:
        raise BadInput(f"cannot record in {path.parent}: {cause_of(error)}") from error
