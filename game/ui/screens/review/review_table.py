"""Draws the review: the table at one step, the coach's notes, and the bars above and below."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import FRect
from pygame.typing import Point

from game.engine.scoreboard import people_among
from game.engine.view import Phase
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.reuse import laid_out_a_frame_ahead, redrawn_in_turn, reused
from game.ui.kit.scenery import draw_table_scenery
from game.ui.kit.widgets import TOGGLE_ROOM, Press, button, button_width, tile, toggle
from game.ui.screens.review.marks import GRADE_INKS, draw_marks
from game.ui.screens.review.notes import draw_hindsight, draw_summary, draw_verdict
from game.ui.screens.review.reviewed_deal import Decision, ReviewedDeal
from game.ui.screens.review.timeline import draw_timeline
from game.ui.table.drawing.bars import draw_bar_wood, draw_heading
from game.ui.table.drawing.own_hand.cards import draw_hand
from game.ui.table.drawing.piles import draw_piles
from game.ui.table.drawing.seats import draw_seats
from game.ui.table.drawing.showdown.rivals_hands import draw_watched_hands
from game.ui.table.drawing.showdown.showdown import draw_over_showdown, draw_showdown
from game.ui.table.layout import BAR_BUTTON_HEIGHT, MARGIN, TOP_BUTTON_HEIGHT, TableLayout
from game.ui.table.sprites import Sprites
from game.ui.table.state import TableState
from game.words.catalogue import say
from game.words.coach.advice import distance_text
from game.words.coach.moves import move_text
from game.words.coach.review import GRADE_LABELS

MOMENT_WIDTH = 172


class ReviewButtons(NamedTuple):
    """What each of the review's controls does."""

    back: Press
    open_deal: Callable[[int], None]
    turn_to: Callable[[int], None]
    show_all_hands: Callable[[bool], object]
    show_deck: Press
    go_to: Callable[[int], None]
    play: Press
    next_decision: Press
    retry: Press


def draw_review_table(
    ui: Canvas,
    state: TableState,
    layout: TableLayout,
    sprites: Sprites,
    review: ReviewedDeal,
    at: int,
    decision: Decision | None,
    page: tuple[int, int],
    is_playing: bool,
    buttons: ReviewButtons,
) -> None:
    """`at` is the step that is shown, and `page` the deal's index with the number of deals."""
    is_over = state.showdown and state.showdown.has_begun
    is_scrubbing = ui.controls.input_state.held == "step" and not (decision or state.moment)
    draw_table_scenery(ui)
    if is_scrubbing:
        options = replace(state.options, status="")
        _draw_passing_hand(
            ui, replace(state.without_rivals_moves(), options=options, watched=None), layout
        )
    _draw_bottom_bar(ui, layout.bar, is_playing, decision is not None, buttons)
    _, row, _, _ = _bottom_rects(ui, layout.bar)
    grades = {step: each.verdict.grade for step, each in review.decisions.items()}
    draw_timeline(ui, row, grades, at, len(review.steps) - 1, buttons.go_to)
    title = say("Review")
    if state.reader is None:
        title = say("Review: {name}", name=state.names[state.view.seat])
    _draw_top_bar(ui, title, page, state.watched is not None, buttons)
    if ui.settings.is_by_ear:
        ui.tell(say("Left and right go through the deal, and N to your next move."))
    _draw_next_person(ui, state, buttons.turn_to)
    draw_seats(ui, state, layout)
    if state.showdown and is_over:
        pointed = draw_showdown(ui, state, state.showdown, layout)
    else:
        draw_piles(ui, state, layout, sprites)
        _draw_status(ui, state, layout, review, at)
        # The large view's paper lists these in order, and a verdict must not lie below five hands.
        if decision:
            _draw_notes(ui, state, layout, review, decision)
        pointed = draw_watched_hands(ui, state, layout)
        if not decision:
            _draw_notes(ui, state, layout, review, decision)
        moments = review.moments or []
        lit = next((each.step for each in moments if each.step == at), None)
        turn = decision.turn if decision else None
        _draw_moments(ui, layout, moments, lit, turn, buttons.go_to)
    if not is_scrubbing:
        draw_hand(ui, state, layout, sprites)
    if decision:
        draw_marks(ui, decision.verdict, state, layout)
    sprites.end_frame(ui, state.cards_in_sight)
    draw_over_showdown(ui, state, layout, pointed)


@laid_out_a_frame_ahead
def _draw_passing_hand(ui: Canvas, state: TableState, layout: TableLayout) -> None:
    """Draw the hand during a drag along the timeline, in which its cards jump and do not glide."""
    draw_hand(ui, state, layout, Sprites())


def _draw_notes(
    ui: Canvas,
    state: TableState,
    layout: TableLayout,
    review: ReviewedDeal,
    decision: Decision | None,
) -> None:
    left, right = (panel.move(0, -6) for panel in (layout.left_panel, layout.right_panel))
    hands = [seat.hand.bottom + 3 for seat in layout.seats.values() if state.watched]
    top = max([layout.left_panel.top + 6, *hands])
    left, right = (panel.move_to(top=top, h=panel.bottom - top) for panel in (left, right))
    if decision:
        draw_verdict(ui, left, decision, state.names)
    else:
        draw_summary(ui, left, review, state.names)
    if not (decision and ui.is_outline_only):  # The large view's paper has room for one note.
        draw_hindsight(ui, right, review, state.names)


def _draw_status(
    ui: Canvas, state: TableState, layout: TableLayout, review: ReviewedDeal, at: int
) -> None:
    text, room = state.options.status, layout.right_panel.left - layout.left_panel.right - 16
    if decision := review.decisions.get(at):
        if at and ui.settings.is_by_ear and not state.view.drawn:
            ui.tell(text)  # The discard before it shows only on the open pile.
        move = move_text(decision.verdict.move, decision.view)
        text = say("Turn {turn}: {move}", turn=decision.turn, move=move)
    distance = review.hands[at][review.seat].distance if review.hands and not state.has_left else 0
    # It is the distance before the move, so it comes first. It is of thirteen cards only.
    if distance and (decision or not at) and not state.view.drawn:
        parts = distance_text(distance), text
        longer = " · ".join(parts if decision else reversed(parts))
        text = longer if ui.width_of(longer, theme.LABEL) <= room else text
    y = layout.message.centery - 18 * bool(review.moments)
    _draw_status_line(ui, (layout.area.centerx, y), text, room)


@redrawn_in_turn
def _draw_status_line(ui: Canvas, at: Point, text: str, room: float) -> None:
    ui.text(text, at, theme.LABEL, room=room)


@reused
def _draw_moments(
    ui: Canvas,
    layout: TableLayout,
    moments: list[Decision],
    at: int | None,
    turn: int | None,
    go_to: Callable[[int], None],
) -> None:
    row = box(layout.message.center, MOMENT_WIDTH * len(moments), 34).move(0, 17)
    for index, moment in enumerate(sorted(moments, key=lambda each: each.step)):
        rect, grade = columns(row, len(moments), 6)[index], moment.verdict.grade
        name = say(GRADE_LABELS[grade])
        is_beside = moment.turn == turn and moment.step != at
        if shares_its_turn := is_beside or sum(each.turn == moment.turn for each in moments) > 1:
            name = say("the draw") if moment.view.phase is Phase.DRAW else say("the throw")
        label = say("Turn {turn}: {move}", turn=moment.turn, move=name)
        press = partial(go_to, moment.step)
        tile(ui, rect, f"moment-{index + 1}", label, press, lit=moment.step == at, radius=17)
        ui.panel(box((rect.x + 16, rect.centery), 12, 12), GRADE_INKS[grade], 6)
        if moment.step != at and not shares_its_turn:  # It must not read as this step's verdict.
            label = say("Go to turn {turn}", turn=moment.turn)
        if ui.width_of(label, theme.TINY) > rect.w - 36:
            label = say("Turn {turn}", turn=moment.turn)
        ui.text(label, (rect.centerx + 10, rect.centery), theme.TINY, room=rect.w - 34)


@reused
def _draw_top_bar(
    ui: Canvas, title: str, page: tuple[int, int], shows_all_hands: bool, buttons: ReviewButtons
) -> None:
    button(ui, FRect(MARGIN, 12, 88, TOP_BUTTON_HEIGHT), "back", say("Back"), buttons.back)
    index, deals = page
    which = say("Deal {number}", number=index + 1)
    if not ui.is_outline_only:
        ui.tell(f"{title}, {which}", is_heading=True)
    with ui.told_as():
        left = draw_heading(ui, title, which) + 6
    width = button_width(ui, 84, say("Deal {number}", number=deals))
    for way, other in (("previous", index - 1), ("next", index + 1)):
        if 0 <= other < deals:
            label, press = say("Deal {number}", number=other + 1), partial(buttons.open_deal, other)
            button(
                ui,
                FRect(left, 12, width, TOP_BUTTON_HEIGHT),
                f"{way}-deal",
                label,
                press,
                repeats=True,
            )
        left += width + 6
    label = say("Closed deck")
    deck = FRect(0, 12, button_width(ui, 130, label), TOP_BUTTON_HEIGHT).move_to(
        right=ui.area.right - MARGIN
    )
    width = ui.width_of(say("All hands"), theme.LABEL) + TOGGLE_ROOM + 4
    switch = deck.move_to(w=width, right=deck.left - 8)
    ui.panel(switch, theme.BAR, 10)
    toggle(ui, switch, "all-hands", say("All hands"), shows_all_hands, buttons.show_all_hands)
    button(ui, deck, "show-deck", label, buttons.show_deck)


def _draw_next_person(ui: Canvas, state: TableState, turn_to: Callable[[int], None]) -> None:
    """Where several people played, draw the button that turns the review to the next of them."""
    people = people_among(state.players)
    if len(people) > 1:
        seat = people[(people.index(state.view.seat) + 1) % len(people)]
        label = say("Review: {name}", name=state.names[seat])
        rect = FRect(0, 58, min(button_width(ui, 130, label), 200), TOP_BUTTON_HEIGHT)
        rect.right = ui.area.right - MARGIN
        button(ui, rect, "next-person", label, partial(turn_to, seat))


def _bottom_rects(ui: Canvas, bar: FRect) -> tuple[FRect, FRect, FRect, FRect]:
    """The places of Watch, the timeline, My next move and Play from here."""
    row = box(bar.center, bar.w - 2 * MARGIN, BAR_BUTTON_HEIGHT)
    watch = row.move_to(w=button_width(ui, 96, say("Watch"), say("Pause")))
    retry = row.move_to(w=button_width(ui, 150, say("Play from here")), right=row.right)
    onward = row.move_to(w=button_width(ui, 140, say("My next move")), right=retry.left - 8)
    return (
        watch,
        FRect(watch.right + 10, row.y, onward.left - watch.right - 10, row.h),
        onward,
        retry,
    )


@reused
def _draw_bottom_bar(
    ui: Canvas, bar: FRect, is_playing: bool, is_decision: bool, buttons: ReviewButtons
) -> None:
    draw_bar_wood(ui, bar)
    watch, _, onward, retry = _bottom_rects(ui, bar)
    label = say("Pause") if is_playing else say("Watch")
    button(ui, watch, "watch", label, buttons.play, key=pygame.K_w)
    label = say("My next move")
    button(ui, onward, "next-move", label, buttons.next_decision, key=pygame.K_n, repeats=True)
    press = buttons.retry if is_decision else buttons.next_decision
    button(ui, retry, "retry", say("Play from here"), press, dimmed=not is_decision)
