"""The left half of Settings: the player's name and portrait, the table and the cards."""

from functools import partial
from typing import get_args

from pygame import FRect

from game.engine.notation import parse_cards
from game.progress.tour.route import BestStars, is_won
from game.progress.tour.stops import STOPS
from game.storage.settings import MAX_NAME, CardBack, TableColour
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns, own_portrait
from game.ui.kit.controls import Control
from game.ui.kit.text.scripts import truncated
from game.ui.kit.widgets import kebab, sheet, text_field, toggle
from game.ui.parts.decorations import fan_of_cards, felt_panel, framed_portrait, little_table
from game.ui.parts.picture_options import draw_portrait_choice, picture_option
from game.ui.scene import Host
from game.words.catalogue import say
from game.words.settings import NAMES, OPTIONS

SAMPLE_CARDS = parse_cards("AS KH QC JD")
CARD_WIDTH, LARGE_CARD_WIDTH = 68, 80
_TITLES = OPTIONS | {stop.id: stop.name for stop in STOPS}


def draw_appearance(ui: Canvas, rect: FRect, app: Host, stars: BestStars) -> None:
    sheet(ui, rect)
    room = rect.inflate(-60, -56)
    _draw_player(ui, FRect(room.topleft, (room.w, 156)), app)
    _draw_sample(ui, FRect(room.x + 20, room.y + 166, room.w - 40, 170))
    locked = {stop.id for stop in STOPS if not is_won(stop, stars)}
    for top, field, values in ((344, "table_colour", TableColour), (448, "card_back", CardBack)):
        row = FRect(room.x, room.y + top, room.w, 96)
        for value, cell in _swatches(ui, row, app, field, get_args(values), locked):
            if field == "card_back":
                ui.card_back(value, cell.center, cell.w)
            else:
                felt_panel(ui, cell, 8, value)
            if value in locked:
                ui.panel(cell.inflate(2, 2), theme.DIM, 5)
                ui.icon("lock", cell.center, 18, theme.MUTED)
    fields = [] if ui.settings.large_view else ["four_colour", "large_cards"]
    switches = columns(FRect(room.x - 10, room.bottom - 58, room.w + 20, 52), 2, 8)
    for row, field in zip(switches, fields, strict=False):
        change = partial(change_setting, app, field)
        toggle(ui, row, kebab(field), say(NAMES[field]), getattr(ui.settings, field), change)


def change_setting(app: Host, field: str, value: object) -> None:
    app.change_settings(**{field: value})


def _draw_player(ui: Canvas, rect: FRect, app: Host) -> None:
    settings, label = ui.settings, say("Your name")
    framed_portrait(ui, own_portrait(settings.portrait), (rect.x + 46, rect.y + 44), 82)
    ui.text(label, (rect.x + 112, rect.y + 14), theme.LABEL, anchor="midleft")
    field = FRect(rect.x + 110, rect.y + 36, rect.w - 110, 46)

    def rename(name: str) -> None:
        app.change_settings(name=truncated(name, MAX_NAME))

    text_field(ui, field, "your-name", label, settings.name, say("You"), rename)
    row = FRect(rect.x, rect.bottom - 52, rect.w, 52)
    draw_portrait_choice(ui, row, settings.portrait, partial(change_setting, app, "portrait"))


def _draw_sample(ui: Canvas, table: FRect) -> None:
    little_table(ui, table)
    for depth in (4, 2, 0):
        ui.card(None, (table.x + 122 + depth, table.centery + depth - 2), CARD_WIDTH)
    width = LARGE_CARD_WIDTH if ui.settings.large_cards else CARD_WIDTH
    fan_of_cards(ui, SAMPLE_CARDS, (table.centerx + 66, table.centery - 2), width, 0.58)


def _swatches(
    ui: Canvas, rect: FRect, app: Host, field: str, values: tuple[str, ...], locked: set[str]
) -> list[tuple[str, FRect]]:
    """Draw a heading and a row of options. Returns each (value, cell) for the caller to fill."""
    title, chosen = say(NAMES[field]), getattr(ui.settings, field)
    row = columns(FRect(rect.x + 4, rect.y + 36, rect.w - 8, 55), len(values), 13)
    cells = list(zip(values, row, strict=True))
    note, y = say(_TITLES[chosen]), rect.y + 14
    for value, cell in cells:
        if value in locked and ui.controls.is_hovered(cell):
            note = say("Win it on the Tour: {place}", place=_TITLES[value])
    with ui.told_as():
        taken = ui.text(title, (rect.x, y), theme.LABEL, anchor="midleft", room=rect.w * 0.6)
        ui.text(note, (rect.right, y), theme.SMALL, theme.MUTED, "midright", rect.w - taken - 8)
    for value, cell in cells:
        label, press = f"{title}: {say(_TITLES[value])}", partial(change_setting, app, field, value)
        name, is_on, is_locked = kebab(f"{field} {value}"), value == chosen, value in locked
        if is_locked:
            press = partial(app.sound, "refuse")
        control = Control(name, cell, press, label=label, is_on=is_on, is_disabled=is_locked)
        control.choice, control.value = title, say("Win it on the Tour") if is_locked else ""
        picture_option(ui, control, 6)
    return cells
