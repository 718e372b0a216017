"""Draws a graded decision on the table: a tag on the move made, and one on the better move."""

from game.analysis.value.grading import Grade
from game.coach.values import Verdict
from game.engine.actions import Declare, Discard, Draw, Move, Pile
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.table.drawing.coaching.guide import rect_of
from game.ui.table.drawing.shapes import draw_tag
from game.ui.table.layout import SELECTED_LIFT, TableLayout
from game.ui.table.state import TableState
from game.words.catalogue import say

GRADE_INKS = {
    Grade.BEST: theme.GREEN,
    Grade.FINE: theme.BLUE,
    Grade.INACCURACY: theme.CORAL,
    Grade.MISTAKE: theme.RED,
}


@left_out_of_the_outline
def draw_marks(ui: Canvas, verdict: Verdict, state: TableState, layout: TableLayout) -> None:
    label = say("Thrown") if isinstance(verdict.move, Discard) else say("Chosen")
    marks: list[tuple[Move, str, theme.Colour]] = [(verdict.move, label, GRADE_INKS[verdict.grade])]
    speaks_only_of_a_drop = verdict.missed_drop and not verdict.is_fault
    if verdict.best != verdict.move and not speaks_only_of_a_drop:
        marks.append((verdict.best, say("Better"), theme.GOLD))
    tags = []
    for move, label, ink in marks:
        if isinstance(move, Draw):
            rect = layout.open if move.pile is Pile.OPEN else layout.closed
            ui.panel(rect.inflate(12, 12), None, 14, ink, 4)
            tags.append(
                ((rect.centerx, rect.bottom - 18 if state.watched else rect.top - 6), label, ink)
            )
        elif isinstance(move, Discard | Declare) and move.card in state.cards:
            # The better card is raised, so the tags of two neighbours are at different heights.
            lift = SELECTED_LIFT * (move.card in state.selection)
            rect = rect_of(ui, move.card, state, layout).move(0, -lift)
            ui.panel(rect.inflate(4, 4), None, 8, ink, 4)
            y = rect.centery + 8 - lift / 2 + ui.is_large * (56 - 0.8 * lift)
            tags.append(((rect.centerx, y), label, ink))
    for tag in tags:
        draw_tag(ui, *tag)
