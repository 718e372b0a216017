"""Says what is new on one screen, and lets the player go through it a block at a time."""

from collections.abc import Collection

from game.ui.kit.controls import Controls, Role
from game.ui.outline.blocks import Block, Entry, Passage, passages_in
from game.ui.speech.descriptions import description_of, state_of
from game.words.catalogue import say

MOST_UNASKED = 700
"""A screen with more characters of text than this is not read out whole unless the player asks."""


class ScreenReader:
    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._focus: Entry | None = None
        self._at: int | None = None
        """The index of the block that was read last."""

    def follow(
        self, blocks: list[Block], focus: str | None, said_otherwise: Collection[str] = ()
    ) -> list[str]:
        """The words that have appeared, and then any change in the focus or its control."""
        is_new, known = not self._blocks, passages_in(self._blocks)
        self._blocks = blocks
        news = [each for each in passages_in(blocks) if each not in known and not each.groups]
        said = [each.text for each in news if each.text not in said_otherwise]
        is_long = sum(map(len, said)) > MOST_UNASKED and not said_otherwise
        if is_long:
            said = [*said[:1], say("Down arrow reads on.")] if is_new else []
        before, self._focus = self._focus, self._entry_named(focus)
        if self._focus is None:
            return said
        control = self._focus.control
        if before is None or before.control.name != control.name:
            self._at = None if is_new and is_long else self._index_of(self._focus)
            return [*said, description_of(self._focus)]
        if before.control.label != control.label or (said and said_otherwise):
            return [*said, description_of(self._focus)]
        return [*self._change_in(before, self._focus), *said]

    def on_return(self) -> list[str]:
        """Name the screen again, once whatever lay over it has closed."""
        self._focus = None
        return [each.text for each in passages_in(self._blocks)[:1] if each.is_heading]

    def read_all(self) -> list[str]:
        return [each.text for each in passages_in(self._blocks)] + [
            description_of(each) for each in filter(None, [self._focus])
        ]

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
