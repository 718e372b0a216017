"""The tab that shows the trend of the player's mistakes, and their usual kind."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.review.mistake_kinds import MistakeReport
from game.coach.worker_tasks import past_mistake, recent_mistakes
from game.progress.statistics import RECENT_DEALS
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import BUTTON_HEIGHT, button, heading, sheet
from game.ui.parts.decorations import felt_panel, framed_portrait
from game.ui.scene import Host
from game.ui.screens.learn.puzzles import PuzzleFinder
from game.ui.screens.record.tab import RecordTab
from game.words.catalogue import say, say_count
from game.words.coach.review import MISTAKE_NAMES, trend_text

SIDE_WIDTH = 440


class MistakesPage(RecordTab):
    name = "mistakes"

    def __init__(self, app: Host, show_tab: Callable[[str], object]) -> None:
        super().__init__(app, show_tab)
        self._finder = PuzzleFinder(self)
        self.report = MistakeReport((), unread=1)
        self._on_report(self.report)

    def _on_report(self, report: MistakeReport) -> None:
        self.report, app = report, self.app
        if report.unread:
            job = app.worker.run_long(recent_mistakes, app.store.folder)
            self.when_done(job, self._on_report)

    def draw(self, ui: Canvas) -> None:
        room = self.tabs(ui)
        self._draw_commonest(ui, room.move_to(w=SIDE_WIDTH))
        left = room.x + SIDE_WIDTH + 16
        self._draw_trend(ui, FRect(left, room.y, room.right - left, room.h))

    def _draw_commonest(self, ui: Canvas, rect: FRect) -> None:
        sheet(ui, rect)
        room = rect.inflate(-72, -64)
        heading(ui, say("Most often"), room.x, room.right, room.y + 8)
        framed_portrait(ui, "coach", (room.x + 44, room.y + 96), 80)
        at, width = (room.x + 104, room.y + 56), room.w - 104
        kinds = Counter(kind for deal in self.report.deals for kind in deal).most_common(1)
        if self.report.unread or not kinds:
            words = (
                say("Reviewing…")
                if self.report.unread
                else say("Nothing worse than a slip in these deals.")
            )
            has_deals = self.report.unread or self.report.deals
            ui.paragraph(words if has_deals else trend_text(()), at, width)
            return
        ((kind, times),) = kinds
        below = ui.paragraph(say(MISTAKE_NAMES[kind]), at, width, theme.HEADING)
        often = say_count("{count} time in these deals", "{count} times in these deals", times)
        ui.paragraph(often, (at[0], below + 4), width, theme.SMALL, theme.MUTED)
        foot = FRect(room.x, room.bottom - BUTTON_HEIGHT, room.w, BUTTON_HEIGHT)
        make = partial(past_mistake, self.app.store.folder, kind)
        press = partial(self._finder.open_series, say("Your own mistakes"), make)
        button(ui, foot, "practise", say("Practise it with a puzzle"), press, primary=True)

    def _draw_trend(self, ui: Canvas, rect: FRect) -> None:
        felt_panel(ui, rect, 18)
        heading(ui, say("Mistakes in each deal"), rect.x + 36, rect.right - 36, rect.y + 40)
        counts = [len(deal) for deal in self.report.deals]
        plot, most = FRect(rect.x + 68, rect.y + 84, rect.w - 104, rect.h - 164), max([3, *counts])
        for mark in range(0, most + 1, 1 + most // 6):
            y = plot.bottom - plot.h * mark / most
            ui.panel(FRect(plot.x, y, plot.w, 1), theme.BUTTON if mark else theme.EDGE, 0)
            with ui.told_as():
                ui.text(str(mark), (plot.x - 10, y), theme.TINY, theme.MUTED, "midright")
        for cell, count in zip(columns(plot, RECENT_DEALS, 5), counts, strict=False):
            bar = cell.move_to(h=max(plot.h * count / most, 4)).move_to(bottom=cell.bottom)
            top, bottom = theme.COST_BAR if count else (theme.GREEN, theme.GREEN)
            ui.panel(bar, top, 2, fade_to=bottom)
        if not self.report.unread:
            ui.text(trend_text(counts), (rect.centerx, rect.bottom - 46), room=rect.w - 80)
