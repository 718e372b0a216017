"""The player's preferences, and the game they last set up."""

from math import inf
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, Format, Rules

MAX_NAME = 16
UNNAMED = "You"
"""The name that a match stores for a player who has given none."""
OWN_PORTRAITS = 9
WINDOW_SETTINGS = ("window", "window_place", "maximised", "full_screen")
"""These belong to the computer, and so pass from one player to the next."""
LATEST_TOUR_START = 2
SMALLEST_WINDOW = (960, 600)
LARGEST_SIDE = 8192

ANIMATION_SPEEDS = {"off": 0.0, "slow": 0.6, "normal": 1.0, "fast": 1.8}
BOT_PAUSES = {"relaxed": 1.6, "normal": 1.0, "brisk": 0.45}
_TourStop = Literal["verandah", "train", "houseboat", "club", "diwali", "palace"]
TableColour = Literal["green", "blue", "wine", "slate", _TourStop]
CardBack = Literal["crimson", "indigo", "peacock", "saffron", _TourStop]
GoldDeclare = Literal["cards", "laid", "never"]
"""When Declare turns gold: when the cards can win, when the hand wins as it is laid, or never."""
_Coordinate = Annotated[int, Meta(ge=-32_000, le=32_000)]


class Person(Struct, frozen=True, kw_only=True):
    """Someone who sits at the player's table. The player has seat 0."""

    seat: Annotated[int, Meta(ge=1, lt=MAX_PLAYERS)]
    name: Annotated[str, Meta(max_length=MAX_NAME)]
    portrait: Annotated[int, Meta(ge=0, lt=OWN_PORTRAITS)] = 0


class Setup(Struct, frozen=True, kw_only=True):
    format: Format = Format.POOL_101
    rules: Rules = CLASSIC
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 3
    opponents: tuple[str, ...] = ()
    """The characters that the player chose. Other seats get a mix near the player's level."""
    people: tuple[Person, ...] = ()


class Settings(Struct, frozen=True, kw_only=True):
    language: Literal["en", "hi", "ta", "te"] = "en"
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    portrait: Annotated[int, Meta(ge=0, lt=OWN_PORTRAITS)] = 0
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    animation: Literal["off", "slow", "normal", "fast"] = "normal"
    bot_pace: Literal["relaxed", "normal", "brisk"] = "normal"
    remarks: bool = True
    four_colour: bool = False
    large_cards: bool = False
    text_size: Literal["small", "medium", "large"] = "small"
    large_view: bool = False
    speech: Literal["off", "calls", "table"] = "off"
    """What is spoken: nothing, only the rivals' cards, or all that is needed to play by ear."""
    tidy_hand: bool = True
    double_click_discards: bool = False
    table_colour: TableColour = "green"
    card_back: CardBack = "crimson"
    group_labels: bool = True
    hand_summary: bool = True
    tips: bool = True
    points_out: bool = True
    gold_declare: GoldDeclare = "cards"
    aids: bool = True
    rivals_cards: bool = True
    guard_declaration: bool = True
    guard_joker: bool = True
    guard_missed_win: bool = True
    guard_show: bool = True
    tutor: bool = False
    outs_panel: bool = False
    window: tuple[
        Annotated[int, Meta(ge=SMALLEST_WINDOW[0], le=LARGEST_SIDE)],
        Annotated[int, Meta(ge=SMALLEST_WINDOW[1], le=LARGEST_SIDE)],
    ] = (1280, 720)
    window_place: tuple[_Coordinate, _Coordinate] | None = None
    maximised: bool = False
    full_screen: bool = False
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    tips_given: tuple[str, ...] = ()
    """The name of each tip, once for each time that it has been given."""
    tour_start: Annotated[int, Meta(ge=0, le=LATEST_TOUR_START)] = 0
    """The index of the stop at which the player chose to begin the Tour."""
    setup: Setup = Setup()
    last_free_match: str = ""
    """The id of the latest free-play match, that is, not of the Tour or a daily deal."""
    free_match_ended: bool = False
    """Whether the player ended the latest free-play match, the only way a Points match ends."""
    values_reported: tuple[str, ...] = ()
    """The names of settings with an unknown stored value that the player has been told about."""

    @property
    def animation_speed(self) -> float:
        """The factor by which animations are sped up, or 0 when animation is off."""
        return 0 if self.is_by_ear else ANIMATION_SPEEDS[self.animation]

    @property
    def is_by_ear(self) -> bool:
        return self.speech == "table"

    def animated(self, seconds: float) -> float:
        """Real seconds converted to animation time, which is infinite if animation is off."""
        return seconds * self.animation_speed if self.animation_speed else inf

    @property
    def shown_name(self) -> str:
        return self.name.strip() or UNNAMED
