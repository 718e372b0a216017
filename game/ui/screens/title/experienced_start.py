"""The first launch's choices for a player who knows rummy: help, rivals and the Tour's start."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.bots.cast import CHARACTERS, Level
from game.progress.tour.stops import STOPS
from game.storage.help_levels import HELP_LEVELS
from game.storage.settings import LATEST_TOUR_START
from game.ui.dialog import Overlay
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import BUTTON_HEIGHT, button, choice_row
from game.ui.scene import Host
from game.ui.screens.settings.appearance import change_setting
from game.ui.screens.settings.help_level import draw_help_levels, help_level_note, set_help_level
from game.words.catalogue import say
from game.words.characters import LEVEL_NAMES, name_of

WIDTH, CHOICE_WIDTH, ROW_HEIGHT, ROW_PITCH = 1000, 660, 52, 104


class ExperiencedStart(Overlay):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        set_help_level(app, "regular")
        self._choose_rivals(Level.SKILLED)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(
            ui, say("How would you like to start?"), WIDTH, 3 * ROW_PITCH + BUTTON_HEIGHT
        )
        rows = [FRect(room.x, room.y + index * ROW_PITCH, room.w, ROW_HEIGHT) for index in range(3)]
        draw_help_levels(ui, rows[0], self.app, HELP_LEVELS, CHOICE_WIDTH)
        _draw_note(ui, rows[0], help_level_note(ui))
        levels = {level: say(name) for level, name in LEVEL_NAMES.items()}
        label, choose = say("Your rivals"), self._choose_rivals
        choice_row(ui, rows[1], "rivals", label, levels, self.level, choose, width=CHOICE_WIDTH)
        first, second = (name_of(CHARACTERS[bot]) for bot in ui.settings.setup.opponents)
        note = say(
            "You start against {name} and {other}, and can choose others later.",
            name=first,
            other=second,
        )
        _draw_note(ui, rows[1], note)
        stops = {index: say(stop.name) for index, stop in enumerate(STOPS[: LATEST_TOUR_START + 1])}
        label, start = say("Begin the Tour at"), ui.settings.tour_start
        choose_start = partial(change_setting, self.app, "tour_start")
        choice_row(ui, rows[2], "tour-start", label, stops, start, choose_start, width=CHOICE_WIDTH)
        note = say("Each place has stronger rivals than the last. The earlier ones stay open.")
        _draw_note(ui, rows[2], note)
        done = FRect(room.right - 200, room.bottom - BUTTON_HEIGHT, 200, BUTTON_HEIGHT)
        button(ui, done, "done", say("Done"), self.close, primary=True, preferred=True)

    def _choose_rivals(self, level: Level) -> None:
        self.level = level
        rivals = tuple(bot for bot, character in CHARACTERS.items() if character.level is level)
        self.app.change_settings(setup=replace(self.app.settings.setup, opponents=rivals))


def _draw_note(ui: Canvas, row: FRect, note: str) -> None:
    at = row.right - CHOICE_WIDTH, row.bottom
    ui.paragraph(note, at, CHOICE_WIDTH, theme.SMALL, theme.MUTED)
