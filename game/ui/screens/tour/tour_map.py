"""The Tour's map: an arch for each of the six stops, and the chosen stop's three matches."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.progress.overview import Progress, load_progress
from game.progress.tour.route import (
    NO_STARS,
    BestStars,
    is_open,
    most_stars,
    next_round,
    star_count,
    stop_of,
)
from game.progress.tour.stops import ROUNDS, STOPS, Round, Stop
from game.storage.match_kinds import TourMatch
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.controls import Control, Role
from game.ui.kit.widgets import add_control, button, sheet
from game.ui.parts.decorations import framed_portrait
from game.ui.parts.page import Page
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host
from game.ui.screens.tour.parts import ARCH_ASPECT, draw_arch, draw_goals, draw_star_count
from game.words.catalogue import say
from game.words.progress.tour import round_text

ARCH_WIDTH, CHOSEN_RISE, ROUNDS_HEIGHT = 176, 10, 268
Play = Callable[[Page, Round, Progress], object]


class TourPage(Page):
    def __init__(self, app: Host, play: Play) -> None:
        super().__init__(app)
        self.progress, self._play = HistoryQuery(self, load_progress), play
        self._chosen: Stop | None = None

    def draw(self, ui: Canvas) -> None:
        room, progress = (
            self.frame(ui, say("The Tour"), focus_back=False),
            self.progress.answer_if_complete,
        )
        if progress is None:
            ui.text(say("Reading your matches…"), room.center, theme.BODY, theme.MUTED)
            return
        best = progress.stars
        chosen = self._chosen or stop_of(next_round(best, ui.settings.tour_start) or ROUNDS[-1])
        stars = star_count(ROUNDS, best)
        with ui.told_as(say("{stars} of {most} stars", stars=stars, most=most_stars(ROUNDS))):
            draw_star_count(ui, (room.right - 70, room.y - 40), stars, ROUNDS)
        row = FRect(room.x, room.y + CHOSEN_RISE, room.w, ARCH_WIDTH * ARCH_ASPECT)
        for cell, stop in zip(columns(row, len(STOPS), 4), STOPS, strict=True):
            with ui.told_as():
                self._draw_stop(ui, cell, stop, best, stop is chosen)
        board = room.move_to(h=ROUNDS_HEIGHT, bottom=room.bottom)
        sheet(ui, board, ornate=False)
        for cell, round in zip(columns(board.inflate(-40, -28), 3, 40), chosen.rounds, strict=True):
            self._draw_round(ui, cell, round, progress)
            if round is not chosen.rounds[-1]:
                ui.panel(FRect(cell.right + 20, cell.y, 1, cell.h), theme.EDGE, 0)

    def _draw_stop(
        self, ui: Canvas, cell: FRect, stop: Stop, best: BestStars, is_chosen: bool
    ) -> None:
        opened, name = is_open(stop.rounds[0], best, ui.settings.tour_start), say(stop.name)
        whole, press = cell.move_to(h=cell.h + 92), partial(setattr, self, "_chosen", stop)
        control = Control(stop.id, whole, press, label=name, role=Role.OPTION, is_on=is_chosen)
        stars = star_count(stop.rounds, best)
        won = say("{stars} of {most} stars", stars=stars, most=most_stars(stop.rounds))
        control.value = won if opened else say("Locked")
        hovered = add_control(ui, control, 14)
        arch = box(cell.center, ARCH_WIDTH, cell.h).move(0, -CHOSEN_RISE * is_chosen - 3 * hovered)
        if is_chosen:
            ui.glow(arch.move_to(h=arch.h - 70, bottom=arch.bottom), theme.GOLD_GLOW, 12)
        draw_arch(ui, stop, arch, is_locked=not opened)
        for seat, host in enumerate(stop.hosts):
            across = (seat - (len(stop.hosts) - 1) / 2) * 50
            framed_portrait(ui, host, (arch.centerx + across, arch.bottom - 2), 46)
        x, y = cell.centerx, cell.bottom + 46
        ink = theme.GOLD if is_chosen else theme.CREAM if opened else theme.MUTED
        ui.text(name, (x, y), theme.Style(22, theme.SERIF), ink, room=cell.w)
        if opened:
            draw_star_count(ui, (x, y + 31), stars, stop.rounds)
        else:
            ui.icon("lock", (x, y + 31), 18, theme.MUTED)

    def _draw_round(self, ui: Canvas, cell: FRect, round: Round, progress: Progress) -> None:
        x, best = cell.centerx, progress.stars
        ui.text(say(round.name), (x, cell.y + 15), theme.SUBHEAD, room=cell.w)
        ui.text(round_text(round), (x, cell.y + 52), theme.SMALL, theme.MUTED, room=cell.w)
        goals = FRect(cell.x, cell.y + 74, cell.w, 108)
        draw_goals(ui, goals, round, best.get(round.id, NO_STARS))
        rect = box((x, cell.bottom - 24), 200, 44)
        if not is_open(round, best, ui.settings.tour_start):
            before = ROUNDS[ROUNDS.index(round) - 1].name
            text = say("Opens with a star in “{match}”", match=before)
            ui.centred_lines(text, rect.center, cell.w, theme.SMALL, theme.MUTED)
            return
        label = say("Play again") if round.id in best else say("Play")
        label = say("Resume") if TourMatch(round.id) in progress.unfinished else label
        press, is_next = (
            partial(self._play, self, round, progress),
            round is next_round(best, ui.settings.tour_start),
        )
        button(ui, rect, round.id, label, press, primary=is_next, preferred=is_next)
        ui.controls.all[round.id].value = say(round.name)
