"""Says what is new on one screen, and lets the player go through it a block at a time."""

from collections.abc import Collection
from itertools import pairwise

from game.ui.kit.controls import ONCE, Controls, Role
from game.ui.outline.blocks import Block, Entry, Passage, passages_in
from game.ui.speech.descriptions import description_of, state_of
from game.words.catalogue import say

MOST_LETTERS, MOST_CONTROLS, MOST_NOTES = 700, 7, 3
"""A screen with more text or controls is only named, unless a few words on it change."""


class ScreenReader:
    def __init__(self, reads_all_news: bool) -> None:
        """The table's notes are all read as they come, however many buttons it has."""
        self._reads_all_news = reads_all_news
        self._blocks: list[Block] = []
        self._focus: Entry | None = None
        self._said_once: set[Passage] = set()
        self._at: int | None = None
        """The index of the block that was read last."""

    def follow(
        self, blocks: list[Block], focus: str | None, said_otherwise: Collection[str] = ()
    ) -> list[str]:
        """The words that have appeared, and then any change in the focus or its control."""
        is_new, said = not self._blocks, self._news_in(blocks, said_otherwise)
        self._blocks = blocks
        if self._at is not None:
            self._at = min(self._at, len(blocks) - 1)
        if is_cut := self._is_too_much(said, is_new):
            said = [*said[:1], say("Down arrow reads on.")] if is_new else []
            self._at = None
        before, self._focus = self._focus, self._entry_named(focus)
        if self._focus is None:
            return said
        control = self._focus.control
        if before is None or before.control.name != control.name:
            self._at = None if is_cut else self._index_of(self._focus)
        elif said and self._reads_all_news and control.role in (Role.SLIDER, Role.OPTION):
            return said  # The new words say where it stands.
        elif before.control.label == control.label and not (said and said_otherwise):
            return [*self._change_in(before, self._focus), *said]
        return [*said, description_of(self._focus)]

    def _news_in(self, blocks: list[Block], said_otherwise: Collection[str]) -> list[str]:
        """Hands and their headings wait to be asked for. Words that say to wait are left out."""
        known, passages = passages_in(self._blocks), passages_in(blocks)
        owners = [name for name, hand in pairwise(passages[1:]) if name.is_heading and hand.groups]
        news = [each for each in passages if not (each.groups or each in owners or each in known)]
        news = [each for each in news if each not in self._said_once]
        self._said_once |= {each for each in news if each.occasion == ONCE}
        return [
            each.text for each in news if each.text not in said_otherwise and each.text[-1] != "…"
        ]

    def _is_too_much(self, news: list[str], is_new: bool) -> bool:
        controls = sum(isinstance(each, Entry) for each in self._blocks)
        is_busy = controls > MOST_CONTROLS and len(news) > (1 if is_new else MOST_NOTES)
        return not self._reads_all_news and (is_busy or sum(map(len, news)) > MOST_LETTERS)

    def on_return(self) -> list[str]:
        """Name the screen again, once whatever lay over it has closed."""
        self._focus = None
        return [each.text for each in passages_in(self._blocks)[:1] if each.is_heading]

    def where_the_focus_is(self) -> list[str]:
        headings = [each for each in passages_in(self._blocks)[:1] if each.is_heading]
        entries = [each for each in self._blocks if isinstance(each, Entry)]
        others = [each.control.label for each in entries if each is not self._focus]
        said = [*map(description_of, filter(None, [*headings, self._focus]))]
        if self._focus and 0 < len(others) <= MOST_NOTES:
            said.append(say("Tab goes to: {others}", others="; ".join(others)))
        return said

    def read_all(self) -> list[str]:
        """All of a screen, or at the table only its notes and the button that has the focus."""
        if not self._reads_all_news:
            return [*map(description_of, self._blocks)]
        return [*map(description_of, filter(None, [*passages_in(self._blocks), self._focus]))]

    def step(self, direction: int, controls: Controls) -> list[str]:
        """Read the next or the previous block. If it is a control, it takes the focus."""
        at = (0 if direction > 0 else len(self._blocks) - 1) if self._at is None else self._at
        at += direction * (self._at is not None)
        if not 0 <= at < len(self._blocks):
            return [say("End of the screen") if direction > 0 else say("Top of the screen")]
        self._at, block = at, self._blocks[at]
        if isinstance(block, Entry) and (control := controls.all.get(block.control.name)):
            controls.focus_on(control)
            self._focus = block
        return [description_of(block)]

    def _entry_named(self, name: str | None) -> Entry | None:
        entries = (each for each in self._blocks if not isinstance(each, Passage))
        return next((each for each in entries if each.control.name == name), None)

    def _index_of(self, entry: Entry) -> int:
        return next(index for index, each in enumerate(self._blocks) if each is entry)

    def _change_in(self, before: Entry, after: Entry) -> list[str]:
        was, now = before.control, after.control
        if state_of(was) == state_of(now):
            return []
        if now.role is Role.TEXT_FIELD and now.value.startswith(was.value):
            return [now.value.removeprefix(was.value).strip() or say("space")]
        return [state_of(now) or (say("not chosen") if was.is_on else description_of(after))]
