"""Turns the words and controls that a screen drew into blocks that read well one after another."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.cards import Cards, Wild
from game.engine.groups import Group
from game.ui.kit.controls import Control, Line
from game.words.spoken.cards import CARD

SAME_ROW = 8
"""Lines whose middles are this near, in canvas units, stand in one row."""


class Passage(NamedTuple):
    text: str
    is_heading: bool = False
    occasion: object = None
    groups: Sequence[Group] = ()
    wild: Wild = None
    cards: Cards = ()


class Entry(NamedTuple):
    control: Control
    details: tuple[str, ...] = ()
    """The words that are drawn on the control, besides its label and its value."""


Block = Passage | Entry


def blocks_of(outline: Sequence[Line | Control]) -> list[Block]:
    controls = [each for each in outline if isinstance(each, Control)]
    details: dict[str, list[Line]] = {control.name: [] for control in controls}
    free: list[Line | Control] = []
    for each in outline:
        if isinstance(each, Line) and (owner := _control_under(each, controls)):
            details[owner.name].append(each)
        else:
            free.append(each)
    blocks: list[Block] = [
        Entry(each, _details_of(each, details[each.name]))
        if isinstance(each, Control)
        else Passage(each.text, each.is_heading, each.occasion, each.groups, each.wild, each.cards)
        for each in _joined(free)
    ]
    return list(_without_captions(blocks))


def passages_in(blocks: Sequence[Block]) -> list[Passage]:
    return [block for block in blocks if isinstance(block, Passage)]


def without_controls(
    outline: Sequence[Line | Control], controls: Sequence[Control]
) -> list[Line | Control]:
    """The outline, less these controls and the words that are drawn on them."""
    return [
        each
        for each in outline
        if not any(each is control for control in controls)
        and not (isinstance(each, Line) and _control_under(each, controls))
    ]


def _control_under(line: Line, controls: Sequence[Control]) -> Control | None:
    if line.rect is None:
        return None
    same_pane = (control for control in reversed(controls) if control.pane is line.pane)
    return next((each for each in same_pane if each.rect.collidepoint(line.rect.center)), None)


def _details_of(control: Control, lines: Sequence[Line]) -> tuple[str, ...]:
    known = f"{control.label}\n{control.value}"
    new = [each for each in lines if not re.search(rf"(?<!\w){re.escape(each.text)}(?!\w)", known)]
    return tuple(each.text for each in _joined(new) if isinstance(each, Line))


def _joined(outline: Sequence[Line | Control]) -> list[Line | Control]:
    """The outline, with the lines of each row made into one."""
    joined: list[Line | Control] = []
    for each in outline:
        last = joined[-1] if joined else None
        if isinstance(each, Line) and isinstance(last, Line) and _share_a_row(last, each):
            are_cards = re.fullmatch(CARD, each.text) and not last.text[-1].isdigit()
            joined[-1] = last._replace(text=f"{last.text}{' ' if are_cards else ' · '}{each.text}")
        else:
            joined.append(each)
    return joined


def _share_a_row(one: Line, other: Line) -> bool:
    if one.is_paragraph or other.is_paragraph or one.rect is None or other.rect is None:
        return False
    return not one.is_heading and abs(one.rect.centery - other.rect.centery) <= SAME_ROW


def _without_captions(blocks: Sequence[Block]) -> Iterator[Block]:
    """Leave out the words beside a control that only repeat its label."""
    entries = [block.control for block in blocks if isinstance(block, Entry)]
    captions = {control.choice or control.label for control in entries if not control.press}
    captions |= {control.choice for control in entries}
    for index, block in enumerate(blocks):
        is_title = isinstance(block, Passage) and block.is_heading and index < 2
        if isinstance(block, Entry) or is_title or block.text not in captions:
            yield block
