"""The settings. Each is stored and applied as soon as it is changed."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import get_args, get_type_hints

from pygame import FRect

from game.engine.notation import parse_cards
from game.message import later
from game.storage.settings import MAX_NAME, Settings
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.widgets import caption, choice_row, kebab, slider, text_field, toggle
from game.ui.kit.writing import cut
from game.ui.screens.page import Page
from game.words.catalogue import say

ROW_PITCH, CONTROL_WIDTH = 58, 390
VOLUME_STEP = 5
WINDOW_SIZES = ((960, 600), (1280, 720), (1600, 900), (1920, 1080))
SAMPLE_CARDS = parse_cards("AS KH QC JD")
_FIELD_TYPES = get_type_hints(Settings)
_CHOICES = {
    "animation": later("Animation"),
    "bot_pace": later("Bot pace"),
    "table_colour": later("Table colour"),
    "card_back": later("Card back"),
}
_OPTIONS = {
    "off": later("Off"),
    "slow": later("Slow"),
    "normal": later("Normal"),
    "fast": later("Fast"),
    "relaxed": later("Relaxed"),
    "brisk": later("Brisk"),
    "green": later("Green"),
    "blue": later("Blue"),
    "wine": later("Wine"),
    "slate": later("Slate"),
    "crimson": later("Crimson"),
    "indigo": later("Indigo"),
    "peacock": later("Peacock"),
    "saffron": later("Saffron"),
}
_SWITCHES = {
    "four_colour": (later("Four-colour deck"), later("Green clubs and blue diamonds.")),
    "large_cards": (later("Larger cards"), later("In your hand, as far as the window allows.")),
    "group_labels": (later("Group labels"), later("Each group says what it is.")),
    "remarks": (later("Remarks"), later("The bots say a word now and then.")),
    "muted": (later("Mute"), later("Also the M key.")),
    "guard_declaration": (
        later("Guard: wrong declaration"),
        later("Ask before a declaration that would fail."),
    ),
    "guard_joker": (later("Guard: discarding a joker"), later("Ask before a joker is thrown.")),
    "guard_missed_win": (
        later("Guard: missed win"),
        later("Ask before a discard when you could declare."),
    ),
    "outs_panel": (later("Outs panel"), later("Show which cards would help. Counts as help.")),
    "tutor": (later("Tutor"), later("Stop a clearly bad move. Counts as help.")),
}


class SettingsPage(Page):
    def draw(self, ui: Canvas) -> None:
        room, settings = self.frame(ui, say("Settings")), self.app.settings
        sheet = FRect(room.x, room.y + 6, room.w, room.h - 40)
        ui.panel(sheet, theme.PANEL, 18)
        left, right = columns(sheet.inflate(-40, -40), 2, 40)
        rows = _rows(left)

        row = next(rows)
        caption(ui, row, say("Your name"), "", row.w)
        text_field(
            ui,
            _control_in(row),
            "your-name",
            say("Your name"),
            settings.name,
            say("You"),
            self._rename,
        )
        row = next(rows)
        caption(ui, row, say("Volume {level}", level=settings.volume), "", row.w)
        level, most = settings.volume // VOLUME_STEP, 100 // VOLUME_STEP
        slider(
            ui,
            _control_in(row).inflate(-24, 0),
            "volume",
            say("Volume"),
            level,
            most,
            self._set_volume,
        )
        for field, title in _CHOICES.items():
            options = {value: say(_OPTIONS[value]) for value in get_args(_FIELD_TYPES[field])}
            change = partial(self._change, field)
            choice_row(
                ui, next(rows), kebab(field), say(title), options, getattr(settings, field), change
            )
        sizes = {size: f"{size[0]}\N{MULTIPLICATION SIGN}{size[1]}" for size in WINDOW_SIZES}
        choice_row(
            ui,
            next(rows),
            "window-size",
            say("Window size"),
            sizes,
            settings.window,
            self.app.window.fit_to,
        )
        for place, card in enumerate((None, *SAMPLE_CARDS), start=-2):
            ui.card(card, (left.centerx + place * 112, left.bottom - 84), 104)

        for row, (field, texts) in zip(_rows(right), _SWITCHES.items(), strict=False):
            label, note = map(say, texts)
            toggle(
                ui,
                row,
                kebab(field),
                label,
                getattr(settings, field),
                partial(self._change, field),
                note,
            )

    def _change(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})

    def _rename(self, name: str) -> None:
        self.app.change_settings(name=cut(name, MAX_NAME))

    def _set_volume(self, level: int) -> None:
        if level * VOLUME_STEP != self.app.settings.volume:
            self.app.change_settings(volume=level * VOLUME_STEP)
            self.app.sound("put_down")


def _rows(column: FRect) -> Iterator[FRect]:
    return (FRect(column.x, top, column.w, ROW_PITCH - 4) for top in count(column.y, ROW_PITCH))


def _control_in(row: FRect) -> FRect:
    return box((row.right - 10 - CONTROL_WIDTH / 2, row.centery), CONTROL_WIDTH, 40)
