"""The result screen after a match of the Tour."""

from collections.abc import Sequence
from itertools import accumulate, compress

from pygame import FRect

from game.play.live_seat import LiveSeat
from game.progress.tour.route import stars_of, stop_of
from game.progress.tour.stops import STOPS, Round
from game.storage.summary import Summary
from game.ui.dialog import Answer, draw_answers
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.confetti import draw_confetti
from game.ui.kit.easing import progress_in
from game.ui.kit.scenery import draw_backdrop
from game.ui.kit.widgets import sheet
from game.ui.parts.endings.ending import Ending
from game.ui.parts.endings.new_trophies import NewTrophies
from game.ui.parts.endings.standings import SHEET_WIDTH, STANDINGS_SECONDS, Standings
from game.ui.parts.page import page_frame
from game.ui.scene import Host
from game.ui.screens.tour.parts import (
    ARCH_ASPECT,
    draw_arch,
    draw_arriving_star,
    draw_goals,
    draw_speech,
)
from game.words.catalogue import say, sentences
from game.words.results.outcomes import placing_text

STAR_SECONDS, STAR_SIDE, ARCH_WIDTH = 0.6, 92, 170


class TourResult(Ending):
    def __init__(
        self, app: Host, round: Round, match: Summary, live: LiveSeat, buttons: Sequence[Answer]
    ) -> None:
        super().__init__(app)
        self.round, self.match, self.buttons = round, match, buttons
        self.stop, self.stars = stop_of(round), stars_of(round, match)
        self.scenery = self.stop.id
        won = accumulate(self.stars, lambda count, is_won: count + is_won, initial=0)
        self._star_times = [STANDINGS_SECONDS / 2 + before * STAR_SECONDS for before in won]
        """When each star arrives if it is won, and lastly when they all have."""
        self.standings = Standings(self, live, match.id, match.number)
        self.trophies = NewTrophies(self, match.id, max(self._star_times[-1], STANDINGS_SECONDS))
        app.sound("match_won" if self.stars[0] else "lose")

    def arrival_times(self) -> list[float]:
        return [*compress(self._star_times, self.stars), *self.trophies.arrival_times()]

    @property
    def length(self) -> float:
        return max(STANDINGS_SECONDS, self._star_times[-1], self.trophies.length)

    def draw(self, ui: Canvas) -> None:
        draw_backdrop(ui)
        page = page_frame(ui)
        board = FRect(page.x, page.y + 4, page.w - SHEET_WIDTH - 16, page.h - 76)
        sheet(ui, board)
        room = board.inflate(-56, -48)
        self._draw_board(ui, room)
        self.standings.draw(ui, page.right, board.centery)
        row = box((page.centerx, page.bottom - 30), 230 * len(self.buttons), 50)
        draw_answers(ui, columns(row, len(self.buttons), 16), self.buttons)
        self.trophies.draw(ui, FRect(room.x, room.y + 368, room.w, 116))
        if self.stars[0]:
            draw_confetti(ui, self.began)

    def _draw_board(self, ui: Canvas, room: FRect) -> None:
        draw_arch(ui, self.stop, FRect(room.x, room.y + 4, ARCH_WIDTH, ARCH_WIDTH * ARCH_ASPECT))
        beside = room.move_to(w=room.w - ARCH_WIDTH - 16, right=room.right)
        x = beside.centerx
        ui.text(say(self.round.name), (x, room.y + 16), theme.DISPLAY, room=beside.w)
        placing = placing_text(self.match.place) if self.match.place else ""
        ui.text(placing, (x, room.y + 52), theme.BODY, theme.MUTED, room=beside.w)
        shares = [
            progress_in(self.seconds_shown, time, time + STAR_SECONDS) * is_won
            for time, is_won in zip(self._star_times, self.stars, strict=False)
        ]
        first, second, third = (share > 0 for share in shares)
        goals = FRect(beside.x, room.y + 184, beside.w, 102)
        draw_goals(ui, goals, self.round, (first, second, third), theme.BODY)
        note = self._result_note()
        ui.centred_lines(note, (room.centerx, room.y + 328), room.w, theme.SMALL, theme.GOLD)
        stop, is_won = self.stop, self.stars[0]
        words = stop.farewell if self._wins_the_stop else stop.praise if is_won else stop.comfort
        speech = room.move_to(h=112, bottom=room.bottom)
        draw_speech(ui, speech, stop.hosts[0], say(words), "pleased" if is_won else "")
        for index, share in enumerate(shares):
            centre = x + (index - 1) * (STAR_SIDE + 14), room.y + 128 - 8 * (index == 1)
            draw_arriving_star(ui, centre, STAR_SIDE, share)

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
