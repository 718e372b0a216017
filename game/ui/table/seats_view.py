"""Draws the other players: who they are, their score, and what they took."""

from pygame import FRect

from game.bots.cast import CHARACTERS
from game.engine.record import Player
from game.engine.view import Status, View
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas, box
from game.ui.table.layout import SEAT_CARD_WIDTH, WIDEST_SEAT, TableLayout
from game.ui.table.state import TableState
from game.words.catalogue import say
from game.words.characters import LEVEL_NAMES
from game.words.table import SEAT_STATUS, score_text, score_unit

MOST_CHIPS = 4


def draw_seats(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    for seat, rect in layout.seats.items():
        _draw_seat(ui, state, seat, rect)
    if state.remark:
        seat, words = state.remark
        rect = layout.seats[seat]
        bubble = box((rect.centerx, rect.top - 12), ui.width_of(words, theme.SMALL) + 26, 28)
        bubble.clamp_ip(ui.area.inflate(-12, 0))
        ui.panel(bubble, theme.CREAM, 14)
        ui.text(words, bubble.center, theme.SMALL, theme.DARK)


def _draw_seat(ui: Canvas, state: TableState, seat: int, rect: FRect) -> None:
    view, player = state.view, state.players[seat]
    status, moving = view.statuses[seat], state.mover == seat
    if status is Status.PLAYING:
        for place in range(-3, 4):
            at = (rect.centerx + place * 13, rect.top + 4 + place * place * 0.7)
            ui.card(None, at, SEAT_CARD_WIDTH, -5 * place)
    ui.panel(
        rect,
        theme.SOLID_PANEL,
        rect.h / 2,
        theme.GOLD if moving else theme.EDGE,
        3 if moving else 1,
    )
    face = box((rect.left + rect.h / 2, rect.centery), 54, 54)
    ui.player(player, face.center, face.w)
    if status is not Status.PLAYING:
        ui.panel(face, theme.BAR, face.w / 2)

    left, right = rect.left + 66, rect.right - 20
    score = score_text(view.scores[seat], view.format)
    used = ui.text(score, (right, rect.centery - 11), theme.HEADING, theme.GOLD, "midright")
    ui.text(
        state.names[seat],
        (left, rect.centery - 11),
        theme.LABEL,
        anchor="midleft",
        room=right - left - used - 6,
    )
    used = ui.text(
        score_unit(view.format), (right, rect.centery + 13), theme.TINY, theme.MUTED, "midright"
    )
    room = right - left - used - 6
    about = say("Thinking…") if moving else _described(player, rect)
    about = say(SEAT_STATUS[status]) if status in SEAT_STATUS else about
    ink = theme.CORAL if status in SEAT_STATUS else theme.MUTED
    ui.text(about, (left, rect.centery + 13), theme.SMALL, ink, "midleft", room)
    _draw_taken(ui, view, seat, rect)


def _described(player: Player, rect: FRect) -> str:
    character = CHARACTERS.get(player.bot or "")
    if character is None:
        return ""
    level = say(LEVEL_NAMES[character.level])
    return f"{level} · {say(character.style)}" if rect.w == WIDEST_SEAT else level


def _draw_taken(ui: Canvas, view: View, seat: int, rect: FRect) -> None:
    held = view.still_held(seat)
    if not held:
        return
    older = len(held) - MOST_CHIPS
    y, pitch = rect.bottom + 22, CHIP[0] + 4
    left = rect.centerx - (min(len(held), MOST_CHIPS) * pitch - 44) / 2
    ui.text(
        f"+{older}" if older > 0 else say("took"),
        (left - 8, y),
        theme.SMALL,
        theme.MUTED,
        "midright",
    )
    for place, card in enumerate(held[-MOST_CHIPS:]):
        ui.chip(card, FRect((left + place * pitch, y - CHIP[1] / 2), CHIP), view.wild)
