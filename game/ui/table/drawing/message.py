"""Draws the status line, toast or hint between the piles and the hand, and a hint's details."""

from msgspec.structs import replace
from pygame import FRect

from game.coach.values import Hint
from game.engine.actions import Drop
from game.engine.cards import flatten
from game.engine.view import IN_PLAY, Phase, View
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.reuse import redrawn_in_turn, reused
from game.ui.parts.coach_notes import PAPER, PAPER_FOOT, draw_coach
from game.ui.table.drawing.coaching.outs import has_second_panel
from game.ui.table.drawing.own_hand.selection_button import has_selection_button
from game.ui.table.layout import TableLayout
from game.ui.table.state import TableState, Toast
from game.words.cards import card_text, cards_text
from game.words.catalogue import say, sentences
from game.words.coach.advice import distance_text, estimate_rows, reasons_text, unseen_text
from game.words.table.status import status_line, toss_text

COACH_SIZE = 58
OWN_TURN_STYLE = theme.Style(19, "SemiBold")
ADVICE_EXTRA_WIDTH = 200
"""How much wider than the status line the coach's hint may be."""


@redrawn_in_turn
def draw_message(ui: Canvas, layout: TableLayout, state: TableState) -> None:
    is_high, toast = has_selection_button(state), state.effects.toast
    if state.opening and state.opening.is_dealing:
        return  # The cards fly across this line.
    if state.is_listing_discards:
        strip, status = layout.between_panels, status_line(state.view, state.names)
        if state.view.phase in IN_PLAY and not state.my_turn:
            status = say("The others wait while you look")
        y = (layout.closed.bottom + 35 + strip.top) / 2
        ui.text(status, (strip.centerx, y), ui.unscaled(theme.SMALL_LABEL), room=strip.w)
        return
    room = layout.high_message if is_high else layout.message
    if state.advice:
        room = room.inflate(ADVICE_EXTRA_WIDTH, 0)
    left, right = room.left, room.right
    if state.shows_outs:
        left, right = layout.left_panel.right + 12, layout.right_panel.right
    if state.suggestion or has_second_panel(state) or (state.advice and state.advice.shows_details):
        left = left if state.shows_outs else layout.left_panel.left
        right = layout.right_panel.left - 12
    room = FRect(left, room.y, right - left, room.h)
    if state.advice and not toast:
        hint = state.advice.hint
        words = reasons_text(hint.reasons, state.view, state.names)
        is_in_a_group = state.advice.card in flatten(state.reading.finished)
        if_not_dropping = hint.is_instead_of_a_drop and say("If you do not drop:")
        is_shown = state.suggestion is not None and not state.advice.shows_details
        regroup = is_shown and is_in_a_group and say("First regroup as shown.")
        _draw_advice(ui, room, sentences(if_not_dropping, regroup, words))
        return
    y, status = room.centery, _status_text(state)
    if is_high:  # There is room for one line only, below the piles' captions.
        y, status = room.bottom - 10 + 7 * bool(toast), "" if toast else status
    style = OWN_TURN_STYLE if state.my_turn else theme.BODY
    if state.opening:
        style = theme.LABEL
    ink = theme.CREAM if state.my_turn or state.opening else theme.MUTED
    if is_high:
        style = theme.SMALL_LABEL
    _draw_status(ui, room, y, status, style, ink, toast)


def _draw_status(
    ui: Canvas,
    room: FRect,
    y: float,
    status: str,
    style: theme.Style,
    ink: theme.Colour,
    toast: Toast | None,
) -> None:
    if ui.width_of(status, style) > room.w:
        style = theme.SMALL_LABEL
    x = _centre_x(ui, ui.width_of(status, style), room)
    ui.text(status, (x, y + 18 * bool(toast)), style, ink, room=room.w)
    if toast:
        width = min(ui.width_of(toast.text, theme.SMALL_LABEL) + 32, room.w)
        rect = box((_centre_x(ui, width, room), y - 11), width, 26)
        ui.panel(rect, theme.ALERT if toast.is_refusal else theme.WELL, 8)
        ui.text(toast.text, rect.center, theme.SMALL_LABEL, room=rect.w - 16)


def _centre_x(ui: Canvas, width: float, room: FRect) -> float:
    """Return the x nearest the window's centre at which that width still fits in `room`."""
    half = min(width, room.w) / 2
    return max(min(ui.area.centerx, room.right - half), room.left + half)


def preload_statuses(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    for seat in layout.seats:
        view = replace(state.view, phase=Phase.DRAW, turn=seat)
        draw_message(ui, layout, replace(state, view=view, mover=seat, moment=None))


def _status_text(state: TableState) -> str:
    view = state.view
    if opening := state.opening:
        if opening.is_tossing and opening.toss_progress < 1:
            return say("The highest card plays first")
        return toss_text(opening.toss, opening.first, state.names, state.view.seat)
    if state.overlooked_win:
        if state.win:
            return say("These cards can win: press Declare")
        return say("These cards can win, in other groups")
    if state.shows_outs and state.suggestion and state.outs and not state.outs.plan.distance:
        return say("These cards can win, in other groups")
    if state.win and not state.options.is_exercise and state.reading.spare_cards:
        if len(state.reading.loose) > 1:
            spare = card_text(state.spare_card_of(state.reading))
            return say("With {card} face down, your groups win: press Declare", card=spare)
        return say("Your hand is complete: press Declare to win")
    if pure := state.overlooked_pure_sequence:
        if view.drawn:
            return say(
                "You hold a pure sequence: {cards}. Group it, then discard", cards=cards_text(pure)
            )
        return say("You hold a pure sequence: {cards}. Group it, then draw", cards=cards_text(pure))
    if state.tip:
        return state.tip
    if state.is_skipping:
        return say("Skipping to the result…")
    if state.drops_next_turn and state.mover is not None:
        return say("{name} is playing: you will drop on your turn", name=state.names[state.mover])
    return (not state.showdown and state.options.status) or status_line(state.view, state.names)


@reused
def _draw_advice(ui: Canvas, room: FRect, text: str) -> None:
    width = room.w - COACH_SIZE - 34
    style = theme.Style(16, "Medium")
    if ui.height_of(text, width, style) > room.h - 6:
        style = theme.TINY
    lines, height = ui.lines(text, width, style), ui.height_of(text, width, style)
    used = max(ui.width_of(line, style) for line in lines) + COACH_SIZE + 34
    paper = box((_centre_x(ui, used, room), room.centery), used, max(height + 8, 50))
    ui.panel(paper.inflate(-24, 0).move(12, 0), PAPER, 16, theme.GOLD, 1.5, fade_to=PAPER_FOOT)
    draw_coach(ui, (paper.x + COACH_SIZE / 2, paper.centery), COACH_SIZE)
    at = paper.x + COACH_SIZE + 14, paper.centery - height / 2
    ui.paragraph(text, at, width, style, theme.DARK)


@reused
def draw_hint_details(ui: Canvas, room: FRect, hint: Hint, view: View) -> None:
    """Draw the panel of the figures behind a hint, at the bottom of `room`."""
    width, pitch = room.w - 24, ui.pitch_of(theme.TINY)
    best = hint.estimates[0].move
    after = say("After this move: {distance}.", distance=distance_text(hint.plan.distance))
    words = sentences(after, unseen_text(hint.plan))
    if best != hint.move and best == Drop():
        words = say("A drop saves too little, so I would play on.")
    elif best != hint.move:
        words = say("My move is nearly the best, and easier to follow.")
    fixed = pitch + ui.height_of(words, width, theme.TINY) + 14
    rows = list(zip(hint.estimates, estimate_rows(hint.estimates, view), strict=True))
    while len(rows) > 2 and fixed + len(rows) * pitch > room.h:
        rows.remove([row for row in rows if row[0].move != hint.move][-1])
    panel = room.move_to(h=fixed + len(rows) * pitch, bottom=room.bottom)
    ui.panel(panel, theme.SOLID_PANEL, 14, theme.EDGE, 1)
    left, y = panel.x + 12, panel.y + 6 + pitch / 2
    title = say("Extra cost of the best moves, in points")
    ui.text(title, (left, y), theme.TINY, theme.BRASS_LIGHT, "midleft", width)
    for estimate, (move, points) in rows:
        y += pitch
        ink = theme.GOLD if estimate.move == hint.move else theme.CREAM
        ui.text(
            move,
            (left, y),
            theme.TINY,
            ink,
            "midleft",
            width - ui.width_of(points, theme.TINY) - 12,
        )
        ui.text(points, (left + width, y), theme.TINY, ink, "midright")
    ui.paragraph(words, (left, y + pitch / 2 + 2), width, theme.TINY, theme.MUTED)
