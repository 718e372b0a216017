"""Draws the coach's pointers: a ring round part of the table, and a mouse pointer that moves."""

from math import pi, sin

from pygame import FRect, Surface, Vector2

from game.coach.practice.exercises import Gesture, LabelUnder, TablePart, Target
from game.engine.cards import Card
from game.hand.grouping import group_of
from game.ui.kit import theme
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.easing import eased, progress_in
from game.ui.kit.shapes import from_svg_elements
from game.ui.table.layout import PORTRAIT_SIZE, TableLayout
from game.ui.table.state import TableState

GESTURE_SECONDS, GESTURE_REPEATS = 2.2, 4
DOT_PITCH, ARCH_HEIGHT = 22, 120
POINTER_SIZE = 34
BUTTON_NAMES = {
    TablePart.DROP: "drop",
    TablePart.SORT: "sort",
    TablePart.GROUP_BUTTON: "group-raised",
}


def draw_ring(ui: Canvas, rect: FRect) -> None:
    ui.panel(rect.inflate(16, 12).clamp(ui.area), None, 16, theme.NAMED, 4)


def rect_of(ui: Canvas, what: Target, state: TableState, layout: TableLayout) -> FRect:
    hand = state.hand_layout(layout)
    if isinstance(what, Card):
        index = group_of(state.groups, what)
        group = state.groups[index]
        rect = hand.zones[index].cards[group.index(what)]
        return rect if what == group[-1] else rect.move_to(w=hand.step)
    if isinstance(what, LabelUnder):
        return hand.zones[group_of(state.groups, what.card)].label.inflate(-12, -8)
    if what in BUTTON_NAMES:
        control = ui.controls.all.get(BUTTON_NAMES[what])
        return control.rect if control else layout.bar
    rival = next(iter(layout.seats.values()))
    rects = {
        TablePart.WILD: layout.turned.inflate(4, 0),
        TablePart.CLOSED: layout.closed,
        TablePart.OPEN: layout.open,
        TablePart.DECLARE: layout.slot,
        TablePart.NEW_GROUP: hand.new_group or hand.zones[-1].rect,
        TablePart.POINTS: layout.own_points,
        TablePart.SCORE: layout.own_score,
        TablePart.RIVAL: rival.plate
        if layout.is_large
        else box((rival.plate.centerx, rival.row_y), 290, 28),
        TablePart.PORTRAIT: box(rival.face, PORTRAIT_SIZE + 26, PORTRAIT_SIZE - 6).move(0, -10),
    }
    return rects[TablePart.RIVAL if what is TablePart.PORTRAIT and layout.is_large else what]


def draw_gesture(
    ui: Canvas, gesture: Gesture, seconds: float, state: TableState, layout: TableLayout
) -> None:
    """Draw a pointer that shows a click or a drag a few times, and then rests at its start."""
    if state.drag and gesture.start is TablePart.GROUP_BUTTON:
        return  # The button is hidden during a drag.
    start = rect_of(ui, gesture.start, state, layout)
    end = start if gesture.end is None else rect_of(ui, gesture.end, state, layout)
    if not isinstance(gesture.end, Card):
        draw_ring(ui, end)
    if state.drag:
        return

    def point_on_path(share: float) -> Vector2:
        arch = ARCH_HEIGHT * sin(pi * share) * (start != end)
        return Vector2(start.center).lerp(end.center, share) - Vector2(0, arch)

    dots = int(Vector2(start.center).distance_to(end.center) + 2 * ARCH_HEIGHT) // DOT_PITCH
    lines = [FRect([side / ui.scale for side in rect]) for _, rect in ui.texts]
    for dot in range(dots + 1) if start != end else ():
        side = 18 if dot == dots else 9
        rect = box(point_on_path(dot / dots), side, side)
        if rect.collidelist(lines) < 0:  # The path does not hide any words.
            ui.panel(rect, theme.NAMED, side / 2, theme.CREAM)
    if ui.is_large and start == end:
        return  # The ring is enough, and a pointer would hide the button's word.
    rounds, share = divmod(seconds / GESTURE_SECONDS, 1)
    moves = rounds < GESTURE_REPEATS and ui.settings.animation_speed > 0
    ui.moving |= moves
    at = point_on_path(eased(progress_in(share, 0.15, 0.8)) * moves)
    if moves and start == end:
        side = 10 + 4 * round(6 * progress_in(share, 0.3, 0.7))
        ui.panel(box(at, side, side), None, side / 2, theme.NAMED, 3)
    ui.put(_pointer_picture(ui.px(POINTER_SIZE)), at, "topleft")


@cached
def _pointer_picture(side: int) -> Surface:
    outline = "M2 2V27L9 21L14 32L19 30L14 19H23Z"
    return from_svg_elements(
        (side, side),
        f'<path transform="scale({side / POINTER_SIZE})" d="{outline}" fill="white" stroke="black" '
        'stroke-width="2" stroke-linejoin="round"/>',
    )
