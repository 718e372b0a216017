"""Lays blocks out down a column: words wrap, and controls flow in rows like words."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Role
from game.ui.large.hands import places_in_a_list, trays_of
from game.ui.outline.blocks import Block, Entry, Passage

WORDS, HEADING, LABEL = (
    theme.Style(24, theme.LARGE_PRINT),
    theme.Style(30, "Bold"),
    theme.Style(24, "Bold"),
)
DETAILS = theme.Style(theme.LEAST_LARGE_TEXT, "Medium")
TARGET, GAP, PADDING = 52, 10, 18
"""No control is narrower or lower than TARGET."""
MARK_ROOM, SWITCH_ROOM, PORTRAIT_ROOM = 34, 92, 76


class Placed(NamedTuple):
    block: Block
    rect: FRect


def laid_out(ui: Canvas, blocks: Sequence[Block], width: float) -> list[Placed]:
    """Each block with its rect, measured from the column's top left corner."""
    placed: list[Placed] = []
    bottom, choice = 0.0, ""
    for block in _with_captions(blocks):
        size = _size_of(ui, block, width)
        is_prose = placed and isinstance(block, Passage) and isinstance(placed[-1].block, Passage)
        rect = FRect((0, bottom + (GAP / 2 if is_prose else GAP * bool(placed))), size)
        if isinstance(block, Entry):
            last = placed[-1] if placed else None
            is_in_a_row = last and isinstance(last.block, Entry) and block.control.choice == choice
            if last and is_in_a_row and last.rect.right + GAP + rect.w <= width:
                rect.topleft = last.rect.right + GAP, last.rect.top
            choice = block.control.choice
        placed.append(Placed(block, rect))
        bottom = max(bottom, rect.bottom)
    return placed


def height_of(placed: Sequence[Placed]) -> float:
    return max((each.rect.bottom for each in placed), default=0)


def label_of(control: Control) -> str:
    """The words on a control. The caption of a set of options stands once, above them."""
    return control.label.removeprefix(f"{control.choice}: ")


def details_of(entry: Entry) -> str:
    return "\n".join(filter(None, (entry.control.value, *entry.details)))


def margins_of(control: Control) -> tuple[float, float]:
    """The room to the left and the right of a control's words."""
    left = PADDING + PORTRAIT_ROOM * bool(control.portrait)
    left += MARK_ROOM * (control.is_on is not None and control.role is not Role.SWITCH)
    return left, PADDING + SWITCH_ROOM * (control.role is Role.SWITCH)


def words_height(ui: Canvas, label: str, details: str, room: float) -> float:
    below = ui.height_of(details, room, DETAILS) if details else 0
    return ui.height_of(label, room, LABEL) + below


def _with_captions(blocks: Sequence[Block]) -> list[Block]:
    result: list[Block] = []
    choice = ""
    for block in blocks:
        if isinstance(block, Passage):
            result.append(block)
            continue
        control = block.control
        is_captioned = control.role in (Role.SLIDER, Role.TEXT_FIELD)
        if is_captioned or (control.choice and control.choice != choice):
            caption = ", ".join((control.choice or control.label, *block.details * is_captioned))
            result.append(Passage(caption))
        choice = control.choice
        result.append(block)
    return result


def _size_of(ui: Canvas, block: Block, width: float) -> tuple[float, float]:
    if isinstance(block, Passage) and block.cards:
        return width, places_in_a_list(block, width)[-1].bottom
    if isinstance(block, Passage) and block.groups:
        return width, trays_of(block.groups, width)[-1].bottom + GAP
    if isinstance(block, Passage):
        return width, ui.height_of(block.text, width, HEADING if block.is_heading else WORDS)
    control = block.control
    if control.role in (Role.SLIDER, Role.TEXT_FIELD):
        return width, TARGET + 8
    label, details, margins = label_of(control), details_of(block), sum(margins_of(control))
    if not (details or control.role is Role.SWITCH):
        width = min(max(ui.width_of(label, LABEL) + margins + 4, 2 * TARGET), width)
    height = words_height(ui, label, details, width - margins) + 12
    return width, max(height, TARGET, PORTRAIT_ROOM * bool(control.portrait))
