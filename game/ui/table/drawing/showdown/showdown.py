"""Draws the end of a deal: the banner, the winner's hand and the losers' hands."""

from math import ceil

from msgspec.structs import replace
from pygame import FRect
from pygame.typing import Point

from game.engine.cards import Card, wild_rank
from game.engine.scoreboard import Player
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas, box
from game.ui.kit.reuse import redrawn_in_turn, reused
from game.ui.parts.laid_hand import draw_shown_hand
from game.ui.table.drawing.showdown.celebration import draw_light, draw_petals
from game.ui.table.drawing.showdown.chips import draw_chips
from game.ui.table.drawing.showdown.rivals_hands import (
    FaceUpHand,
    add_hand_control,
    draw_caption,
    draw_magnified_hand,
)
from game.ui.table.drawing.showdown.stage import (
    BANNER_HEIGHT,
    LINE_HEIGHT,
    STAGE_WIDTH,
    losers_rooms,
    stage_of,
    winners_room,
)
from game.ui.table.layout import (
    CAPTION_HEIGHT,
    MARGIN,
    OWN_PORTRAIT_SIZE,
    TableLayout,
)
from game.ui.table.moments import Showdown
from game.ui.table.state import TableState
from game.words.cards import wild_text
from game.words.results.outcomes import score_reason, shortest_reason
from game.words.results.scores import result_sentence
from game.words.table.showdown import banner_text, verdict_line, win_note

STATUS_HEIGHT = 32
"""The room under a plate for the word that says why the seat shows no hand."""


def draw_showdown(
    ui: Canvas, state: TableState, showdown: Showdown, layout: TableLayout
) -> FaceUpHand | None:
    """Draw what lies on the felt, and return the hand that is pointed at."""
    deal, me = showdown.result.deal, state.view.seat
    if deal.winner == me:
        draw_light(ui, showdown, stage_of(layout, showdown).move(0, -20))
    still = showdown.for_the_shown_hands()
    _draw_hands_and_words(ui, replace(state, moment=still), still, layout)
    if not showdown.is_over:
        return None
    rooms = losers_rooms(layout, showdown)
    if ui.controls.takes_lines:
        _tell_the_scores(ui, state, showdown)
    pointed = None
    for seat, room in rooms.items():
        hand = _face_up_hand(state, showdown, seat)
        if add_hand_control(ui, seat, room, hand):
            pointed = hand._replace(reason=_full_reason(showdown, seat))
    return pointed


@reused
def _draw_hands_and_words(
    ui: Canvas, state: TableState, showdown: Showdown, layout: TableLayout
) -> None:
    deal, me, rooms = showdown.result.deal, state.view.seat, losers_rooms(layout, showdown)
    if deal.winner == me or deal.winner not in showdown.hands:
        _draw_banner(ui, state, showdown, stage_of(layout, showdown))
    else:
        _draw_winners_hand(ui, state, showdown, winners_room(stage_of(layout, showdown), layout))
    with ui.told_as(wild_text(deal.wild) * deal.rules.closed_joker):
        _draw_wild_card(ui, deal.turned)
    for seat, room in rooms.items():
        _draw_seats_hand(ui, state, showdown, seat, room)
    for seat in layout.seats.keys() - rooms.keys():
        above = layout.seats[seat].shown_hand.move_to(h=STATUS_HEIGHT)
        draw_caption(ui, above, _rejoin_note(state, showdown, seat))


def _full_reason(showdown: Showdown, seat: int) -> str:
    outcome = showdown.result.deal.outcomes[seat]
    return score_reason(outcome, showdown.result.deal.rules) if outcome else ""


def _tell_the_scores(ui: Canvas, state: TableState, showdown: Showdown) -> None:
    """Put in words the figures that the seats show, and the hand that lies in the middle."""
    deal, me = showdown.result.deal, state.view.seat
    for seat in sorted(range(len(state.names)), key=lambda seat: seat != me):
        if deal.outcomes[seat]:
            ui.tell(result_of(state, showdown, seat))
    if (seat := deal.winner or 0) in showdown.hands and seat != me:
        add_hand_control(
            ui, seat, FRect(ui.area.center, (0, 0)), _face_up_hand(state, showdown, seat)
        )


def result_of(state: TableState, showdown: Showdown, seat: int) -> str:
    """What the deal did to the seat's score. The player's own loss is explained too."""
    deal, told = showdown.result.deal, result_sentence(showdown.result, seat, state.names[seat])
    if (outcome := deal.outcomes[seat]) and seat == state.view.seat and outcome.points:
        return f"{told} · {showdown.reason(seat)}"
    return told


def draw_over_showdown(
    ui: Canvas, state: TableState, layout: TableLayout, pointed: FaceUpHand | None
) -> None:
    """Draw what passes over the player's hand: petals, chips, and a hand that is shown large."""
    showdown, me = state.showdown, state.view.seat
    if showdown:
        if showdown.result.deal.winner == me:
            draw_petals(ui, showdown, stage_of(layout, showdown))
        draw_chips(ui, showdown, layout)
    draw_magnified_hand(ui, layout, pointed)


def _draw_banner(ui: Canvas, state: TableState, showdown: Showdown, stage: FRect) -> None:
    deal, me = showdown.result.deal, state.view.seat
    x, y, room = stage.centerx, stage.centery, stage.w
    banner = banner_text(deal, state.names, state.reader)
    is_grand = deal.winner == me and ui.width_of(banner, theme.BANNER) <= room
    ui.text(banner, (x, y - 46), theme.BANNER if is_grand else theme.DISPLAY, theme.GOLD, room=room)
    note = win_note(deal, state.names, state.reader) if showdown.count_progress == 1 else ""
    _draw_line(ui, (x, y + 30), note, theme.SUBHEAD, theme.GOLD, room)
    _draw_line(ui, (x, y + 66), verdict_of(state, showdown), theme.LABEL, theme.CREAM, stage.w)


@redrawn_in_turn
def _draw_line(
    ui: Canvas, at: Point, text: str, style: theme.Style, ink: theme.Colour, room: float
) -> None:
    if text:
        ui.text(text, at, style, ink, room=room)


def _draw_winners_hand(ui: Canvas, state: TableState, showdown: Showdown, room: FRect) -> None:
    deal = showdown.result.deal
    winner, banner = deal.winner or 0, banner_text(deal, state.names, state.reader)
    # Notes on rejoining reach in from both sides, and leave room for a short banner only.
    is_due = showdown.count_progress == 1 and not state.options.rejoin_notes
    if is_due and (note := win_note(deal, state.names, state.reader)):
        banner = f"{banner} · {note}"
    line = box((room.centerx, room.top - BANNER_HEIGHT / 2 - 2), room.w, BANNER_HEIGHT)
    _draw_winners_banner(ui, line, state.players[winner], banner)
    groups = showdown.hands[winner].groups
    lit = showdown.groups_lit(len(groups))  # Each group lights as the next is laid down.
    draw_shown_hand(ui, room, groups, deal.wild, marked=lit, laid=lit + 1)
    at = room.centerx, room.bottom + LINE_HEIGHT / 2 - 4
    _draw_line(ui, at, verdict_of(state, showdown), theme.LABEL, theme.CREAM, STAGE_WIDTH)


@redrawn_in_turn
def _draw_winners_banner(ui: Canvas, line: FRect, winner: Player, text: str) -> None:
    """The winner's hand lies far from their seat, so their face stands over it."""
    face = OWN_PORTRAIT_SIZE + 10
    at = line.centerx + face / 2, line.centery
    width = ui.text(text, at, theme.DISPLAY, theme.GOLD, room=line.w - face)
    ui.player(winner, (line.centerx - width / 2 - 5, line.centery), OWN_PORTRAIT_SIZE)


def verdict_of(state: TableState, showdown: Showdown) -> str:
    if showdown.count_progress < 1:
        return ""
    line = verdict_line(showdown.result.deal, state.names, state.reader)
    return (showdown.is_over and state.options.status) or line


def _face_up_hand(state: TableState, showdown: Showdown, seat: int) -> FaceUpHand:
    laid = showdown.hands[seat]
    return FaceUpHand(state.names[seat], laid.groups, laid.hand.wild)


def _draw_seats_hand(
    ui: Canvas, state: TableState, showdown: Showdown, seat: int, room: FRect
) -> None:
    hand = _face_up_hand(state, showdown, seat)
    marked = ceil(showdown.count_progress * len(hand.groups))
    # Until it turns up, a hand is drawn empty, so that the hands can appear in turn.
    groups = hand.groups if showdown.face_up_progress else ()
    draw_shown_hand(ui, room, groups, hand.wild, marked, showdown.face_up_progress)
    outcome = showdown.result.deal.outcomes[seat] if showdown.count_progress else None
    reason = outcome and shortest_reason(outcome, state.view.rules, showdown.hands[seat])
    caption, note = reason and f"{hand.name} · {reason}", _rejoin_note(state, showdown, seat)
    if note and ui.width_of(both := f"{caption} · {note}", theme.TINY) < room.w:
        caption, note = both, ""
    draw_caption(ui, room, caption or "")
    draw_caption(ui, room.move(0, CAPTION_HEIGHT - 1), note)


def _rejoin_note(state: TableState, showdown: Showdown, seat: int) -> str:
    return dict(state.options.rejoin_notes).get(seat, "") if showdown.is_over else ""


@reused
def _draw_wild_card(ui: Canvas, card: Card) -> None:
    """Draw the card that set the wild rank in a corner, since the showdown hides the piles."""
    wild, y = wild_rank(card), 82
    width = ui.width_of(wild_text(wild), theme.SMALL_LABEL) + CHIP[0] + 28
    ui.panel(FRect(MARGIN, y - 19, width, 38), theme.PANEL, 10, theme.VIOLET, 1)
    ui.chip(card, FRect((MARGIN + 6, y - CHIP[1] / 2), CHIP), wild)
    ui.text(wild_text(wild), (MARGIN + CHIP[0] + 16, y), theme.SMALL_LABEL, theme.VIOLET, "midleft")
