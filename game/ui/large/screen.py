"""Draws any page or dialog in the large view, from its outline."""

from collections.abc import Callable

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Role
from game.ui.kit.pane import LARGE_BAR_ROOM
from game.ui.kit.scenery import draw_backdrop
from game.ui.large.column import GAP, Placed, height_of, laid_out
from game.ui.large.drawing import RING_ROOM, draw_column, draw_entry, draw_paper
from game.ui.large.outlining import Outlined, outlined
from game.ui.outline.blocks import Block, Entry

PAGE_WIDTH, DIALOG_WIDTH, MARGIN, INSET = 1250, 1060, 10, 24
WAYS_OUT = ("back", "close")


def draw_large_screen(ui: Canvas, draw: Callable[[Canvas], object], is_dialog: bool) -> None:
    """The way out and the way on stay in sight at the foot, while the rest scrolls."""
    source = outlined(ui, draw)
    if not is_dialog:
        draw_backdrop(ui)
    if not source.blocks:
        return
    paper = FRect(0, MARGIN, DIALOG_WIDTH if is_dialog else PAGE_WIDTH, ui.area.h - 2 * MARGIN)
    paper.centerx = ui.area.centerx
    width = paper.w - 2 * INSET - LARGE_BAR_ROOM
    foot_blocks = _foot_of(source.blocks)
    if any(each.rect.top for each in laid_out(ui, foot_blocks, width)):  # One row is the most.
        foot_blocks = [each for each in foot_blocks if _must_stay_in_sight(each)]
    foot = laid_out(ui, foot_blocks, width)
    body = laid_out(ui, [each for each in source.blocks if not _is_among(each, foot_blocks)], width)
    foot_height = height_of(foot) + 2 * GAP if foot else 0
    if is_dialog:  # It hangs from the top, so that a short one leaves the player's cards in sight.
        paper.h = min(height_of(body) + foot_height + 2 * (RING_ROOM + GAP) + GAP, paper.h)
        ui.dialog_area = paper
    draw_paper(ui, paper)
    room = paper.inflate(-2 * INSET, -2 * GAP)
    draw_column(ui, room.move_to(h=room.h - foot_height), source, body)
    if foot:
        ui.panel(FRect(room.x, room.bottom - foot_height + 1, room.w, 2), theme.BRASS, 0)
        _draw_foot(ui, source, foot, room.move_to(top=room.bottom - foot_height + 1.5 * GAP))


def _foot_of(blocks: list[Block]) -> list[Block]:
    """Back or Close, and the last run of plain buttons if the gold one is among them."""
    entries = [block for block in blocks if isinstance(block, Entry)]
    ways_out: list[Block] = [each for each in entries if each.control.name in WAYS_OUT]
    run: list[Entry] = []
    for block in reversed(blocks):
        if isinstance(block, Entry) and _is_plain(block) and not _is_among(block, ways_out):
            run.insert(0, block)
        elif run:
            break
    is_the_end = run and run[-1] is entries[-1] and len(run) <= 4
    return [*ways_out, *run] if is_the_end and any(e.control.is_primary for e in run) else ways_out


def _must_stay_in_sight(block: Block) -> bool:
    return isinstance(block, Entry) and (block.control.is_primary or block.control.name in WAYS_OUT)


def _is_plain(entry: Entry) -> bool:
    return entry.control.role is Role.BUTTON and not (entry.details or entry.control.value)


def _is_among(block: Block, blocks: list[Block]) -> bool:
    return any(block is each for each in blocks)


def _draw_foot(ui: Canvas, source: Outlined, foot: list[Placed], room: FRect) -> None:
    for block, rect in foot:
        if isinstance(block, Entry):
            control = source.placed(block.control, rect.move(room.topleft), ui)
            draw_entry(ui, block._replace(control=control))
