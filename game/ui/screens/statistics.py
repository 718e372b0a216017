"""The player's record: overall, by format and by opponent, with recent form."""

from pygame import FRect

from game.bots.cast import CHARACTERS
from game.engine.rules import MAX_POINTS
from game.message import later
from game.storage.statistics import RECENT_DEALS, Statistics, Tally, load_statistics, nearest_level
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import choice
from game.ui.scene import Host
from game.ui.screens.page import Page
from game.words.catalogue import say, say_as, say_count
from game.words.characters import LEVELS_IN_A_LINE
from game.words.rules import FORMAT_NAMES

HEADINGS = (
    later("Matches won"),
    later("Deals won"),
    later("Points a deal"),
    later("Drops"),
    later("Wrong declarations"),
    later("With help"),
)
ROW_PITCH = 34


class WithStatistics(Page):
    """A page that the worker supplies with the statistics."""

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.statistics: Statistics | None = None
        self._load()

    def _load(self) -> None:
        store = self.app.store
        job = self.app.worker.run_long(load_statistics, store.folder, store.at_hand())
        self.when_done(job, self._loaded)

    def _loaded(self, statistics: Statistics) -> None:
        self.statistics = statistics
        if statistics.unread:
            self._load()


class StatisticsPage(WithStatistics):
    view = "formats"

    def draw(self, ui: Canvas) -> None:
        room, statistics = self.frame(ui, say("Statistics")), self.statistics
        views = {"formats": say("By format"), "opponents": say("By opponent")}
        tabs = FRect(room.right - 320, room.y - 62, 320, 44)
        choice(
            ui,
            tabs,
            "show",
            say_as("a row of tabs", "Show"),
            views,
            self.view,
            lambda to: setattr(self, "view", to),
        )
        if statistics is None:
            return
        if statistics.unread:
            note = say_count(
                "Reading {count} more match…", "Reading {count} more matches…", statistics.unread
            )
            ui.text(note, (room.x + 310, room.y - 37), theme.BODY, theme.MUTED, "midleft")
        _draw_rating(ui, FRect(room.x, room.y + 4, 260, 200), statistics.rating)
        _draw_form(ui, FRect(room.x + 272, room.y + 4, room.w - 272, 200), statistics)
        rows = {say("Overall"): statistics.overall}
        if self.view == "opponents":
            rows |= {c.name: statistics.by_opponent.get(c.id, Tally()) for c in CHARACTERS.values()}
        else:
            rows |= {
                say(name): statistics.by_format.get(f, Tally()) for f, name in FORMAT_NAMES.items()
            }
        _draw_table(ui, FRect(room.x, room.y + 216, room.w, 62 + len(rows) * ROW_PITCH), rows)


def _draw_rating(ui: Canvas, rect: FRect, rating: float) -> None:
    ui.panel(rect, theme.PANEL, 18)
    ui.text(say("Your rating"), (rect.centerx, rect.y + 30), theme.LABEL)
    ui.text(f"{rating:.0f}", (rect.centerx, rect.y + 90), theme.HUGE, theme.GOLD)
    nearest = say("Nearest level: {level}", level=LEVELS_IN_A_LINE[nearest_level(rating)])
    ui.text(nearest, (rect.centerx, rect.y + 146), theme.SMALL)
    ui.text(say("From deals without help"), (rect.centerx, rect.y + 170), theme.SMALL, theme.MUTED)


def _draw_form(ui: Canvas, rect: FRect, statistics: Statistics) -> None:
    ui.panel(rect, theme.PANEL, 18)
    ui.text(say("Recent form"), (rect.x + 22, rect.y + 30), theme.LABEL, anchor="midleft")
    key = say("Bars are points paid. A star is a win, and h a deal played with help.")
    ui.text(key, (rect.right - 22, rect.y + 30), theme.SMALL, theme.MUTED, "midright")
    plot = FRect(rect.x + 56, rect.y + 60, rect.w - 78, rect.h - 92)
    for points in (0, MAX_POINTS // 2, MAX_POINTS):
        y = plot.bottom - plot.h * points / MAX_POINTS
        ui.panel(FRect(plot.x, y, plot.w, 1), theme.EDGE, 0)
        ui.text(str(points), (plot.x - 10, y), theme.TINY, theme.MUTED, "midright")
    for cell, (points, deal) in zip(
        columns(plot, RECENT_DEALS, 7), statistics.recent, strict=False
    ):
        height = max(plot.h * points / MAX_POINTS, 2)
        if deal.won:
            ui.icon("star", (cell.centerx, cell.bottom - 11), 17, theme.GOLD)
        else:
            ui.panel(FRect(cell.x, cell.bottom - height, cell.w, height), theme.CORAL, 3)
        if deal.helped:
            mark = say_as("marks a deal played with help", "h")
            ui.text(mark, (cell.centerx, cell.bottom + 14), theme.TINY, theme.MUTED)


def _draw_table(ui: Canvas, rect: FRect, rows: dict[str, Tally]) -> None:
    ui.panel(rect, theme.PANEL, 18)
    cells = columns(FRect(rect.x + 150, rect.y, rect.w - 170, rect.h), len(HEADINGS), 0)
    for cell, heading in zip(cells, HEADINGS, strict=True):
        ui.text(say(heading), (cell.centerx, rect.y + 28), theme.SMALL_LABEL, theme.GOLD)
    for place, (name, tally) in enumerate(rows.items()):
        line = FRect(rect.x + 12, rect.y + 48 + place * ROW_PITCH, rect.w - 24, ROW_PITCH)
        if place % 2 == 0:
            ui.panel(line, theme.FAINT, 8)
        ui.text(name, (line.x + 12, line.centery), theme.LABEL, anchor="midleft")
        for cell, figure in zip(cells, _figures(tally), strict=True):
            ui.text(figure, (cell.centerx, line.centery), room=cell.w - 8)


def _figures(tally: Tally) -> tuple[str, ...]:
    if not tally.deals:
        return ("\N{EN DASH}",) * len(HEADINGS)
    return (
        say("{won} of {played}", won=tally.matches_won, played=tally.matches),
        say("{won} of {played}", won=tally.deals_won, played=tally.deals),
        f"{tally.points / tally.deals:.1f}",
        *map(str, (tally.drops, tally.wrong, tally.helped)),
    )
