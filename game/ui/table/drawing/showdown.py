"""Draws hands that lie face up at the seats, and the end of a deal."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.cards import Card, Wild, wild_rank
from game.engine.groups import Group
from game.engine.rules import Rules
from game.engine.scoring import Outcome
from game.engine.view import Status
from game.hand.reading import read_ungrouped
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT
from game.ui.kit.canvas import CHIP, Canvas, box
from game.ui.kit.confetti import draw_burst, draw_rays
from game.ui.kit.easing import staggered
from game.ui.kit.reuse import reused
from game.ui.table.drawing.shapes import draw_turning_card
from game.ui.table.layout import MARGIN, WINNERS_CARD_WIDTH, TableLayout
from game.ui.table.moments import Showdown
from game.ui.table.state import TableState
from game.words.cards import group_label, wild_text
from game.words.results.outcomes import brief_reason
from game.words.table.showdown import banner_text, verdict_line

CARD_STEP_SHARE, LOOSE_OFFSET = 0.35, 5
WINNER_WIDTH = 540


def draw_watched_hands(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    wild, rules = state.view.wild, state.view.rules
    for seat, spot in layout.seats.items():
        if state.watched and state.view.statuses[seat] is Status.PLAYING:
            groups = read_ungrouped(state.watched[seat], wild, rules).best.hand.groups
            _draw_groups(ui, spot.hand, groups, wild, layout.shown_card_width, marked=0)


def draw_showdown(ui: Canvas, state: TableState, showdown: Showdown, layout: TableLayout) -> None:
    deal, me = showdown.result.deal, state.view.seat
    x, top, bottom = layout.area.centerx, layout.closed.top, layout.message.bottom
    banner, style = banner_text(deal, state.names, me), theme.DISPLAY
    banner_y = line_y = (top + bottom) / 2
    if deal.winner == me:
        middle = box((x, banner_y + 16), 520, bottom - top - 32)
        draw_rays(ui, middle.inflate(110, 130), strength=0.45)
        draw_burst(ui, middle, showdown.confetti_progress, 44)
        style, banner_y, line_y = theme.BANNER, banner_y - 4, line_y + 60
    elif deal.winner in showdown.hands:
        groups = showdown.hands[deal.winner]
        room = FRect(x - WINNER_WIDTH / 2, top + 80, WINNER_WIDTH, WINNERS_CARD_WIDTH * CARD_ASPECT)
        lit = showdown.groups_lit(len(groups))
        _draw_groups(ui, room, groups, deal.wild, WINNERS_CARD_WIDTH, lit, labelled=True)
        banner_y, line_y = top + 54, room.bottom + 54
    else:
        banner_y, line_y = banner_y - 20, line_y + 26
    ui.text(banner, (x, banner_y), style, theme.GOLD, room=500)
    if showdown.count_progress == 1:
        line = (showdown.is_over and state.options.status) or verdict_line(deal, state.names, me)
        ui.text(line, (x, line_y), theme.LABEL, room=WINNER_WIDTH)

    if deal.rules.closed_joker:
        _draw_closed_joker(ui, deal.turned)
    for seat, spot in layout.seats.items():
        outcome = deal.outcomes[seat]
        if outcome and seat in showdown.hands and seat != deal.winner:
            groups = showdown.hands[seat]
            marked = len(groups) if showdown.count_progress else 0
            wild, width = outcome.hand.wild, layout.shown_card_width
            _draw_groups(ui, spot.hand, groups, wild, width, marked, showdown.face_up_progress)
            if showdown.count_progress:
                _draw_reason(ui, spot.hand, outcome, deal.rules)


@reused
def _draw_closed_joker(ui: Canvas, card: Card) -> None:
    """Draw the closed joker in a corner for all to see, since the showdown hides the piles."""
    wild, y = wild_rank(card), 76
    width = ui.width_of(wild_text(wild), theme.SMALL_LABEL) + CHIP[0] + 28
    ui.panel(FRect(MARGIN, y - 19, width, 38), theme.PANEL, 10, theme.VIOLET, 1)
    ui.chip(card, FRect((MARGIN + 6, y - CHIP[1] / 2), CHIP), wild)
    ui.text(wild_text(wild), (MARGIN + CHIP[0] + 16, y), theme.SMALL_LABEL, theme.VIOLET, "midleft")


@reused
def _draw_reason(ui: Canvas, hand: FRect, outcome: Outcome, rules: Rules) -> None:
    ui.text(brief_reason(outcome, rules), (hand.centerx, hand.bottom + 26), theme.TINY, room=hand.w)


@reused
def _draw_groups(
    ui: Canvas,
    room: FRect,
    groups: Sequence[Group],
    wild: Wild,
    width: float,
    marked: int,
    turned: float = 1,
    labelled: bool = False,
) -> None:
    """Draw a hand as one row of groups. The first `marked` groups show whether they count."""
    count = sum(len(group.cards) for group in groups)
    step = min(width * CARD_STEP_SHARE, (room.w - width) / (count - 1))
    gap = min((room.w - width - step * (count - 1)) / max(len(groups) - 1, 1), width * 0.78)
    left = room.centerx - (width + step * (count - 1) + gap * (len(groups) - 1)) / 2
    card_index = 0
    for index, group in enumerate(groups):
        costs_points = index < marked and not group.counts
        span = step * (len(group.cards) - 1) + width
        rect = FRect(left, room.y + LOOSE_OFFSET * costs_points, span, room.h)
        ink = theme.RED if costs_points else theme.KIND_INKS[group.kind]
        if labelled and index < marked:
            ui.glow(rect, ink, 6)
            at = rect.centerx, rect.bottom + 26
            ui.text(group_label(group, brief=span < 140), at, theme.TINY, ink, room=span + 6)
        for column, card in enumerate(group.cards):
            centre = rect.x + width / 2 + column * step, rect.centery
            draw_turning_card(ui, card, centre, width, staggered(turned, card_index, count))
            card_index += 1
            if turned == 1:
                ui.wild_badge(card, wild, centre, width)
        left += step * len(group.cards) + gap
        if index < marked:
            length = span if index == len(groups) - 1 else min(span, left - rect.x - 4)
            ui.panel(FRect(rect.x, room.bottom + LOOSE_OFFSET + 3, length, 4), ink, 2)
