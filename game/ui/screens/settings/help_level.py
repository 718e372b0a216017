"""The choice of a level of help, for Settings and for the first launch."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import asdict
from pygame import FRect

from game.storage.help_levels import HELP_LEVELS, help_in, level_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import choice_row
from game.ui.scene import Host
from game.words.catalogue import say
from game.words.settings import HELP_LEVEL_NOTES, NAMES, OPTIONS


def draw_help_levels(
    ui: Canvas, row: FRect, app: Host, levels: Iterable[str], width: float
) -> None:
    names, chosen = {level: say(OPTIONS[level]) for level in levels}, level_of(help_in(ui.settings))
    change = partial(set_help_level, app)
    choice_row(ui, row, "help", say(NAMES["help"]), names, chosen, change, width=width)


def help_level_note(ui: Canvas) -> str:
    return say(HELP_LEVEL_NOTES[level_of(help_in(ui.settings))])


def set_help_level(app: Host, level: str) -> None:
    app.change_settings(**asdict(HELP_LEVELS[level]))
