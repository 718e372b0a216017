"""The player's preferences, and the game they last set up."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.engine.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, Format, Rules
from game.play.files import Unreadable, read_json

MAX_BYTES = 100_000
MAX_NAME = 16
SMALLEST_WINDOW = (960, 600)
LARGEST_SIDE = 8192

ANIMATION_SPEEDS = {"off": 0.0, "slow": 0.6, "normal": 1.0, "fast": 1.8}
BOT_PAUSES = {"relaxed": 1.6, "normal": 1.0, "brisk": 0.45}
TableColour = Literal["green", "blue", "wine", "slate"]
CardBack = Literal["crimson", "indigo", "peacock", "saffron"]


class Setup(Struct, frozen=True, kw_only=True):
    format: Format = Format.POOL_101
    rules: Rules = CLASSIC
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 3
    opponents: tuple[str, ...] = ()
    """The characters asked for; the other seats go to a mix near the player's level."""


class Settings(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    animation: Literal["off", "slow", "normal", "fast"] = "normal"
    bot_pace: Literal["relaxed", "normal", "brisk"] = "normal"
    remarks: bool = True
    four_colour: bool = False
    large_cards: bool = False
    table_colour: TableColour = "green"
    card_back: CardBack = "crimson"
    group_labels: bool = True
    guard_declaration: bool = True
    guard_joker: bool = True
    guard_missed_win: bool = True
    tutor: bool = False
    outs_panel: bool = False
    window: tuple[
        Annotated[int, Meta(ge=SMALLEST_WINDOW[0], le=LARGEST_SIDE)],
        Annotated[int, Meta(ge=SMALLEST_WINDOW[1], le=LARGEST_SIDE)],
    ] = (1280, 720)
    window_place: tuple[int, int] | None = None
    maximised: bool = False
    full_screen: bool = False
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    setup: Setup = Setup()

    @property
    def shown_name(self) -> str:
        return self.name.strip() or "You"


def read_settings(path: Path) -> Settings:
    """Raises Unreadable."""
    try:
        return msgspec.convert(read_json(path, MAX_BYTES), Settings, strict=False)
    except msgspec.ValidationError as error:
        raise Unreadable(f"it holds a wrong value: {error}") from error
