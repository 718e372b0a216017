"""The dialog shown before a match of the Tour."""

from pygame import FRect

from game.progress.tour.route import NO_STARS
from game.progress.tour.stops import Round
from game.ui.dialog import Overlay
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import BUTTON_HEIGHT, Press, button
from game.ui.scene import Host
from game.ui.screens.tour.parts import draw_goals, draw_speech
from game.words.catalogue import say, sentences
from game.words.progress.tour import round_rules_text, round_text


class Greeting(Overlay):
    """The host's welcome, and the match's rules and goals. Without `start`, it only has Close."""

    def __init__(self, app: Host, round: Round, start: Press | None) -> None:
        super().__init__(app)
        self.round, self._start = round, start

    def draw(self, ui: Canvas) -> None:
        round, width = self.round, 800 * ui.text_scale
        about, rules = say(round.introduction), round_rules_text(round)
        note = say(
            "You get no star without the first. Hint, Cards I need or the Tutor costs the third."
        )
        if self._start and (ui.settings.outs_panel or ui.settings.tutor):
            note = sentences(note, say("One of them is on now: see Settings."))
        height = ui.height_of(about, width) + ui.height_of(note, width, theme.SMALL)
        height += ui.height_of(rules, width, theme.SMALL) + 4
        room = self.sheet(ui, say(round.name), width + 64, height + 367)
        draw_speech(ui, room.move_to(h=112), round.rivals[0], say(round.greeting))
        ui.text(round_text(round), (room.x, room.y + 142), theme.LABEL, theme.GOLD, "midleft")
        below = ui.paragraph(about, (room.x, room.y + 160), width)
        below = ui.paragraph(rules, (room.x, below + 4), width, theme.SMALL, theme.BRASS_LIGHT)
        draw_goals(ui, FRect(room.x, below + 10, room.w, 114), round, NO_STARS, theme.BODY)
        ui.paragraph(note, (room.x, below + 133), width, theme.SMALL, theme.MUTED)
        start = FRect(room.right - 200, room.bottom - BUTTON_HEIGHT, 200, BUTTON_HEIGHT)
        if self._start is None:
            button(ui, start, "close", say("Close"), self.close, primary=True, preferred=True)
            return
        button(ui, start.move(-214, 0), "not-now", say("Not now"), self.close)
        button(ui, start, "start", say("Start"), self._start, primary=True, preferred=True)
