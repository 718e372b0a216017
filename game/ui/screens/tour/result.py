"""The result screen after a match of the Tour."""

from collections.abc import Sequence

from pygame import FRect

from game.progress.tour.route import stars_of, stop_of
from game.progress.tour.stops import STOPS, Round
from game.storage.summary import Summary
from game.ui.dialog import Answer, draw_answers
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.confetti import draw_confetti, draw_rays
from game.ui.kit.scenery import draw_backdrop
from game.ui.kit.widgets import sheet
from game.ui.parts.page import page_frame
from game.ui.scene import Host, Scene
from game.ui.screens.tour.parts import ARCH_ASPECT, draw_arch, draw_goals, draw_speech, draw_star
from game.ui.screens.trophies import NewTrophies
from game.words.catalogue import say, sentences
from game.words.results.outcomes import placing_text

STAR_SECONDS = 0.45


class TourResult(Scene):
    def __init__(self, app: Host, round: Round, match: Summary, buttons: Sequence[Answer]) -> None:
        super().__init__(app)
        self.round, self.match, self.buttons = round, match, buttons
        self.stop, self.stars = stop_of(round), stars_of(round, match)
        self.scenery, self.began = self.stop.id, app.now
        self.trophies = NewTrophies(self, match.id)
        app.sound("match_won" if self.stars[0] else "lose")

    def back(self) -> None:
        self.app.go_home()

    def draw(self, ui: Canvas) -> None:
        draw_backdrop(ui)
        page, is_won = page_frame(ui).inflate(-80, -40), self.stars[0]
        arch = box((page.x + 210, page.centery - 30), 330, 330 * ARCH_ASPECT)
        if is_won:
            draw_rays(ui, box(arch.center, 620, 620))
        draw_arch(ui, self.stop, arch)
        board = FRect(page.x + 460, page.y + 36, page.w - 460, page.h - 110)
        sheet(ui, board)
        self._draw_board(ui, board.inflate(-64, -52))
        row = box((page.centerx, page.bottom - 20), 230 * len(self.buttons), 50)
        draw_answers(ui, columns(row, len(self.buttons), 16), self.buttons)
        self.trophies.draw(ui)
        if is_won:
            draw_confetti(ui, self.began)

    def _draw_board(self, ui: Canvas, room: FRect) -> None:
        round, x = self.round, room.centerx
        ui.text(say(round.name), (x, room.y + 16), theme.DISPLAY, room=room.w)
        placing = placing_text(self.match.place) if self.match.place else ""
        ui.text(placing, (x, room.y + 52), theme.BODY, theme.MUTED, room=room.w)
        stars_due = ui.settings.animated(ui.now - self.began) / STAR_SECONDS
        ui.moving |= stars_due < len(self.stars)
        for star in range(len(self.stars)):
            is_lit = self.stars[star] and star + 1 <= stars_due
            draw_star(ui, (x + (star - 1) * 84, room.y + 116), 72, is_lit)
        goals = FRect(room.x + 70, room.y + 166, room.w - 70, 114)
        draw_goals(ui, goals, round, self.stars, theme.BODY)
        note = self._result_note()
        top = room.y + 342 - ui.height_of(note, room.w, theme.SMALL) / 2
        ui.paragraph(note, (room.x, top), room.w, theme.SMALL, theme.GOLD)
        stop, is_won = self.stop, self.stars[0]
        words = stop.farewell if self._wins_the_stop else stop.praise if is_won else stop.comfort
        speech = room.move_to(h=112, bottom=room.bottom)
        draw_speech(ui, speech, stop.hosts[0], say(words), "pleased" if is_won else "")

    @property
    def _wins_the_stop(self) -> bool:
        return self.stars[0] and self.round is self.stop.rounds[-1]

    def _result_note(self) -> str:
        following = STOPS[STOPS.index(self.stop) + 1 :]
        won_with_help = self.stars[0] and self.match.was_helped
        cost_a_star = won_with_help and self.round.goals[2].is_met(self.match)
        moves_on = self._wins_the_stop and bool(following)
        return sentences(
            cost_a_star and say("You met the third goal too, but with help."),
            self._wins_the_stop and say("This room and its card back are yours: see Settings."),
            moves_on and say("Next stop: {place}.", place=following[0].name),
        )
