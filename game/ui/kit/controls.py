"""Everything that can be pressed, with one focus order for the keyboard."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.engine.cards import Cards, Wild
from game.engine.groups import Group
from game.ui.kit.pane import NOTCH, Pane

SLIP = 8
"""A click still counts if the button is released up to this far outside the control."""
REPEAT_CLICK_SECONDS = 0.45
REPEAT_CLICK_DISTANCE = 12
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}

ONCE = "once"
"""As a `Line.occasion`, this has the words said only the first time that a screen shows them."""


class Role(Enum):
    BUTTON = auto()
    SWITCH = auto()
    OPTION = auto()
    """One of a set of choices, of which only one is on, like a radio button."""
    SLIDER = auto()
    TEXT_FIELD = auto()
    CARD = auto()
    GROUP = auto()
    PILE = auto()


@dataclass
class Control:
    name: str
    """The control's id, which is unique on its screen and the same in every frame."""
    rect: FRect
    press: Callable[[], object] | None = None
    key: int | None = None
    label: str = ""
    """The text that the player reads on the control."""
    role: Role = Role.BUTTON
    value: str = ""
    """What the control holds besides its label, such as typed text or a pile's top card."""
    is_on: bool | None = None
    """Whether the control is switched on or chosen. None for one that has no such state."""
    is_disabled: bool = False
    """Whether the action is unavailable. `press` is still called, so that it can say why."""
    repeats: bool = False
    """Whether each click of a quick series counts, as on an arrow that steps through a deal."""
    slide: Callable[[float], object] | None = None
    """Called with the pointer's position along the control, from 0 to 1."""
    step: Callable[[int], object] | None = None
    """Called with -1 or +1 for the left and right keys."""
    write: Callable[[str], object] | None = None
    """Called with typed text; a backspace is "\\b"."""
    pane: Pane | None = None
    """The scrolling pane that contains the control, if any."""
    is_primary: bool = False
    """Whether it is the gold button, which says what to do next."""
    choice: str = ""
    """The caption of the set of options that it is one of. Its label starts with that."""
    share: float = 0
    """How far along a slider stands, from 0 to 1."""
    portrait: str = ""
    """The name of the portrait that is drawn on it, if any."""

    @property
    def visible_rect(self) -> FRect:
        return self.rect.clip(self.pane.rect) if self.pane else self.rect


class Line(NamedTuple):
    """Words that a screen shows, whole and before any wrapping or shrinking."""

    text: str
    rect: FRect | None
    """Where a single line lies, or the first of a paragraph. None if it was never drawn."""
    is_heading: bool = False
    is_paragraph: bool = False
    pane: Pane | None = None
    occasion: object = None
    """When this changes, the same words are news again."""
    groups: Sequence[Group] = ()
    """The hand that the words describe, which the large view draws as cards."""
    wild: Wild = None
    cards: Cards = ()
    """Cards that the words list, which the large view draws beside the rest of them."""


@dataclass
class InputState:
    """Which control has the focus and which is held down. It is kept from frame to frame."""

    focus: str | None = None
    held: str | None = None
    composing: str = ""
    """Uncommitted text from an input method (IME). While there is any, the IME owns the keys."""
    panes: dict[str, Pane] = field(default_factory=dict)


@dataclass
class Pointer:
    at: Vector2 = field(default_factory=lambda: Vector2(-1, -1))
    _last_click: tuple[object, Vector2, float] | None = None

    def clicked(self, target: object, now: float) -> None:
        self._last_click = target, self.at.copy(), now

    def last_clicked(self, now: float) -> object:
        """The target of a click just made at this spot, of which a press now is the second half."""
        if self._last_click is None:
            return None
        target, where, when = self._last_click
        is_close = self.at.distance_to(where) < REPEAT_CLICK_DISTANCE
        return target if is_close and now - when < REPEAT_CLICK_SECONDS else None


class Controls:
    """The controls of one frame, in focus order."""

    def __init__(
        self,
        input_state: InputState | None = None,
        pointer: Vector2 | None = None,
        has_outline: bool = False,
    ) -> None:
        self.all: dict[str, Control] = {}
        self.outline: list[Line | Control] = []
        """The words and the controls in the order drawn, for speech and for the large view."""
        self.has_outline = self.takes_lines = has_outline
        self.shortcuts: dict[int, Callable[[], object]] = {}
        """The keys of controls that are not on show, such as those behind More."""
        self.input_state = input_state or InputState()
        self.pointer = Vector2(-1, -1) if pointer is None else pointer
        self.panes: dict[str, Pane] = {}
        """The panes of this frame whose content is tall enough to scroll, by name."""
        self.pane: Pane | None = None
        """The pane that is being drawn in, if any."""

    @contextmanager
    def inside(self, name: str, pane: Pane) -> Iterator[None]:
        self.panes[name] = self.pane = pane
        yield
        self.pane = None

    def add(self, control: Control, preferred: bool = False) -> None:
        control.pane = self.pane
        self.all[control.name] = control
        if self.has_outline:
            self.outline.append(control)
        if preferred and self.input_state.focus is None:
            self.input_state.focus = control.name

    def add_line(self, line: Line) -> None:
        if self.takes_lines and line.text.strip():
            self.outline.append(line._replace(pane=self.pane))

    @property
    def focused(self) -> Control | None:
        return self.all.get(self.input_state.focus or "")

    def is_hovered(self, rect: FRect) -> bool:
        return (rect.clip(self.pane.rect) if self.pane else rect).collidepoint(self.pointer)

    def is_clicked(self, name: str, point: Vector2) -> bool:
        """Whether the named control is held down, and a release at `point` would click it."""
        held = self.all.get(name) if self.input_state.held == name else None
        return held is not None and held.visible_rect.inflate(2 * SLIP, 2 * SLIP).collidepoint(
            point
        )

    def is_pressed(self, name: str) -> bool:
        return self.is_clicked(name, self.pointer)

    def under(self, point: Vector2) -> Control | None:
        return next(
            (c for c in reversed(self.all.values()) if c.visible_rect.collidepoint(point)), None
        )

    @property
    def active_pane(self) -> Pane | None:
        """The pane to scroll: the one under the pointer, or else the first."""
        panes = list(self.panes.values())
        return next(chain((p for p in panes if self.is_hovered(p.rect)), panes), None)

    def grab_bar(self, point: Vector2) -> bool:
        """Start dragging the scroll bar at `point`, and return whether there is one."""
        for name, pane in self.panes.items():
            if pane.bar.collidepoint(point):
                self.input_state.held = name
                pane.grab(point)
                return True
        return False

    def slide_held(self, point: Vector2) -> None:
        if pane := self.panes.get(self.input_state.held or ""):
            pane.drag(point)
        held = self.all.get(self.input_state.held or "")
        if held and held.slide:
            held.slide(pygame.math.clamp((point.x - held.rect.x) / held.rect.w, 0, 1))

    def handle_key(self, key: int, shift: bool) -> bool:
        """Move the focus, scroll or use a control, and return whether the key did anything."""
        focused = self.focused
        if key == pygame.K_TAB:
            self._tab(-1 if shift else 1)
        elif key in PAGE_KEYS and (pane := self.active_pane):
            pane.turn_page(PAGE_KEYS[key])
        elif focused and focused.step and key in (pygame.K_LEFT, pygame.K_RIGHT):
            focused.step(ARROWS[key][0])
        elif key in ARROWS:
            self._move_focus(Vector2(ARROWS[key]))
        elif focused and focused.write and key != pygame.K_ESCAPE:
            if key == pygame.K_BACKSPACE:
                focused.write("\b")
            elif key in ENTER_KEYS:
                self._tab(1)
        elif focused and focused.press and key in (*ENTER_KEYS, pygame.K_SPACE):
            focused.press()
        else:
            shortcut = next((c.press for c in self.all.values() if c.key == key), None)
            shortcut = shortcut or self.shortcuts.get(key)
            if shortcut is None:
                return False
            shortcut()
        return True

    def _tab(self, direction: int) -> None:
        names, focused = list(self.all), self.focused
        if names:
            index = names.index(focused.name) if focused else min(-direction, 0)
            self.focus_on(self.all[names[(index + direction) % len(names)]])

    def focus_on(self, control: Control) -> None:
        self.input_state.focus = control.name
        if pane := control.pane:
            top = control.rect.y - pane.rect.y + pane.offset
            pane.reveal(top, top + control.rect.h)

    def _move_focus(self, direction: Vector2) -> None:
        focused = self.focused
        if focused is None:
            self._tab(1)
            return

        centre = Vector2(focused.rect.center)

        def weighted_distance(control: Control) -> float:
            offset = FRect(centre, (0, 0)).clamp(control.rect).topleft - centre
            return abs(offset.dot(direction)) + 3 * abs(offset.cross(direction))

        reach = abs(direction.dot(focused.rect.size)) / 2
        ahead = [c for c in self.all.values() if direction.dot(c.rect.center - centre) > reach]
        same_pane = [control for control in ahead if focused.pane and control.pane is focused.pane]
        if reachable := same_pane or [control for control in ahead if control.visible_rect]:
            self.focus_on(min(reachable, key=weighted_distance))
        elif pane := self.active_pane:
            pane.scroll_by(direction.y * NOTCH)
