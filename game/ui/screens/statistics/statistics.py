"""The player's record: overall, by format and by opponent, with recent form."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect
from pygame.math import clamp

from game.bots.cast import CHARACTERS, LEVEL_RATINGS
from game.engine.cards import SUITS
from game.engine.rules import MAX_POINTS, Format
from game.message import later
from game.progress.statistics import Statistics, Tally, load_statistics, nearest_level
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, own_portrait
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import choice, heading, progress_bar, sheet
from game.ui.parts.decorations import fan_of_cards, framed_portrait
from game.ui.parts.page import Page
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host
from game.ui.screens.statistics.bar_chart import draw_grid
from game.ui.screens.statistics.mistakes import Mistakes
from game.words.catalogue import say, say_as, say_count
from game.words.characters import LEVELS_IN_A_LINE, name_of
from game.words.rules import format_name

HEADINGS = (
    later("Matches won"),
    later("Deals won"),
    later("Points a deal"),
    later("Drops"),
    later("Wrong declarations"),
    later("With help"),
)
ROW_PITCH = 44
RATING_STYLE = theme.Style(54, "SemiBold")


class Row(NamedTuple):
    name: str
    tally: Tally
    portrait: str = ""


class StatisticsPage(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.view = "formats"
        self._mistakes: Mistakes | None = None
        self.statistics = HistoryQuery(self, load_statistics)

    def _show(self, view: str) -> None:
        self.view = view
        if view == "mistakes" and self._mistakes is None:  # It is slow, so load it on demand.
            self._mistakes = Mistakes(self)

    def draw(self, ui: Canvas) -> None:
        room, statistics = self.frame(ui, say("Statistics")), self.statistics.so_far
        views = {
            "formats": say("By format"),
            "opponents": say("By opponent"),
            "mistakes": say("Mistakes"),
        }
        tabs = FRect(room.right - 450, room.y - 62, 450, 44)
        choice(ui, tabs, "show", say_as("a row of tabs", "Show"), views, self.view, self._show)
        if statistics is None:
            return
        if statistics.unread:
            note = say_count(
                "Reading {count} more match…", "Reading {count} more matches…", statistics.unread
            )
            ui.text(note, (room.x + 310, room.y - 40), theme.BODY, theme.MUTED, "midleft")
        _draw_rating(ui, FRect(room.x, room.y, 440, 236), statistics.rating)
        _draw_recent_form(ui, FRect(room.x + 456, room.y, room.w - 456, 236), statistics)
        lower = FRect(room.x, room.y + 252, room.w, room.h - 252)
        if self.view == "mistakes" and self._mistakes:
            self._mistakes.draw(ui, lower)
            return
        rows = [Row(say("Overall"), statistics.overall, own_portrait(ui.settings.portrait))]
        if self.view == "opponents":
            tallies = statistics.by_opponent
            rows += [Row(name_of(c), tallies.get(c.id, Tally()), c.id) for c in CHARACTERS.values()]
        else:
            tallies_left, other_pools = dict(statistics.by_format), Tally()
            rows += [Row(format_name(each), tallies_left.pop(each, Tally())) for each in Format]
            for tally in tallies_left.values():
                other_pools.add(tally)
            if tallies_left:
                rows.append(Row(say("Other pools"), other_pools))
        _draw_table(ui, lower, self.view, rows)


def _draw_rating(ui: Canvas, rect: FRect, rating: float) -> None:
    sheet(ui, rect)
    framed_portrait(ui, own_portrait(ui.settings.portrait), (rect.x + 92, rect.y + 88), 104)
    left, room = rect.x + 170, rect.w - 190
    ui.text(say("Your rating"), (left, rect.y + 40), theme.SUBHEAD, anchor="midleft", room=room)
    ui.text(f"{rating:.0f}", (left, rect.y + 90), RATING_STYLE, anchor="midleft")
    source = say("From deals without help")
    ui.text(source, (left, rect.y + 132), theme.SMALL, theme.MUTED, "midleft", room)
    ladder = FRect(rect.x + 48, rect.y + 170, rect.w - 96, 6)
    least, most = min(LEVEL_RATINGS.values()), max(LEVEL_RATINGS.values())
    progress_bar(ui, ladder, clamp((rating - least) / (most - least), 0, 1))
    for level, step in LEVEL_RATINGS.items():
        at = (ladder.x + ladder.w * (step - least) / (most - least), ladder.centery)
        side, ink = (24, theme.CREAM) if level is nearest_level(rating) else (15, theme.BRASS)
        ui.icon("D", at, side, ink)
    nearest = say("Nearest level: {level}", level=LEVELS_IN_A_LINE[nearest_level(rating)])
    ui.text(nearest, (rect.centerx, rect.y + 205), theme.SMALL, room=ladder.w)


def _draw_recent_form(ui: Canvas, rect: FRect, statistics: Statistics) -> None:
    sheet(ui, rect)
    heading(ui, say("Recent form"), rect.x + 36, rect.right - 36, rect.y + 40)
    if not statistics.recent:
        fan_of_cards(ui, (None,) * 3, (rect.centerx, rect.y + 118), 60)
        empty = say("Play a deal, and your record starts here.")
        ui.text(empty, (rect.centerx, rect.bottom - 40), colour=theme.MUTED, room=rect.w - 80)
        return
    legend = say("Bars are points paid. A star marks a win, and “h” marks help.")
    ui.text(legend, (rect.centerx, rect.y + 212), theme.SMALL, theme.MUTED, room=rect.w - 80)
    plot = FRect(rect.x + 68, rect.y + 74, rect.w - 104, 100)
    cells = draw_grid(ui, plot, (0, MAX_POINTS // 2, MAX_POINTS), MAX_POINTS)
    for cell, (points, deal) in zip(cells, statistics.recent, strict=False):
        height = max(plot.h * points / MAX_POINTS, 2)
        if deal.won:
            ui.icon("star", (cell.centerx, cell.bottom - 11), 16, theme.GREEN)
        else:
            bar = FRect(cell.x, cell.bottom - height, cell.w, height)
            ui.panel(bar, theme.COST_BAR[0], 3, fade_to=theme.COST_BAR[1])
        if deal.helped:
            mark = say_as("marks a deal played with help", "h")
            ui.text(mark, (cell.centerx, cell.bottom + 13), theme.TINY, theme.MUTED)


def _draw_table(ui: Canvas, rect: FRect, name: str, rows: list[Row]) -> None:
    sheet(ui, rect)
    cells = _column_rects(ui, FRect(rect.x + 200, rect.y, rect.w - 250, rect.h))
    for cell, title in zip(cells, HEADINGS, strict=True):
        at = (cell.centerx, rect.y + 36)
        ui.text(say(title), at, theme.SMALL_LABEL, theme.BRASS_LIGHT, room=cell.w - 4)
    seen = FRect(rect.x + 28, rect.y + 60, rect.w - 56, rect.h - 88)
    with scrolling(ui, seen, f"by-{name}", len(rows) * ROW_PITCH) as room:
        for index, row in enumerate(rows):
            line = FRect(room.x, room.y + index * ROW_PITCH, room.w, ROW_PITCH)
            if index % 2 == 0:
                ui.panel(line, theme.FAINT if index else theme.BUTTON, 10)
            if row.portrait:
                ui.portrait(row.portrait, (line.x + 28, line.centery), 38)
            else:
                ui.icon(SUITS[index % len(SUITS)], (line.x + 28, line.centery), 18, theme.BRASS)
            ui.text(row.name, (line.x + 58, line.centery), theme.LABEL, anchor="midleft", room=120)
            for cell, figure in zip(cells, _row_texts(row.tally), strict=True):
                ui.text(figure, (cell.centerx, line.centery), room=cell.w - 8)


def _column_rects(ui: Canvas, rect: FRect) -> list[FRect]:
    """A column for each heading. A longer heading gets more of the width."""
    needs = [ui.width_of(say(title), theme.SMALL_LABEL) + 80 for title in HEADINGS]
    edges = [rect.x + rect.w * reach / sum(needs) for reach in accumulate(needs, initial=0.0)]
    return [FRect(left, rect.y, right - left, rect.h) for left, right in pairwise(edges)]


def _row_texts(tally: Tally) -> tuple[str, ...]:
    if not tally.deals:
        return ("\N{EN DASH}",) * len(HEADINGS)
    return (
        say("{won} of {played}", won=tally.matches_won, played=tally.matches),
        say("{won} of {played}", won=tally.deals_won, played=tally.deals),
        f"{tally.points / tally.deals:.1f}",
        *map(str, (tally.drops, tally.wrong, tally.helped)),
    )
