"""Draws what is said between the piles and the hand, and the notes beside the piles."""

from msgspec.structs import replace
from pygame import FRect

from game.engine.view import Phase
from game.play.hand import removed
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.reuse import reused
from game.ui.table.layout import TableLayout
from game.ui.table.state import TableState, judged
from game.words.catalogue import say
from game.words.table import status_line, toss_text

PAPER, PAPER_FOOT = (255, 251, 238), (243, 231, 204)
COACH = 58


@reused
def draw_message(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    room, toast = layout.message, state.now.toast
    if state.outs:
        left = layout.left_panel.right + 12
        room = FRect(left, room.y, room.right - left + 60, room.h)
    if state.advice and not toast:
        _draw_advice(ui, room, state.advice.text)
        return
    x, y = layout.message.center
    width = 2 * (x - room.left)
    style, ink = (
        (theme.Style(19, "SemiBold"), theme.CREAM) if state.my_turn else (theme.BODY, theme.MUTED)
    )
    if state.opening:
        style, ink = theme.LABEL, theme.CREAM
    ui.text(_status(state), (x, y + 18 * bool(toast)), style, ink, room=width)
    if toast:
        rect = box((x, y - 11), min(ui.width_of(toast.text, theme.SMALL_LABEL) + 32, width), 26)
        ui.panel(rect, theme.ALERT if toast.is_refusal else theme.WELL, 8)
        ui.text(toast.text, rect.center, theme.SMALL_LABEL, room=rect.w - 16)


def rehearse_statuses(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    for seat in layout.seats:
        view = replace(state.view, phase=Phase.DRAW, turn=seat)
        draw_message(ui, replace(state, view=view, mover=seat, moment=None), layout)


def _status(state: TableState) -> str:
    view = state.view
    if opening := state.opening:
        if not opening.is_tossing and opening.dealt < 1:
            return ""  # the cards fly across this line
        if opening.is_tossing and opening.toss_turned < 1:
            return say("The highest card plays first")
        return toss_text(opening.toss, opening.first, state.names, state.view.seat)
    if state.winning_cards and state.mode.offers_help:
        if judged(removed(state.groups, state.winning_cards[0]), view.wild, view.rules).valid:
            return say("Your hand is complete: press Declare to win")
        return say("These cards can win: press Declare, or Arrange to see how")
    if state.overlooks_a_pure_sequence:
        return say("Your turn: draw. You hold a pure sequence: give it its own group")
    if state.is_skipping:
        return say("Skipping to the result…")
    if state.drops_next_turn and state.mover is not None:
        return say("{name} is playing: you will drop on your turn", name=state.names[state.mover])
    return (not state.showdown and state.mode.status) or status_line(state.view, state.names)


@reused
def _draw_advice(ui: Canvas, room: FRect, text: str) -> None:
    width = room.w - COACH - 34
    style = theme.Style(16, "Medium")
    if ui.height_of(text, width, style) > room.h - 6:
        style = theme.TINY
    lines, height = ui.lines(text, width, style), ui.height_of(text, width, style)
    used = max(ui.width_of(line, style) for line in lines) + COACH + 34
    middle = max(min(ui.area.centerx, room.right - used / 2), room.left + used / 2)
    paper = box((middle, room.centery), used, max(height + 8, 50))
    ui.panel(paper.inflate(-24, 0).move(12, 0), PAPER, 16, theme.GOLD, 1.5, fade_to=PAPER_FOOT)
    draw_coach(ui, (paper.x + COACH / 2, paper.centery), COACH)
    ui.paragraph(text, (paper.x + COACH + 14, paper.centery - height / 2), width, style, theme.DARK)


def draw_coach(ui: Canvas, centre: tuple[float, float], side: float) -> None:
    ui.panel(box(centre, side + 5, side + 5), PAPER, side / 2 + 2.5)
    ui.portrait("coach", centre, side)


@reused
def draw_note(ui: Canvas, room: FRect, title: str, text: str, ink: theme.Colour) -> None:
    """The coach's longer words, standing on the foot of the room."""
    width, head = room.w - 32, 42 if title else 12
    styles = (theme.Style(16), theme.SMALL, theme.Style(14))
    fits = [style for style in styles if ui.height_of(text, width, style) + head + 12 <= room.h]
    style = fits[0] if fits else styles[-1]
    paper = FRect(room.x, 0, room.w, ui.height_of(text, width, style) + head + 12)
    paper.bottom = room.bottom
    ui.panel(paper, PAPER, 16, ink, 2, fade_to=PAPER_FOOT)
    if title:
        draw_coach(ui, (paper.x + 36, paper.y + 12), 50)
        ui.text(title, (paper.x + 72, paper.y + 23), theme.LABEL, ink, "midleft", width - 56)
    ui.paragraph(text, (paper.x + 16, paper.y + head), width, style, theme.DARK)
