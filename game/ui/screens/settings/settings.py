"""The settings. Each is stored and applied as soon as it is changed."""

from functools import partial
from typing import Any, get_args, get_type_hints

from pygame import FRect

from game.message import later
from game.progress.overview import load_progress
from game.storage.help_levels import HELP_LEVELS
from game.storage.settings import Settings
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import (
    BUTTON_HEIGHT,
    TOGGLE_ROOM,
    button,
    button_width,
    caption,
    caption_height,
    choice_row,
    heading,
    kebab,
    sheet,
    slider,
    toggle,
)
from game.ui.parts.page import Page
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host
from game.ui.screens.settings.about import About
from game.ui.screens.settings.access import choose_speech, speech_note
from game.ui.screens.settings.appearance import change_setting, draw_appearance
from game.ui.screens.settings.help_level import draw_help_levels, help_level_note
from game.words.catalogue import say, say_as
from game.words.languages import LANGUAGES
from game.words.settings import NAMES, NOTES, OPTIONS

APPEARANCE_WIDTH, CONTROL_WIDTH = 572, 400
HEADING_HEIGHT, MIN_ROW_HEIGHT = 54, 52
VOLUME_STEP = 5
WINDOW_SIZES = ((960, 600), (1280, 720), (1600, 900), (1920, 1080))
SECTIONS = {
    later("Help"): ("help",),
    later("Sight"): ("large_view", "text_size", "speech"),
    later("Screen and sound"): (
        "language",
        "full_screen",
        "window",
        "animation",
        "volume",
        "muted",
    ),
    later("At the table"): ("bot_pace", "tidy_hand", "double_click_discards", "remarks"),
    later("Help, one by one"): (
        *("group_labels", "hand_summary", "tips", "points_out", "gold_declare", "aids"),
        *("rivals_cards", "outs_panel", "tutor"),
    ),
    later("Guards"): ("guard_declaration", "guard_joker", "guard_missed_win", "guard_show"),
}
LARGE_VIEW_SECTIONS = {later("Sight"): ("large_view", "four_colour", "speech")}
"""The large view has its own text size, and the deck's switch would be far down its column."""
NOTED_BELOW = "help", "language", "speech"
"""The choices whose notes are too long to go beside them."""
_FIELD_TYPES = get_type_hints(Settings)


class SettingsPage(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._progress = HistoryQuery(self, load_progress)

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say("Settings"))
        left = FRect(room.topleft, (APPEARANCE_WIDTH, room.h))
        progress = self._progress.so_far
        right = FRect(left.right + 16, room.y, room.w - left.w - 16, room.h)
        sheet(ui, right)
        self._draw_list(ui, right.inflate(-44, -60))
        draw_appearance(ui, left, self.app, progress.stars if progress else {})
        about = FRect(
            0, room.y - 62, button_width(ui, 130, say_as("the game itself", "About")), BUTTON_HEIGHT
        )
        about.right = room.right
        button(
            ui,
            about,
            "about",
            say_as("the game itself", "About"),
            lambda: self.app.open(About(self.app)),
        )

    def _draw_list(self, ui: Canvas, rect: FRect) -> None:
        width = rect.w - BAR_ROOM
        sections = SECTIONS | LARGE_VIEW_SECTIONS if ui.settings.large_view else SECTIONS
        heights = {f: self._row_height(ui, f, width) for each in sections.values() for f in each}
        total_height = sum(heights.values()) + HEADING_HEIGHT * len(SECTIONS) - 12
        with scrolling(ui, rect, "settings-list", total_height) as room:
            top = room.y - 12
            for title, fields in sections.items():
                heading(ui, say(title), room.x + 10, room.right - 10, top + 32)
                top += HEADING_HEIGHT
                for field in fields:
                    self._draw_setting(ui, FRect(room.x, top, room.w, heights[field]), field)
                    top += heights[field]

    def _draw_setting(self, ui: Canvas, row: FRect, field: str) -> None:
        label, note = say(NAMES[field]), self._note(ui, field)
        value: Any = getattr(ui.settings, field, None)  # The level of help is no field.
        change = partial(change_setting, self.app, field)
        if field == "speech":
            change = partial(choose_speech, self.app)
        if field in NOTED_BELOW:
            row = row.move_to(h=MIN_ROW_HEIGHT)
        if field == "volume":
            self._draw_volume(ui, row, label)
        elif field == "window":
            sizes = {size: f"{size[0]}\N{MULTIPLICATION SIGN}{size[1]}" for size in WINDOW_SIZES}
            fit = self.app.window.fit_to
            choice_row(ui, row, "window-size", label, sizes, value, fit, width=CONTROL_WIDTH)
        elif field == "full_screen":
            window = self.app.window
            toggle(
                ui,
                row,
                "full-screen",
                label,
                window.full_screen,
                lambda _: window.toggle_full_screen(),
            )
        elif field == "language":
            choice_row(ui, row, field, label, LANGUAGES, value, change, width=CONTROL_WIDTH)
        elif field == "help":
            draw_help_levels(ui, row, self.app, HELP_LEVELS, CONTROL_WIDTH)
        elif isinstance(value, bool):
            toggle(ui, row, kebab(field), label, value, change, note)
        else:
            options = {option: say(OPTIONS[option]) for option in get_args(_FIELD_TYPES[field])}
            choice_row(ui, row, kebab(field), label, options, value, change, width=CONTROL_WIDTH)
        if field in NOTED_BELOW:
            ui.paragraph(note, (row.x + 10, row.bottom), row.w - 20, theme.SMALL, theme.MUTED)

    def _draw_volume(self, ui: Canvas, row: FRect, label: str) -> None:
        volume = ui.settings.volume
        with ui.told_as():
            caption(ui, row, say("Volume {level}", level=volume), "", row.w - CONTROL_WIDTH - 24)
        track = box((row.right - 10 - CONTROL_WIDTH / 2, row.centery), CONTROL_WIDTH - 24, 40)
        level, most = volume // VOLUME_STEP, 100 // VOLUME_STEP
        slider(ui, track, "volume", label, level, most, self._set_volume)
        ui.controls.all["volume"].value = str(volume)

    def _set_volume(self, level: int) -> None:
        if level * VOLUME_STEP != self.app.settings.volume:
            self.app.change_settings(volume=level * VOLUME_STEP)
            self.app.sound("put_down")

    def _row_height(self, ui: Canvas, field: str, width: float) -> float:
        note = self._note(ui, field)
        if field in NOTED_BELOW:
            return MIN_ROW_HEIGHT + ui.height_of(note, width - 20, theme.SMALL) + 6
        return max(caption_height(ui, note, width - TOGGLE_ROOM) + 10, MIN_ROW_HEIGHT)

    def _note(self, ui: Canvas, field: str) -> str:
        if field == "help":
            return help_level_note(ui)
        if field == "speech":
            return speech_note(self.app)
        return say(NOTES[field]) if field in NOTES else ""
