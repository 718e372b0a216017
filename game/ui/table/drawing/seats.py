"""Draws the players: who they are, their score, and what they last threw and took."""

from itertools import cycle
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.cards import FACES, Cards, Wild
from game.engine.rules import Format
from game.engine.scoreboard import Player
from game.engine.view import Status
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas, box
from game.ui.kit.reuse import redrawn_in_turn, reused
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.table.drawing.seat_display import SeatDisplay, seat_display, thrown_and_held
from game.ui.table.drawing.shapes import draw_score_ring, draw_tag
from game.ui.table.layout import FAN_CARD_WIDTH, PORTRAIT_SIZE, SeatLayout, TableLayout
from game.ui.table.moments import FAN_CARDS, Showdown
from game.ui.table.state import TableState
from game.words.catalogue import say
from game.words.results.scores import score_text
from game.words.table.status import SEAT_STATUS

MAX_CHIPS, SMALL_FACE = 3, 26
SCORE_INK, LOSS_FILL, GAIN_FILL = (240, 224, 184), (158, 32, 40), (14, 108, 68)
TEXT_BACKING = (6, 10, 8, 170)
"""The dark fill behind words that may lie on the table's rim, to keep them readable."""
NEAR_LIMIT_SHARE = 0.79
PLATE_STYLE, CHANGE_STYLE = theme.Style(16, "SemiBold"), theme.Style(18, "Bold")


class _Seat(NamedTuple):
    """All that is drawn at one seat."""

    player: Player
    name: str
    format: Format
    display: SeatDisplay
    fan_cards: int
    status_shown: Status | None
    thrown: Cards
    held: Cards
    wild: Wild
    is_among_shown_hands: bool


class _Row(NamedTuple):
    label: str
    cards: Cards
    more: str = ""
    """The count of the cards that there is no room for."""


@left_out_of_the_outline
def draw_seats(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    for seat, spot in layout.seats.items():
        _draw_seat_in_turn(ui, spot, state, seat)


@redrawn_in_turn
def _draw_seat_in_turn(ui: Canvas, spot: SeatLayout, state: TableState, seat: int) -> None:
    _draw_seat(ui, spot, _seat_of(state, seat, spot))


def _seat_of(state: TableState, seat: int, spot: SeatLayout) -> _Seat:
    view, showdown, opening = state.view, state.showdown, state.opening
    status = view.statuses[seat]
    is_face_up = state.watched or (showdown and _has_laid_down(showdown, seat))
    holds_cards = status is Status.PLAYING and not is_face_up
    is_shown_down = showdown and showdown.has_begun and not state.is_listing_discards
    thrown: Cards = ()
    held: Cards = ()
    if holds_cards and not showdown:
        thrown, held = thrown_and_held(view, seat)
    return _Seat(
        state.players[seat],
        state.names[seat],
        view.format,
        seat_display(state, seat),
        int(FAN_CARDS * (opening.deal_progress if opening else 1)) * holds_cards,
        status if status in (Status.DROPPED, Status.WRONG) else None,
        thrown,
        held if state.help.rivals_cards else (),
        view.wild,
        bool(state.watched or is_shown_down),
    )


@reused
def _draw_seat(ui: Canvas, spot: SeatLayout, seat: _Seat) -> None:
    display = seat.display
    _draw_fan(ui, spot, seat.fan_cards)
    draw_portrait(
        ui, seat.player, seat.format, display._replace(change=None), spot.face, PORTRAIT_SIZE
    )
    is_lit = display.is_moving or display.has_declared
    _draw_plate(ui, seat.name, seat.format, display.score, is_lit, spot.plate)
    if seat.status_shown:
        words, at = say(SEAT_STATUS[seat.status_shown]), Vector2(spot.plate.move(0, 22).midbottom)
        width = ui.width_of(words, theme.SMALL) + 20
        # The felt below a side seat is kept for the panels, unless a face-up hand would lie there.
        if spot.at_side and not seat.is_among_shown_hands:
            at = spot.face + Vector2(spot.inward * (52 + width / 2), 10)
        ui.panel(box(at, width, 26), TEXT_BACKING, 8)
        ui.text(words, at, theme.SMALL)
    _draw_thrown_and_held(ui, spot, seat.player, seat.thrown, seat.held, seat.wild)
    if display.change:
        # A side seat's figure stands on its outer side, to clear the hand of the seat beside it.
        across, down = (-69, 10) if spot.at_side else (74, -14)
        at = spot.face + Vector2(spot.inward * across, down)
        draw_score_change(ui, seat.format, display.change, at)


def preload_seats(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    """Draw the seats with each thing that can appear at them."""
    for (seat, spot), change in zip(layout.seats.items(), cycle((1, -1))):
        display = SeatDisplay(0, None, has_declared=True, change=change)
        shown = _seat_of(state, seat, spot)
        _draw_seat(ui, spot, shown._replace(display=display, thrown=FACES[:1], fan_cards=FAN_CARDS))
        _draw_bubble(ui, layout, (seat, "…"))


def _has_laid_down(showdown: Showdown, seat: int) -> bool:
    is_winner = seat == showdown.result.deal.winner
    return showdown.has_begun if is_winner else showdown.face_up_progress > 0


@reused
def draw_portrait(
    ui: Canvas, player: Player, format: Format, display: SeatDisplay, centre: Vector2, side: float
) -> None:
    limit, outer = format.limit, side * 1.2
    if display.is_moving or display.has_declared:
        ui.glow(box(centre, outer + 4, outer + 4), theme.GOLD, outer / 2 + 2)
        ui.panel(box(centre, outer + 7, outer + 7), theme.GOLD, outer / 2 + 3.5)
    filled = display.score / limit if limit else 0
    ink = theme.RED if filled > NEAR_LIMIT_SHARE else SCORE_INK
    draw_score_ring(ui, centre, outer, filled, ink)
    ui.player(player, centre, side, display.mood)
    if display.has_seen_joker:
        ui.icon("seen", centre + Vector2(-0.44, -0.36) * side, max(side * 0.42, 24))
    if display.is_out:
        style = theme.Style(max(side * 0.23, 14), "Bold")
        stamp = box(centre, ui.width_of(say("Out"), style) + side * 0.3, style.size * 1.5)
        ui.panel(stamp, LOSS_FILL, 5, theme.CREAM, 1.5)
        ui.text(say("Out"), centre, style)
    elif display.has_declared or display.is_back_in:
        words, fill = (
            (say("Declared"), theme.GOLD) if display.has_declared else (say("Back in"), theme.GREEN)
        )
        # The player's own portrait is small, and has a name close by on its right.
        overhang = max(ui.width_of(words, theme.SMALL_LABEL) / 2 + 8 - side * 0.75, 0)
        draw_tag(ui, centre - Vector2(overhang, side / 2), words, fill)


def draw_score_change(ui: Canvas, format: Format, change: int, centre: Vector2) -> None:
    is_gain = change > 0 and not format.limit
    rect = box(centre, 66, 32)
    ui.panel(rect, GAIN_FILL if is_gain else LOSS_FILL, 16, theme.GREEN if is_gain else theme.CORAL)
    ui.text(f"{change:+}", centre, CHANGE_STYLE, room=rect.w - 8)


@reused
def _draw_fan(ui: Canvas, spot: SeatLayout, cards: int) -> None:
    for index in range(cards):
        turn = spot.inward * (45 + index * 8)  # low enough to clear the buttons above
        ui.card(None, spot.face + Vector2(0, -45).rotate(turn), FAN_CARD_WIDTH, -turn)


@reused
def _draw_plate(
    ui: Canvas, name: str, format: Format, score: int, moving: bool, rect: FRect
) -> None:
    edge = theme.GOLD if moving else theme.BRASS
    ui.panel(rect, theme.WOOD[0], 8, edge, 2 if moving else 1, fade_to=theme.WOOD[1])
    ink = theme.CORAL if format.limit and score > format.limit * NEAR_LIMIT_SHARE else SCORE_INK
    style = PLATE_STYLE
    at = rect.right - 13, rect.centery
    room = rect.w - ui.text(score_text(score, format), at, style, ink, "midright") - 30
    ui.text(name, (rect.x + 13, rect.centery), style, anchor="midleft", room=room)


@reused
def _draw_thrown_and_held(
    ui: Canvas, spot: SeatLayout, player: Player, thrown: Cards, held: Cards, wild: Wild
) -> None:
    """Neighbours' rows lie near each other, so each line starts with a small portrait."""
    most = MAX_CHIPS - spot.at_side
    more = f"+{len(held) - most}" if len(held) > most else ""
    lists = _Row(say("threw"), thrown), _Row(say("holds"), held[-most:], more)
    rows = [row for row in lists if row.cards]
    faces = [SMALL_FACE * (spot.at_side or not index) for index in range(len(rows))]
    widths = [face + _width_of(ui, row) for face, row in zip(faces, rows, strict=True)]
    whole = sum(widths) + 10 * (len(rows) - 1)
    is_opposite = abs(spot.plate.centerx - ui.area.centerx) < 1
    # A long row grows towards the middle of the table, away from the side seat.
    shift = spot.inward * max(whole - spot.plate.w - 30, 0) / 2 * (not is_opposite)
    left = spot.plate.centerx - whole / 2 + shift
    for index, (row, face, width) in enumerate(zip(rows, faces, widths, strict=True)):
        at = Vector2(left, spot.row_y)
        if spot.at_side:
            near = spot.face.x + spot.inward * 82
            at = Vector2(near if spot.inward > 0 else near - width, spot.row_y + index * 33)
        ui.panel(FRect(at.x - 7, at.y - 16, width + 6, 32), TEXT_BACKING, 8)
        if face:
            ui.player(player, (at.x + face / 2 - 4, at.y), face)
        _draw_row(ui, row, at + Vector2(face, 0), wild)
        left += width + 10


def _width_of(ui: Canvas, row: _Row) -> float:
    words = ui.width_of(row.label, theme.TINY) + ui.width_of(row.more, theme.TINY)
    return words + 6 + len(row.cards) * (CHIP[0] + 3) + 4 * bool(row.more)


def _draw_row(ui: Canvas, row: _Row, at: Vector2, wild: Wild) -> None:
    left = at.x + ui.text(row.label, at, theme.TINY, theme.CREAM, "midleft") + 6
    for card in row.cards:
        ui.chip(card, FRect((left, at.y - CHIP[1] / 2), CHIP), wild)
        left += CHIP[0] + 3
    if row.more:
        ui.text(row.more, (left, at.y), theme.TINY, theme.CREAM, "midleft")


@left_out_of_the_outline
def draw_remark(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    _draw_bubble(ui, layout, state.effects.remark)


@redrawn_in_turn
def _draw_bubble(ui: Canvas, layout: TableLayout, remark: tuple[int, str] | None) -> None:
    if remark is None:
        return
    seat, words = remark
    spot, room = layout.seats[seat], 150
    lines = ui.lines(words, room, theme.SMALL)
    width = max(ui.width_of(line, theme.SMALL) for line in lines)
    bubble = FRect(0, 0, width + 24, ui.height_of(words, room, theme.SMALL) + 12)
    if spot.at_side:
        bubble.midbottom = spot.face.x, spot.face.y - 62
        tail = Vector2(spot.face.x - 12 * spot.inward, bubble.bottom + 7)
    else:
        bubble.center = spot.face.x - spot.inward * (62 + bubble.w / 2), spot.face.y + 2
        tail = Vector2(spot.face.x - spot.inward * 55, spot.face.y + 8)
    bubble.clamp_ip(ui.area.inflate(-12, -12))
    ui.panel(box(tail, 9, 9), theme.CREAM, 4.5)
    ui.panel(bubble, theme.CREAM, 14)
    ui.paragraph(words, (bubble.x + 12, bubble.y + 6), room, theme.SMALL, theme.DARK)
