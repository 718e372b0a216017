"""What the command line asks the window to open with."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.progress.contest import Attempt
from game.storage.saved_match import OpenMatch


class Start(NamedTuple):
    number: int | None = None
    players: int | None = None
    replay: OpenMatch | None = None
    day: date | None = None
    attempts: tuple[Attempt, ...] = ()
    """The friends' plays in a challenge's codes."""
    language: str | None = None
    folder: Path | None = None
    """The folder of the player to open as, or None for whoever played last."""
    speaks: bool = False

    @property
    def overrides(self) -> dict[str, object]:
        """The settings that hold for this run, until the player chooses others."""
        asked = {"language": self.language, "speech": self.speaks and "table"}
        return {name: value for name, value in asked.items() if value}
