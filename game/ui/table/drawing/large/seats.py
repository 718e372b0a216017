"""Draws the rivals, and the player's own figures, in the large view."""

from pygame import FRect

from game.engine.cards import Cards, Wild
from game.engine.groups import Lack
from game.engine.view import Status
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.table.drawing.seat_display import seat_display, thrown_and_held
from game.ui.table.large_layout import LARGE_PILE_PITCH
from game.ui.table.layout import SELECTED_LIFT, TableLayout
from game.ui.table.state import TableState
from game.words.cards import card_text
from game.words.catalogue import say, say_count
from game.words.results.scores import score_text, score_with_unit
from game.words.table.status import SEAT_STATUS, points_at_stake

CHIP, CHIP_GAP, INSET = (70, 39), 3, 9
NAME_STYLE, CHIP_STYLE = theme.Style(24, "Bold"), theme.Style(26, theme.LARGE_PRINT)
LEAST_WIDTH_FOR_A_PORTRAIT, PORTRAIT = 390, 84


def draw_large_seats(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    for seat, spot in layout.seats.items():
        _draw_seat(ui, state, seat, spot.plate)


def _draw_seat(ui: Canvas, state: TableState, seat: int, plate: FRect) -> None:
    view, display = state.view, seat_display(state, seat)
    edge, line = (theme.GOLD, 5) if display.is_moving else (theme.BRASS, 1.5)
    ui.panel(plate, theme.SOLID_PANEL, 12, edge, line)
    room = plate.inflate(-2 * INSET, -8)
    if plate.w >= LEAST_WIDTH_FOR_A_PORTRAIT:
        at = room.x + PORTRAIT / 2, room.centery
        ui.player(state.players[seat], at, PORTRAIT, display.mood)
        room = room.move_to(w=room.w - PORTRAIT - INSET, right=room.right)
    first, second, third = room.y + 17, room.y + 54, room.y + 94
    score = score_text(display.score, view.format)
    right = room.right - ui.text(score, (room.right, first), NAME_STYLE, anchor="midright") - 10
    if display.has_seen_joker:
        ui.icon("seen", (right - 14, first), 28)
        right -= 34
    ui.text(state.names[seat], (room.x, first), NAME_STYLE, anchor="midleft", room=right - room.x)
    status = say(SEAT_STATUS[view.statuses[seat]]) if view.statuses[seat] in SEAT_STATUS else ""
    status = say("Out") if display.is_out else say("Declared") if display.has_declared else status
    if status and display.change:
        ui.text(f"{display.change:+}", (room.centerx, second), theme.TITLE)
        ui.text(
            ui.first_that_fits([status], room.w, theme.LABEL), (room.centerx, third), theme.LABEL
        )
    elif status:
        ui.centred_lines(status, (room.centerx, (second + third) / 2), room.w, theme.LABEL)
    elif display.change:
        ui.text(f"{display.change:+}", (room.centerx, (second + third) / 2), theme.TITLE)
    elif view.statuses[seat] is Status.PLAYING and not state.showdown:
        thrown, held = thrown_and_held(view, seat)
        _draw_row(ui, say("threw"), thrown, room, second, view.wild)
        _draw_row(ui, say("holds"), held if state.help.rivals_cards else (), room, third, view.wild)


def _draw_row(ui: Canvas, label: str, cards: Cards, room: FRect, y: float, wild: Wild) -> None:
    """Draw the latest of the cards that fit, and the number of any others."""
    if not cards:
        return
    pitch = CHIP[0] + CHIP_GAP
    fit = max(int((room.w - ui.width_of(label, theme.TINY)) // pitch), 1)
    if len(cards) > fit:
        fit = int((room.w - ui.width_of("+9", theme.TINY)) // pitch)
        label = f"+{len(cards) - fit}" if len(cards) > fit else ""
    ui.text(label, (room.x, y), theme.TINY, anchor="midleft")
    for index, card in enumerate(reversed(cards[-fit:])):
        chip = box((room.right - CHIP[0] / 2 - index * pitch, y), *CHIP)
        ui.panel(chip, theme.VIOLET if card.is_joker(wild) else theme.CREAM, 6)
        if card.rank:
            ui.text(card_text(card), chip.center, CHIP_STYLE, ui.ink_of(card), room=chip.w - 2)
        if card.is_joker(wild):
            ui.icon("wild", *((chip.topright, 18) if card.rank else (chip.center, 32)))


def draw_own_figures(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    """Draw the player's score, and the points in hand."""
    view, score, points = state.view, layout.own_score, layout.own_points
    total = score_with_unit(seat_display(state, view.seat).score, view.format)
    named = f"{state.names[view.seat]}: {total}"
    ui.panel(score, theme.SOLID_PANEL, 12, theme.BRASS)
    fits = ui.width_of(named, theme.LABEL) <= score.w - 16
    ui.text(named if fits else total, score.center, theme.LABEL)
    words = points_at_stake(view) if state.has_left and view.hand else ""
    if _shows_summary(state):
        hand = state.reading.hand
        words = say_count("{count} point in hand", "{count} points in hand", hand.points)
        if hand.count > hand.points:
            words = say("{points} points (max)", points=hand.points)
    if words and not state.showdown:
        if ui.width_of(words, theme.LABEL) > points.w - 12:
            words = say_count(
                "{count} point", "{count} points", view.penalty_paid_by(view.seat) or 0
            )
        ui.panel(points, theme.SOLID_PANEL, 12, theme.BRASS)
        ui.text(words, points.center, NAME_STYLE, room=points.w - 12)


def draw_requirements(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    if not _shows_summary(state):
        return
    names = {Lack.PURE_SEQUENCE: say("Pure sequence"), Lack.SECOND_SEQUENCE: say("Second sequence")}
    left, y = layout.turned.centerx - LARGE_PILE_PITCH / 2 + 4, layout.hand.top - SELECTED_LIFT - 19
    for lack, name in names.items():
        is_lacking = lack in state.reading.hand.lacks
        icon, ink = ("cross", theme.CORAL) if is_lacking else ("tick", theme.GREEN)
        ui.icon(icon, (left + 10, y), 20, ink)
        left += ui.text(name, (left + 26, y), theme.LABEL, ink, "midleft") + 42


def _shows_summary(state: TableState) -> bool:
    return bool(state.help.hand_summary and state.groups and not (state.moment or state.has_left))
