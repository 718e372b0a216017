"""Draws the end of a deal: the banner, the winner's hand and the losers' hands."""

from collections.abc import Iterable
from math import ceil

from msgspec.structs import replace
from pygame import FRect
from pygame.typing import Point

from game.engine.cards import Card, wild_rank
from game.engine.scoreboard import Player
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas, box
from game.ui.kit.reuse import redrawn_in_turn, reused
from game.ui.outline.left_out import left_out_of_the_outline
from game.ui.parts.laid_hand import SHOWN_HEIGHTS, draw_shown_hand, shown_width
from game.ui.table.drawing.seats import SMALL_FACE, TEXT_BACKING
from game.ui.table.drawing.showdown.celebration import draw_light, draw_petals
from game.ui.table.drawing.showdown.chips import draw_chips
from game.ui.table.drawing.showdown.rivals_hands import (
    FaceUpHand,
    add_hand_control,
    draw_magnified_hand,
)
from game.ui.table.layout import CAPTION_HEIGHT, MARGIN, OWN_PORTRAIT_SIZE, TableLayout, shown_hands
from game.ui.table.moments import Showdown
from game.ui.table.state import TableState
from game.words.cards import wild_text
from game.words.results.scores import result_sentence
from game.words.table.showdown import banner_text, verdict_line, win_note

STAGE_WIDTH, BANNER_HEIGHT, LINE_HEIGHT = 940, 48, 28
LEAST_WINNERS_HEIGHT, MOST_WINNERS_HEIGHT = 108, 178
BETWEEN_SIDE_HANDS = 360


def draw_showdown(
    ui: Canvas, state: TableState, showdown: Showdown, layout: TableLayout
) -> FaceUpHand | None:
    """Draw what lies on the felt, and return the hand that is pointed at."""
    deal, me = showdown.result.deal, state.view.seat
    if deal.winner == me:
        draw_light(ui, showdown, _banner_stage(layout, showdown).move(0, -20))
    still = showdown.for_the_shown_hands()
    _draw_hands_and_words(ui, replace(state, moment=still), still, layout)
    if not showdown.is_over:
        return None
    rooms = _losers_rooms(showdown, layout)
    if ui.controls.takes_lines:
        _tell_the_scores(ui, state, showdown)
    pointed = None
    for seat, room in rooms.items():
        hand = _face_up_hand(state, showdown, seat)
        pointed = hand if add_hand_control(ui, seat, room, hand) else pointed
    return pointed


@reused
def _draw_hands_and_words(
    ui: Canvas, state: TableState, showdown: Showdown, layout: TableLayout
) -> None:
    deal, me, rooms = showdown.result.deal, state.view.seat, _losers_rooms(showdown, layout)
    stage = stage_below(layout, rooms.values())
    if deal.winner == me or deal.winner not in showdown.hands:
        _draw_banner(ui, state, showdown, _banner_stage(layout, showdown), _is_crowded(stage))
    elif _is_crowded(stage):
        _draw_winner_below_side_hands(ui, state, showdown, stage)
    else:
        _draw_winners_hand(ui, state, showdown, stage)
    with ui.told_as(wild_text(deal.wild) * deal.rules.closed_joker):
        _draw_wild_card(ui, deal.turned)
    for seat, room in rooms.items():
        _draw_seats_hand(ui, state, showdown, seat, room)


def _losers_rooms(showdown: Showdown, layout: TableLayout) -> dict[int, FRect]:
    return shown_hands(layout, showdown.hands.keys() - {showdown.result.deal.winner})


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
            draw_petals(ui, showdown, _banner_stage(layout, showdown))
        draw_chips(ui, showdown, layout)
    draw_magnified_hand(ui, layout, pointed)


def stage_below(layout: TableLayout, hands: Iterable[FRect]) -> FRect:
    """The felt below those hands and their captions, and above the player's."""
    top = max([layout.closed.top - 30, *(hand.bottom + CAPTION_HEIGHT for hand in hands)])
    return FRect(layout.area.centerx - STAGE_WIDTH / 2, top, STAGE_WIDTH, layout.hand.top - 4 - top)


def _is_crowded(stage: FRect) -> bool:
    """Whether the stage is too low for the winner's hand with its words above and below."""
    return stage.h - BANNER_HEIGHT - LINE_HEIGHT < LEAST_WINNERS_HEIGHT


def _winners_room(room: FRect) -> FRect:
    """A room that is too low for cards is cut to one height, whose tiles can be drawn ahead."""
    is_tiled = room.h < min(SHOWN_HEIGHTS)
    return box(room.center, room.w, min(room.h, LEAST_WINNERS_HEIGHT)) if is_tiled else room


def _banner_stage(layout: TableLayout, showdown: Showdown) -> FRect:
    """A banner can stand between the hands of the two side seats."""
    rooms = _losers_rooms(showdown, layout)
    return stage_below(layout, (rooms[seat] for seat in rooms if not layout.seats[seat].at_side))


def _draw_banner(
    ui: Canvas, state: TableState, showdown: Showdown, stage: FRect, is_narrow: bool
) -> None:
    deal, me = showdown.result.deal, state.view.seat
    x, y, room = stage.centerx, stage.centery, BETWEEN_SIDE_HANDS if is_narrow else stage.w
    banner = banner_text(deal, state.names, state.reader)
    is_grand = deal.winner == me and ui.width_of(banner, theme.BANNER) <= room
    ui.text(banner, (x, y - 42), theme.BANNER if is_grand else theme.DISPLAY, theme.GOLD, room=room)
    is_counted = showdown.count_progress == 1
    _draw_line(ui, (x, y + 26), win_note(deal) * is_counted, theme.SUBHEAD, theme.GOLD, room)
    _draw_line(ui, (x, y + 62), verdict_of(state, showdown), theme.LABEL, theme.CREAM, stage.w)


@redrawn_in_turn
def _draw_line(
    ui: Canvas, at: Point, text: str, style: theme.Style, ink: theme.Colour, room: float
) -> None:
    if text:
        ui.text(text, at, style, ink, room=room)


def _draw_winners_hand(ui: Canvas, state: TableState, showdown: Showdown, stage: FRect) -> None:
    deal = showdown.result.deal
    is_counted = showdown.count_progress == 1
    height = min(stage.h - BANNER_HEIGHT - LINE_HEIGHT, MOST_WINNERS_HEIGHT)
    room = box(stage.center, stage.w, height).move(0, (BANNER_HEIGHT - LINE_HEIGHT) / 2)
    banner = banner_text(deal, state.names, state.reader)
    if is_counted and (note := win_note(deal)):
        banner = f"{banner} · {note}"
    at = room.centerx, room.top - BANNER_HEIGHT / 2 - 3
    _draw_line(ui, at, banner, theme.DISPLAY, theme.GOLD, stage.w)
    _draw_winners_groups(ui, state, showdown, room)
    at = room.centerx, room.bottom + LINE_HEIGHT / 2
    _draw_line(ui, at, verdict_of(state, showdown), theme.LABEL, theme.CREAM, stage.w)


def _draw_winner_below_side_hands(
    ui: Canvas, state: TableState, showdown: Showdown, stage: FRect
) -> None:
    """At a full table the winner's hand takes the stage, and the words stand above it."""
    deal = showdown.result.deal
    x = stage.centerx
    banner = banner_text(deal, state.names, state.reader)
    _draw_line(ui, (x, stage.top - 62), banner, theme.DISPLAY, theme.GOLD, BETWEEN_SIDE_HANDS)
    _draw_short_lines(ui, (x, stage.top - 22), verdict_of(state, showdown))
    _draw_winners_groups(ui, state, showdown, stage)


def _draw_winners_groups(ui: Canvas, state: TableState, showdown: Showdown, room: FRect) -> None:
    """The hand lies far from its seat, so the winner's face stands beside it."""
    deal = showdown.result.deal
    winner = deal.winner or 0
    groups, room = showdown.hands[winner].groups, _winners_room(room)
    draw_shown_hand(ui, room, groups, deal.wild, showdown.groups_lit(len(groups)))
    left = room.centerx - shown_width(room, groups) / 2
    ui.player(
        state.players[winner], (left - OWN_PORTRAIT_SIZE / 2 - 8, room.centery), OWN_PORTRAIT_SIZE
    )


@redrawn_in_turn
def _draw_short_lines(ui: Canvas, centre: Point, text: str) -> None:
    """Draw the text in two lines at most, which is all that fits under the banner."""
    style = theme.SMALL_LABEL
    if len(ui.lines(text, BETWEEN_SIDE_HANDS, style)) > 1:
        style = theme.Style(theme.LEAST_TEXT / ui.text_scale, "Medium")
    if text:
        ui.centred_lines(text, centre, BETWEEN_SIDE_HANDS, style)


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
    groups, name = (hand.groups, hand.name) if showdown.face_up_progress else ((), "")
    draw_shown_hand(ui, room, groups, hand.wild, marked, showdown.face_up_progress)
    _draw_caption(ui, room, state.players[seat], name, showdown.reason(seat))


@left_out_of_the_outline
@redrawn_in_turn
def _draw_caption(ui: Canvas, hand: FRect, player: Player, name: str, reason: str) -> None:
    """At a full table a hand may lie nearer another seat, so its caption has its owner's face."""
    if not name:
        return
    text, room = f"{name} · {reason}" if reason else name, hand.w - SMALL_FACE - 14
    width = min(ui.width_of(text, theme.TINY), room) + SMALL_FACE + 14
    backing = box((hand.centerx, hand.bottom + CAPTION_HEIGHT / 2), width, CAPTION_HEIGHT - 2)
    ui.panel(backing, TEXT_BACKING, backing.h / 2)
    ui.player(player, (backing.x + SMALL_FACE / 2, backing.centery), SMALL_FACE)
    at = backing.x + SMALL_FACE + 5, backing.centery
    ui.text(text, at, theme.TINY, anchor="midleft", room=room)


@reused
def _draw_wild_card(ui: Canvas, card: Card) -> None:
    """Draw the card that set the wild rank in a corner, since the showdown hides the piles."""
    wild, y = wild_rank(card), 82
    width = ui.width_of(wild_text(wild), theme.SMALL_LABEL) + CHIP[0] + 28
    ui.panel(FRect(MARGIN, y - 19, width, 38), theme.PANEL, 10, theme.VIOLET, 1)
    ui.chip(card, FRect((MARGIN + 6, y - CHIP[1] / 2), CHIP), wild)
    ui.text(wild_text(wild), (MARGIN + CHIP[0] + 16, y), theme.SMALL_LABEL, theme.VIOLET, "midleft")
