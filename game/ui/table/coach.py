"""The coach at the table: the hint, the outs panel and the tutor."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.analysis.beliefs.outs import LiveOuts, live_outs
from game.analysis.value.grading import Grade
from game.coach.advice import appraise, hint
from game.coach.values import Hint, Verdict
from game.engine.actions import Move
from game.engine.view import Phase, Status, View
from game.ui.dialog import Answer, Dialog
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.table.outs_view import draw_outs
from game.words.advice import hint_text
from game.words.catalogue import say
from game.words.refusals import HINT_ON_YOUR_TURN

if TYPE_CHECKING:
    from game.ui.table.scene import Table


class Coach:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.hint: Hint | None = None
        self._hint_asked_for: View | None = None
        self._outs: LiveOuts | None = None
        self._outs_asked_for: View | None = None

    @property
    def can_hint(self) -> bool:
        live = self.table.live
        return live.my_turn and live.view.phase in (Phase.DRAW, Phase.DISCARD)

    @property
    def _shows_outs(self) -> bool:
        live = self.table.live
        playing = live.view.statuses[live.seat] is Status.PLAYING and not live.deal_over
        return self.table.app.settings.outs_panel and self.table.offers_help and playing

    def ask(self) -> None:
        table = self.table
        if not self.can_hint:
            table.say(say(HINT_ON_YOUR_TURN))
        elif self._hint_asked_for is not table.live.view:
            self._hint_asked_for = table.live.view
            table.live.note_help()
            job = table.app.worker.run(hint, table.live.view)
            table.when_done(job, partial(self._show_hint, table.live.view))

    def toggle_outs(self) -> None:
        self.table.app.change_settings(outs_panel=not self.table.app.settings.outs_panel)

    def update(self) -> None:
        table = self.table
        if self._shows_outs and self._outs_asked_for is not table.live.view:
            self._outs_asked_for = table.live.view
            table.live.note_help()
            table.when_done(table.app.worker.run(live_outs, table.live.view), self._show_outs)

    def vet(self, move: Move, play: Callable[[], object]) -> None:
        """Play the move, unless the tutor is on and finds it clearly bad."""
        table = self.table
        if not (table.app.settings.tutor and self.can_hint):
            play()
            return

        def answered(verdict: Verdict) -> None:
            table.move_is_on_its_way = False
            if verdict.grade is not Grade.MISTAKE:
                play()
                return
            text = f"That move gives away about {verdict.loss:.0f} points. There is a better one."
            answers = [
                Answer("rethink", "Rethink"),
                Answer("show-me", "Show me", self.ask),
                Answer("play-anyway", "Play anyway", play),
            ]
            table.app.open(Dialog(table.app, "One moment", text, answers))

        table.move_is_on_its_way = True
        table.live.note_help()
        table.when_done(table.app.worker.run(appraise, table.live.view, move), answered)

    def _show_hint(self, asked_for: View, answer: Hint) -> None:
        if asked_for is self.table.live.view:
            self.hint = answer

    def _show_outs(self, answer: LiveOuts) -> None:
        self._outs = answer

    def draw(self, ui: Canvas) -> None:
        layout = self.table.layout
        if self.hint:
            draw_note(ui, layout.right_panel, "Hint", hint_text(self.hint, self.table.names))
        if self._outs and self._shows_outs:
            draw_outs(ui, layout.left_panel, self._outs)


def draw_note(
    ui: Canvas, room: FRect, title: str, text: str, ink: theme.Colour = theme.GOLD
) -> None:
    width, head = room.w - 32, 42 if title else 12
    fits = ui.height_of(text, width) + head + 12 <= room.h
    style = theme.BODY if fits else theme.SMALL
    panel = box(room.center, room.w, ui.height_of(text, width, style) + head + 12)
    ui.panel(panel, theme.SOLID_PANEL, 16, ink)
    ui.text(title, (panel.x + 16, panel.y + 25), theme.LABEL, ink, "midleft", width)
    ui.paragraph(text, (panel.x + 16, panel.y + head), width, style)
