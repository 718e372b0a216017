"""The shelves of trophies and medals."""

from collections.abc import Callable
from datetime import UTC, datetime

from pygame import FRect

from game.bots.cast import CHARACTERS
from game.coach.worker_tasks import load_trophies
from game.progress.trophies import TROPHIES, EarnedTrophy
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import sheet
from game.ui.parts.endings.trophy import draw_trophy
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host
from game.ui.screens.record.tab import RecordTab
from game.words.catalogue import say
from game.words.characters import name_of
from game.words.dates import day_text, in_local_time
from game.words.progress.trophies import trophy_condition, trophy_name

SIDE, TOP_ROW_COUNT = 96, 6
NOTE_HEIGHT = 28
PLANK = ((150, 92, 48), (84, 46, 24))


class TrophiesPage(RecordTab):
    name = "trophies"

    def __init__(self, app: Host, show_tab: Callable[[str], object]) -> None:
        super().__init__(app, show_tab)
        self.trophies = HistoryQuery(self, load_trophies)

    def draw(self, ui: Canvas) -> None:
        room, loaded = self.tabs(ui), self.trophies.so_far
        won = loaded.trophies if loaded else {}
        count = say("{won} of {all} won", won=len(won), all=len(TROPHIES))
        note = count if self.trophies.answer_if_complete else say("Reading your matches…")
        ui.text(note, (room.right, room.y - 38), theme.BODY, theme.MUTED, "midright")
        sheet(ui, room)
        inside, achievements = room.inflate(-56, -36), TROPHIES[len(CHARACTERS) :]
        shelves = achievements[:TOP_ROW_COUNT], achievements[TOP_ROW_COUNT:], tuple(CHARACTERS)
        width = (inside.w - BAR_ROOM) / TOP_ROW_COUNT - 8
        heights = [_shelf_height(ui, trophies, width) for trophies in shelves]
        with scrolling(ui, inside, "shelves", sum(heights) + NOTE_HEIGHT) as page:
            top = page.y
            for trophies, height in zip(shelves, heights, strict=True):
                plank = FRect(page.x, top + SIDE + 6, page.w, 10)
                ui.glow(plank.move(0, 5), theme.SHADOW, 4, 8)
                ui.panel(plank, PLANK[0], 3, fade_to=PLANK[1])
                cells = columns(FRect(page.x, top, page.w, height), len(trophies), 8)
                for cell, trophy in zip(cells, trophies, strict=True):
                    with ui.told_as(_trophy_in_words(trophy, trophy in won)):
                        _draw_labelled_trophy(ui, cell, trophy, won.get(trophy), width)
                top += height
            note = say("A medal is for winning a match with that rival at the table.")
            ui.text(
                note, (page.centerx, top + NOTE_HEIGHT / 2), theme.SMALL, theme.MUTED, room=page.w
            )


def _trophy_in_words(trophy: str, is_won: bool) -> str:
    state = say("won") if is_won else say("not won yet")
    condition = "" if trophy in CHARACTERS else f": {trophy_condition(trophy)}"
    return f"{trophy_name(trophy)} ({state}){condition}"


def _condition_lines(ui: Canvas, trophy: str, width: float) -> tuple[str, ...]:
    return () if trophy in CHARACTERS else ui.lines(trophy_condition(trophy), width, theme.TINY)


def _shelf_height(ui: Canvas, trophies: tuple[str, ...], width: float) -> float:
    """There is room for the longest condition, and for a date below it."""
    lines = max(len(_condition_lines(ui, trophy, width)) for trophy in trophies)
    return SIDE + 50 + (lines + 1) * ui.pitch_of(theme.TINY)


def _draw_labelled_trophy(
    ui: Canvas, cell: FRect, trophy: str, earned: EarnedTrophy | None, width: float
) -> None:
    x, y = cell.centerx, cell.y + SIDE + 34
    draw_trophy(ui, trophy, (x, cell.y + SIDE / 2 + 7), SIDE, earned is not None)
    name = name_of(CHARACTERS[trophy]) if trophy in CHARACTERS else trophy_name(trophy)
    ui.text(name, (x, y), theme.SMALL_LABEL, theme.GOLD if earned else theme.CREAM, room=cell.w)
    lines = [(line, theme.MUTED) for line in _condition_lines(ui, trophy, width)]
    if earned:
        when = day_text(in_local_time(datetime.fromtimestamp(earned.when, UTC)))
        lines.append((when, theme.BRASS_LIGHT))
    for row, (line, ink) in enumerate(lines):
        ui.text(
            line, (x, y + 4 + (row + 1) * ui.pitch_of(theme.TINY)), theme.TINY, ink, room=cell.w
        )
