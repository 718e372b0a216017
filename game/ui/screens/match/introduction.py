"""The coach's notes in a first match, which introduce Arrange, Hint and Review."""

from collections.abc import Iterable

from game.engine.view import turns_taken
from game.message import later
from game.ui.kit.canvas import Canvas
from game.ui.parts.coach_notes import PROMPT_INK, draw_note
from game.ui.table.drawing.coaching.guide import draw_ring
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
"""The coach's notes, keyed by the name of the button that each one introduces."""
MAX_DRAWS = {"arrange": 1, "hint": 3}
"""A button's note is no longer shown once the player has drawn more cards than this."""


class Introduction:
    def __init__(self, left_out: Iterable[str] = ()) -> None:
        self._used = set(left_out)

    def draw(self, ui: Canvas, state: TableState, layout: TableLayout) -> None:
        button = self._next_button(state)
        if button and (control := ui.controls.all.get(button)):
            draw_ring(ui, control.rect)
            room = layout.right_panel.move_to(bottom=layout.high_message.top + 12)
            if state.suggestion:
                room.left = layout.left_panel.left
            if state.showdown:  # The shown hands cover the note's usual position.
                room.bottomright = layout.bar.right - 8, layout.hand.top
            title = "" if state.showdown else say(COACH)
            draw_note(ui, room, title, say(NOTES[button]), PROMPT_INK)

    def note_what_is_used(self, state: TableState) -> None:
        if state.view.deal_number == 1 and not state.moment:
            self._used |= _buttons_in_use(state)

    def note_review(self) -> None:
        self._used.add("review")

    def _next_button(self, state: TableState) -> str | None:
        """The name of the button to introduce now, if any."""
        view = state.view
        if view.deal_number > 1 or state.opening or not (state.help.tips and state.help.aids):
            return None
        if state.showdown:
            return None if "review" in self._used else "review"
        used = self._used | _buttons_in_use(state)
        draws = turns_taken(view.events, view.seat)
        due = (name for name, most in MAX_DRAWS.items() if name not in used and draws <= most)
        return None if state.advice or state.outs or state.has_left else next(due, None)


def _buttons_in_use(state: TableState) -> set[str]:
    """The buttons whose effect shows now: Arrange if the hand is arranged, Hint if advice is up."""
    is_arranged = state.groups == state.reading.best.groups
    return {name for name, is_used in (("arrange", is_arranged), ("hint", state.advice)) if is_used}
