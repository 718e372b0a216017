"""Draws the table in the large view. Its words and buttons come from its usual drawing."""

from collections.abc import Callable, Sequence

from game.ui.dialog import Answer
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.pane import LARGE_BAR_ROOM
from game.ui.kit.scenery import draw_backdrop
from game.ui.large.column import height_of, laid_out
from game.ui.large.drawing import RING_ROOM, draw_column, draw_paper
from game.ui.large.outlining import Outlined, outlined
from game.ui.outline.blocks import Block, Entry, Passage
from game.ui.parts.decorations import CLOTHS
from game.ui.table.drawing.large.bars import draw_large_bars
from game.ui.table.drawing.large.seats import draw_large_seats, draw_own_figures, draw_requirements
from game.ui.table.drawing.opening import draw_opening
from game.ui.table.drawing.own_hand.cards import draw_hand
from game.ui.table.drawing.piles import draw_piles
from game.ui.table.drawing.showdown.showdown import result_of, verdict_of
from game.ui.table.large_layout import SEAT_TOP, notes_rect
from game.ui.table.layout import TableLayout
from game.ui.table.moments import Showdown
from game.ui.table.sprites import Sprites
from game.ui.table.state import TableState
from game.words.cards import cards_text, groups_text, until_text, wild_text
from game.words.catalogue import say
from game.words.table.showdown import banner_text

TOP_BAR_BOTTOM = 100
"""In the usual drawing, a control that ends above this is in the top bar."""


def draw_large_table(
    ui: Canvas,
    state: TableState,
    layout: TableLayout,
    sprites: Sprites,
    draw_usual: Callable[[Canvas], object],
    open_more: Callable[[Sequence[Answer]], object],
) -> None:
    source = outlined(ui, draw_usual)
    draw_backdrop(ui)
    light, dark = CLOTHS[ui.scenery]
    ui.panel(ui.area.move(0, SEAT_TOP - 3), light, 0, fade_to=dark)
    buttons = [e.control for e in source.blocks if isinstance(e, Entry) and _is_in_a_bar(e, layout)]
    draw_large_bars(ui, state, layout, source, buttons, open_more)
    draw_own_figures(ui, state, layout)
    draw_large_seats(ui, state, layout)
    notes = notes_rect(layout)
    if state.showdown and state.showdown.has_begun:
        # No card is raised now, so the paper can reach down to the hand.
        width, height = 2 * notes.right - ui.area.w, layout.hand.top - 4 - notes.top
        notes = notes.move_to(left=ui.area.w - notes.right, size=(width, height))
        words = _result_in_brief(state, state.showdown)
    else:
        draw_piles(ui, state, layout, sprites)
        draw_requirements(ui, state, layout)
        words = _notes_on_the_play(state, source, buttons)
    if words and not (state.opening and not state.opening.is_tossing):
        room = notes.inflate(-28, -8)
        placed = laid_out(ui, words, room.w)
        if height_of(placed) + 2 * RING_ROOM > room.h:
            placed = laid_out(ui, words, room.w - LARGE_BAR_ROOM)
        spare = max(room.h - height_of(placed) - 2 * RING_ROOM, 0)
        draw_paper(ui, notes.move_to(h=notes.h - spare))
        draw_column(
            ui, room.move_to(h=room.h - spare), source, placed, follows_news=not state.showdown
        )
    if state.opening:
        draw_opening(ui, state, state.opening, layout, sprites)
    draw_hand(ui, state, layout, sprites)
    sprites.end_frame(ui, state.cards_in_sight)


def _notes_on_the_play(
    state: TableState, source: Outlined, buttons: Sequence[Control]
) -> list[Block]:
    words = [block for block in source.blocks if _is_a_note(block, buttons)]
    if state.options.is_exercise:  # Its status only points to the note, which here stands with it.
        words = [block for block in words if block != Passage(state.options.status)]
    has_room = len(words) < 3 or not state.options.can_regroup
    if state.help.group_labels and not (state.moment or state.has_left) and has_room:
        words += map(Passage, _why_groups_cost_points(state))
    return words


def _result_in_brief(state: TableState, showdown: Showdown) -> list[Block]:
    """Only what fits without scrolling. The seats have the scores, and All hands has the rest."""
    deal, me = showdown.result.deal, state.view.seat
    own = result_of(state, showdown, me) if showdown.is_over and deal.outcomes[me] else ""
    heading, lines = (
        banner_text(deal, state.names, state.reader),
        [verdict_of(state, showdown), own],
    )
    hand: list[Block] = []
    if deal.winner is not None and deal.winner != me and deal.winner in showdown.hands:
        groups = showdown.hands[deal.winner].groups
        hand = [Passage(groups_text(groups), groups=groups, wild=deal.wild)]
        heading = say("{name} wins", name=state.names[deal.winner])
        lines = [(showdown.is_over and state.options.status) or own]
    heading = f"{heading} · {wild_text(deal.wild)}"
    return [Passage(heading, is_heading=True), *hand, *map(Passage, filter(None, lines))]


def _why_groups_cost_points(state: TableState) -> list[str]:
    """A finished group that does not count yet has a cross, and no room under it to say why."""
    waiting = (each for each in state.reading.hand.groups if each.waits_for and each.points)
    rules = state.view.rules
    sentences = (
        say(
            "{cards} costs {points} {until}",
            cards=cards_text(each.cards),
            points=each.points,
            until=until_text(each, rules),
        )
        for each in waiting
    )
    return [*sentences][:2]


def _is_in_a_bar(entry: Entry, layout: TableLayout) -> bool:
    rect = entry.control.rect
    return rect.bottom <= TOP_BAR_BOTTOM or rect.centery > layout.bar.top


def _is_a_note(block: Block, buttons: Sequence[Control]) -> bool:
    if not isinstance(block, Entry):
        return True
    is_in_a_bar = any(block.control is each for each in buttons)
    return not is_in_a_bar and block.control.name != "discard-raised"  # The bar has Discard.
