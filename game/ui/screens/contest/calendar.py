"""The daily deal's calendar, and the day that is chosen on it."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from game.progress import daily
from game.progress.contest import contest_place, is_in_the_streak
from game.progress.daily import rival_on, streak
from game.progress.overview import Progress, load_progress
from game.storage.summary import Summary
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.widgets import button, sheet, tile
from game.ui.parts.decorations import framed_portrait
from game.ui.parts.page import Page
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host
from game.words.catalogue import say, sentences
from game.words.characters import name_of
from game.words.dates import WEEKDAYS, day_text, month_text
from game.words.progress.challenges import attempt_note
from game.words.progress.daily import place_text, streak_text

CALENDAR_WIDTH, WEEK_PITCH = 740, 86
Play = Callable[[Page, date, Progress], object]


class DailyPage(Page):
    def __init__(self, app: Host, play: Play, day: date | None = None) -> None:
        super().__init__(app)
        self.progress, self._play = HistoryQuery(self, load_progress), play
        self.today = daily.today()
        self.day = day or self.today
        self.month = self.day.replace(day=1)

    def update(self, seconds: float) -> bool:
        before, self.today = self.today, daily.today()
        return before != self.today

    def draw(self, ui: Canvas) -> None:
        room, progress = (
            self.frame(ui, say("Daily deal"), focus_back=False),
            self.progress.answer_if_complete,
        )
        if progress is None:
            ui.text(say("Reading your matches…"), room.center, theme.BODY, theme.MUTED)
            return
        if days := streak(progress.days, self.today):
            at = room.right, room.y - 40
            width = ui.text(streak_text(days), at, theme.LABEL, theme.GOLD, "midright")
            ui.icon("flame", (at[0] - width - 18, at[1]), 24, theme.GOLD)
        calendar = room.move_to(w=CALENDAR_WIDTH)
        side = room.move_to(w=room.w - CALENDAR_WIDTH - 16, right=room.right)
        for board in (calendar, side):
            sheet(ui, board)
        self._draw_day(ui, side.inflate(-64, -60), progress)
        self._draw_month(ui, calendar.inflate(-60, -48), progress)

    def _draw_month(self, ui: Canvas, room: FRect, progress: Progress) -> None:
        ui.text(month_text(self.month), (room.centerx, room.y + 20), theme.SUBHEAD)
        months = self.month.year * 12 + self.month.month - 1
        last = max((self.today, *progress.days))
        for way, label, step in (
            ("left", say("The month before"), -1),
            ("right", say("The month after"), 1),
        ):
            year, month = divmod(months + step, 12)
            if (date.min.year, 1) <= (year, month + 1) <= (last.year, last.month):
                rect = box((room.centerx + step * 150, room.y + 20), 56, 40)
                press = partial(setattr, self, "month", date(year, month + 1, 1))
                button(ui, rect, f"month-{way}", label, press, icon=way)
        cells = columns(FRect(room.x, room.y + 92, room.w, WEEK_PITCH - 8), len(WEEKDAYS), 8)
        for cell, weekday in zip(cells, WEEKDAYS, strict=True):
            at = cell.centerx, cell.y - 20
            with ui.told_as():
                ui.text(say(weekday), at, theme.SMALL, theme.MUTED, room=cell.w)
        weeks = Calendar().monthdayscalendar(self.month.year, self.month.month)
        for week, numbers in enumerate(weeks):
            for cell, number in zip(cells, numbers, strict=True):
                if number:
                    day, rect = self.month.replace(day=number), cell.move(0, week * WEEK_PITCH)
                    with ui.told_as():
                        self._draw_cell(ui, rect, day, progress.days.get(day))

    def _draw_cell(self, ui: Canvas, cell: FRect, day: date, match: Summary | None) -> None:
        at, ink = (cell.x + 10, cell.y + 16), theme.GOLD if day == self.today else theme.CREAM
        if day > self.today and match is None:
            ui.text(str(day.day), at, theme.SMALL, theme.DIMMED_INK, "midleft")
            return
        press = partial(setattr, self, "day", day)
        label = day_text(day)
        if match:
            label = f"{label}: {place_text(match) if match.is_over else say('Unfinished')}"
        tile(ui, cell, f"day-{day.day}", label, press, lit=day == self.day, radius=10)
        ui.text(str(day.day), at, theme.SMALL_LABEL, ink, "midleft")
        if match is None:
            return
        badge, place = box((cell.right - 26, cell.bottom - 25), 38, 38), contest_place(match)
        fill = theme.GOLD if place == 1 else theme.CREAM
        ui.panel(badge, fill if match.is_over else theme.TROUGH, 19, theme.BRASS)
        if place:
            ui.text(str(place), badge.center, theme.LABEL, theme.DARK)
        else:
            icon, ink = ("tick", theme.DARK) if match.is_over else ("arrow", theme.CREAM)
            ui.icon(icon, badge.center, 16, ink)
        if is_in_the_streak(match):
            ui.icon("flame", (cell.x + 18, badge.centery + 4), 18, theme.GOLD)

    def _draw_day(self, ui: Canvas, room: FRect, progress: Progress) -> None:
        day, x, match = self.day, room.centerx, progress.days.get(self.day)
        rival = rival_on(day)
        title = say("Today") if day == self.today else day_text(day)
        ui.text(title, (x, room.y + 16), theme.DISPLAY)
        framed_portrait(ui, str(rival.bot), (x, room.y + 120), 120)
        against = say("Three deals against {name}", name=name_of(rival))
        ui.text(against, (x, room.y + 212), theme.LABEL, room=room.w)
        about = sentences(
            say("Everyone gets these cards. Then see how all ten rivals did with them."),
            attempt_note(),
            day < self.today and not match and say("A past day does not add to your streak."),
        )
        label = say("Resume") if match else say("Play")
        if match and match.is_over:
            label = say("See the result")
            ui.text(f"{match.net:+}", (x, room.y + 300), theme.HUGE)
            ui.text(place_text(match), (x, room.y + 364), theme.HEADING, theme.GOLD, room=room.w)
        else:
            ui.paragraph(about, (room.x, room.y + 248), room.w, theme.BODY, theme.MUTED)
        rect, press = box((x, room.bottom - 30), 280, 52), partial(self._play, self, day, progress)
        button(ui, rect, "play", label, press, primary=True, preferred=True)
        ui.controls.all["play"].value = f"{title}: {against}"
