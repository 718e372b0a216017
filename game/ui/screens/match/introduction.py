"""The coach's notes in a first match, which introduce Arrange, Hint and Review."""

from collections.abc import Iterable

from game.engine.view import Did
from game.hand.arrange import arranged
from game.message import later
from game.ui.kit.canvas import Canvas
from game.ui.parts.coach_notes import ASKING, draw_note
from game.ui.table.drawing.guide import draw_ring
from game.ui.table.layout import TableLayout
from game.ui.table.state import TableState
from game.words.catalogue import say
from game.words.coach.advice import COACH

NOTES = {
    "arrange": later(
        "Your first match! Press Arrange, and I will put your cards into their best groups. You "
        "can press it at any time."
    ),
    "hint": later(
        "Not sure what to do? Press Hint on your turn, and I will name a move and tell you why."
    ),
    "review": later("Press Review to see what mattered."),
}
"""By the button that each introduces."""
PATIENCE = {"arrange": 1, "hint": 3}
"""The player's draws after which a note is let go."""


class Introduction:
    def __init__(self, left_out: Iterable[str] = ()) -> None:
        self._used = set(left_out)

    def draw(self, ui: Canvas, state: TableState, layout: TableLayout) -> None:
        button = self._due(state)
        if button and (control := ui.controls.all.get(button)):
            draw_ring(ui, control.rect)
            room = layout.right_panel.move_to(bottom=layout.message.top - 4)
            if state.showdown:  # the hands lie all over the table
                room.bottomright = layout.bar.right - 8, layout.hand.top
            draw_note(ui, room, "" if state.showdown else say(COACH), say(NOTES[button]), ASKING)

    def note_what_is_used(self, state: TableState) -> None:
        if state.view.deal_number == 1 and not state.moment:
            self._used |= _in_use(state)

    def _due(self, state: TableState) -> str | None:
        """The button to introduce now, if any."""
        view = state.view
        if view.deal_number > 1 or state.opening:
            return None
        if state.showdown:
            return "review"
        used = self._used | _in_use(state)
        draws = sum(e.seat == view.seat and e.did in (Did.DREW, Did.TOOK) for e in view.events)
        due = (name for name, most in PATIENCE.items() if name not in used and draws <= most)
        return None if state.advice or state.has_left else next(due, None)


def _in_use(state: TableState) -> set[str]:
    """The buttons whose work is on the table now."""
    view = state.view
    is_arranged = state.groups == arranged(view.hand, view.wild, view.rules)
    return {name for name, is_used in (("arrange", is_arranged), ("hint", state.advice)) if is_used}
