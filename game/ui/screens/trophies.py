"""The Trophies screen, and the banner that announces the trophies won in a match."""

from datetime import UTC, datetime

from pygame import FRect
from pygame.typing import Point

from game.bots.cast import CHARACTERS
from game.coach.worker_tasks import load_trophies
from game.progress.trophies import TROPHIES, EarnedTrophy
from game.ui.kit import art, theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.widgets import sheet
from game.ui.parts.page import Page
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host, Scene
from game.words.catalogue import say, say_count
from game.words.characters import name_of
from game.words.dates import day_text, in_local_time
from game.words.progress.trophies import trophy_condition, trophy_name

SIDE, TOP_ROW_COUNT = 96, 6
MAX_CONDITION_LINES = 3
STRIP_HEIGHT, STRIP_BOTTOM = 46, 49
UNWON_TINT = (74, 58, 50)
PLANK = ((150, 92, 48), (84, 46, 24))
FACE_RISE, FACE_SIDE = 0.06, 0.58
"""A medal's portrait: how far above the centre it is, and its size, as fractions of the medal."""


def draw_trophy(ui: Canvas, trophy: str, centre: Point, side: float, is_won: bool = True) -> None:
    tint, is_medal = None if is_won else UNWON_TINT, trophy in CHARACTERS
    ui.put(art.picture(f"trophies/{'medal' if is_medal else trophy}", ui.px(side), tint), centre)
    if is_medal:
        face = art.picture(f"portraits/{trophy}", ui.px(side * FACE_SIDE), tint)
        ui.put(face, (centre[0], centre[1] - side * FACE_RISE))


class TrophiesPage(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.cabinet = HistoryQuery(self, load_trophies)

    def draw(self, ui: Canvas) -> None:
        room, loaded = self.frame(ui, say("Trophies")), self.cabinet.so_far
        won = loaded.trophies if loaded else {}
        count = say("{won} of {all} won", won=len(won), all=len(TROPHIES))
        note = count if self.cabinet.answer_if_complete else say("Reading your matches…")
        ui.text(note, (room.right, room.y - 38), theme.BODY, theme.MUTED, "midright")
        sheet(ui, room)
        inside, achievements = room.inflate(-56, -36), TROPHIES[len(CHARACTERS) :]
        shelves = achievements[:TOP_ROW_COUNT], achievements[TOP_ROW_COUNT:], tuple(CHARACTERS)
        for level, trophies in enumerate(shelves):
            shelf = FRect(inside.x, inside.y + level * 222, inside.w, 210)
            plank = FRect(shelf.x, shelf.y + SIDE + 6, shelf.w, 10)
            ui.glow(plank.move(0, 5), theme.SHADOW, 4, 8)
            ui.panel(plank, PLANK[0], 3, fade_to=PLANK[1])
            for cell, trophy in zip(columns(shelf, len(trophies), 8), trophies, strict=True):
                _draw_labelled_trophy(ui, cell, trophy, won.get(trophy))
        note = say("A medal is for winning a match with that rival at the table.")
        ui.text(note, (inside.centerx, inside.bottom - 8), theme.SMALL, theme.MUTED, room=inside.w)


def _draw_labelled_trophy(
    ui: Canvas, cell: FRect, trophy: str, earned: EarnedTrophy | None
) -> None:
    x, y, is_medal = cell.centerx, cell.y + SIDE + 34, trophy in CHARACTERS
    draw_trophy(ui, trophy, (x, cell.y + SIDE / 2 + 7), SIDE, earned is not None)
    name = name_of(CHARACTERS[trophy]) if is_medal else trophy_name(trophy)
    ui.text(name, (x, y), theme.SMALL_LABEL, theme.GOLD if earned else theme.CREAM, room=cell.w)
    condition, style, pitch = "" if is_medal else trophy_condition(trophy), theme.TINY, 20
    if len(ui.lines(condition, cell.w, style)) > MAX_CONDITION_LINES:
        # A long condition is set smaller, so that the date stays clear of the next shelf.
        style, pitch = style._replace(size=theme.LEAST_TEXT / ui.text_scale), 16
    lines = ui.lines(condition, cell.w, style) if condition else ()
    for row, line in enumerate(lines):
        ui.text(line, (x, y + 13 + (row + 0.5) * pitch), style, theme.MUTED)
    if earned:
        when = day_text(in_local_time(datetime.fromtimestamp(earned.when, UTC)))
        ui.text(when, (x, y + 23 + len(lines) * pitch), theme.TINY, theme.BRASS_LIGHT, room=cell.w)


class NewTrophies:
    def __init__(self, scene: Scene, match_id: str) -> None:
        self.cabinet, self._match_id = HistoryQuery(scene, load_trophies), match_id

    def draw(self, ui: Canvas) -> None:
        won = self.cabinet.answer_if_complete.trophies if self.cabinet.answer_if_complete else {}
        new = [name for name, earned in won.items() if earned.match_id == self._match_id]
        if not new:
            return
        names = ", ".join(map(trophy_name, new))
        text = say_count("New trophy: {names}", "New trophies: {names}", len(new), names=names)
        if ui.width_of(text, theme.LABEL) > 900 - 40 * len(new):
            text = say_count("{count} new trophy", "{count} new trophies", len(new))
        text_width = ui.width_of(text, theme.LABEL)
        middle = ui.area.centerx, STRIP_BOTTOM - STRIP_HEIGHT / 2
        strip = box(middle, text_width + 40 * len(new) + 40, STRIP_HEIGHT)
        ui.panel(strip, theme.SOLID_PANEL, 23, theme.GOLD)
        for index, trophy in enumerate(new):
            draw_trophy(ui, trophy, (strip.x + 34 + index * 40, strip.centery), 40)
        ui.text(text, (strip.right - 18, strip.centery), theme.LABEL, theme.GOLD, "midright")
