"""Draws the player's own portrait, score and points in hand, in the bottom bar."""

from pygame import Vector2

from game.engine.groups import Arrangement, Lack
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.reuse import redrawn_in_turn, reused
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.table.drawing.seat_display import seat_display
from game.ui.table.drawing.seats import draw_portrait, draw_score_change
from game.ui.table.layout import DROP_WIDTH, MARGIN, OWN_PORTRAIT_SIZE, TableLayout
from game.ui.table.state import TableState
from game.words.catalogue import say, say_count
from game.words.results.scores import score_with_unit
from game.words.table.status import own_name, points_at_stake


def own_portrait_centre(layout: TableLayout) -> Vector2:
    return Vector2(MARGIN + DROP_WIDTH + 42, layout.bar.centery)


@left_out_of_the_outline
@redrawn_in_turn
def draw_own_seat(ui: Canvas, face: Vector2, state: TableState, free_until: float) -> None:
    view, showdown = state.view, state.showdown
    display, y = seat_display(state, view.seat), face.y
    draw_portrait(ui, state.players[view.seat], view.format, display, face, OWN_PORTRAIT_SIZE)
    left = face.x + 38
    is_own = state.reader is not None and not state.players[view.seat].bot
    name = own_name(ui.settings.name) if is_own else state.names[view.seat]
    ui.text(name, (left, y - 10), theme.SMALL_LABEL, anchor="midleft", room=100)
    score = score_with_unit(display.score, view.format)
    ui.text(score, (left, y + 11), theme.TINY, theme.MUTED, "midleft", 100)
    left += 110
    if showdown:
        outcome = showdown.result.deal.outcomes[view.seat]
        if display.change:
            draw_score_change(ui, view.format, display.change, Vector2(left + 33, y))
        if outcome and showdown.count_progress and display.change and outcome.points:
            reason, room = showdown.reason(view.seat), free_until - left - 84
            top = y - ui.height_of(reason, room, theme.TINY) / 2
            ui.paragraph(reason, (left + 78, top), room, theme.TINY)
    elif state.has_left:
        if view.hand:
            ui.text(points_at_stake(view), (left, y), theme.LABEL, anchor="midleft", room=300)
    elif state.help.hand_summary and not state.opening:
        _draw_requirements(ui, state.reading.hand, left, y)


@reused
def _draw_requirements(ui: Canvas, hand: Arrangement, left: float, y: float) -> None:
    names = {Lack.PURE_SEQUENCE: say("Pure sequence"), Lack.SECOND_SEQUENCE: say("Second sequence")}
    for (lack, name), row in zip(names.items(), (y - 10, y + 11), strict=True):
        icon, ink = ("cross", theme.CORAL) if lack in hand.lacks else ("tick", theme.GREEN)
        ui.icon(icon, (left + 6, row), 11, ink)
        ui.text(name, (left + 18, row), theme.TINY, ink, "midleft", 140)
    x = left + 226
    ui.text(str(hand.points), (x, y - 10), theme.Style(24, "SemiBold"))
    unit = say_count("point in hand", "points in hand", hand.points)
    if hand.count > hand.points:
        unit = say("points (max)")
    ui.text(unit, (x, y + 13), theme.TINY, theme.MUTED, room=108)
