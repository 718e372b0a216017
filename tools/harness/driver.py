"""Drives the game without a screen, through the same events that a player's hands send."""

import math
import os

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pygame
from pygame import Vector2

from game.engine.actions import Declare, Discard, Draw, Drop, Pile
from game.hand.grouping import group_of
from game.play.live import LiveMatch
from game.play.recorder import MatchRecorder
from game.play.rivals import Bots, ScriptedRivals
from game.storage.household import Household
from game.storage.saved_match import SavedMatch
from game.storage.store import Store
from game.ui.app import App
from game.ui.kit.widgets import kebab
from game.ui.screens.navigation import table_for
from game.ui.screens.title.title import Title
from game.ui.table.controller import Table
from game.words.languages import use_language
from tools.harness import sdl_queue
from tools.harness.pieces import piece_controls
from tools.harness.stand_ins import InlineWorker, RecordingVoice, SlowQueue, wait_for_disk

FRAME = 1 / 60
BETWEEN_GESTURES = 0.5
WAYS_TO_PAGES = {
    "new-game": ("free-play",),
    "statistics": ("record",),
    **{tab: ("record", f"show-{tab}") for tab in ("mistakes", "history", "trophies")},
    **{page: ("learn", page) for page in ("rules", "check-a-hand")},
}


class Driver:
    def __init__(self, folder, size=(1280, 760), worker=None, store=None, **settings):
        """The worker and the disk answer at once, until `thinking` or `disk` is given a delay."""
        self.thinking, self.disk = SlowQueue(), SlowQueue()
        household = Household(folder, store or Store(folder, self.disk))
        self.app = App(household, worker or InlineWorker(self.thinking))
        self.app.voice = RecordingVoice()
        pygame.key.set_repeat(0)  # It follows the real clock, which a slow test would trip.
        self.app.store.open_current()
        wait_for_disk(self.app.store)
        self.app.change_settings(**settings)
        # The window takes its size first, so that the title is not drawn at two sizes.
        window = self.app.window
        window.resize(size)
        if window.has_resized(-1):
            window.has_settled(0)
        self.app.open(Title(self.app))
        self.pointer = (0, 0)
        self.button_down = False
        self._wheel_left_over = 0.0
        self.resize(size)

    def close(self):
        self.app.household.close()
        self.app.worker.close()
        self.app.close_window()
        use_language("en")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def table(self):
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, Table))

    @property
    def mode(self):
        """That of the top scene, or None if it is no table."""
        return self.scene.mode if isinstance(self.scene, Table) else None

    @property
    def live(self):
        return self.table.live

    @property
    def state(self):
        return self.table.state

    @property
    def hand_layout(self):
        return self.state.hand_layout(self.table.layout)

    @property
    def text(self):
        return " ".join(line for line, _ in self.app.canvas.texts)

    @property
    def controls(self):
        return self.app.canvas.controls.all

    def control(self, name):
        """By its stable name, or by what the player reads on it."""
        labelled = (control for control in self.controls.values() if control.label == name)
        return self.controls.get(name) or next(labelled, None)

    @property
    def pieces(self):
        """The piles, groups and cards of the table or the review that is showing."""
        self.app.refresh()
        scene = self.scene
        pieces = () if scene.is_overlay else piece_controls(scene.state, scene.layout)
        return {piece.name: piece for piece in pieces}

    def piece(self, name):
        return (self.pieces | self.controls)[name]

    @property
    def hand(self):
        """The groups, written as `4H 5H 6H | KD KC`."""
        return " | ".join(" ".join(map(str, group)) for group in self.live.hand.groups)

    # Time

    def frame(self, *events, seconds=FRAME):
        self.thinking.pass_time(seconds)
        self.disk.pass_time(seconds)
        self.app.frame([*pygame.event.get(), *events], seconds)

    def wait(self, seconds, step=0.25):
        for _ in range(max(round(seconds / step), 1)):
            self.frame(seconds=step)

    def wait_for(self, condition, most_frames=3000):
        for _ in range(most_frames):
            if condition():
                return
            self.frame(seconds=0.25)
        raise AssertionError(f"still waiting, on {type(self.scene).__name__}: {self.text}")

    def wait_for_turn(self):
        table = self.table
        self.wait_for(lambda: table.live.my_turn or self.scene is not table)
        self.wait(BETWEEN_GESTURES)

    def lay_out_anew(self):
        """For a change that the game cannot know of."""
        self.app.canvas.drawn.clear()
        self.move(self.pointer)

    def settle(self):
        self.frame()
        self.wait_for(lambda: not self.scene.is_waiting and self.app.canvas.is_settled)

    def way_on(self):
        """Press the gold button after a deal."""
        self.table.moment_player.skip()
        self.state.options.next_steps[0].give()

    # Raw input, with points in canvas units

    def send(self, kind):
        """A window's own event, which has no details."""
        pygame.event.post(pygame.Event(kind))
        self.take_input()

    def take_input(self):
        self.frame()

    def move(self, point):
        self.pointer = tuple(map(round, Vector2(point) * self.app.window.scale))
        sdl_queue.motion(self.pointer, self.button_down)
        self.take_input()

    def press(self, point):
        self.move(point)
        self.button_down = True
        sdl_queue.button(self.pointer, down=True)
        self.take_input()

    def release(self):
        self.button_down = False
        sdl_queue.button(self.pointer, down=False)
        self.take_input()

    def right_click(self):
        for down in (True, False):
            sdl_queue.button(self.pointer, down, pygame.BUTTON_RIGHT)
            self.take_input()

    def scroll(self, notches):
        """Towards the player. SDL sums a touchpad's parts of a notch into whole ones."""
        self._wheel_left_over, whole = math.modf(self._wheel_left_over + notches)
        sdl_queue.wheel(-int(whole), -notches)
        self.take_input()

    def key(self, name, mods=0, scancode=0):
        """The name is what the layout calls the key, and the scan code is where it lies."""
        code = ord(name) if len(name) == 1 else pygame.key.key_code(name)
        for down in (True, False):
            sdl_queue.key(code, scancode, mods, down)
            self.take_input()

    def type(self, text):
        sdl_queue.text(text)
        self.take_input()

    def compose(self, text):
        """As an input method shows a word before it is typed."""
        sdl_queue.composing(text)
        self.take_input()

    def resize(self, size):
        self.app.window.resize(size)
        self.frame()
        self.wait(0.25)

    # Gestures

    def click(self, point, pause=BETWEEN_GESTURES):
        self.press(point)
        self.release()
        self.frame(seconds=pause)

    def heard(self):
        """All that was spoken since the last call."""
        said, self.app.voice.said = self.app.voice.said, []
        return said

    def button(self, name):
        """It may first have to be scrolled to, or in the large view be found behind More."""
        if self.app.settings.large_view:
            self.wait(0.5)  # A row that arrives late moves those below it.
            if self.control(name) is None:
                self.click(self.control("more").rect.center)
        control = self.control(name)
        if control.pane and not control.visible_rect.collidepoint(control.rect.center):
            top = control.rect.y - control.pane.rect.y + control.pane.offset
            control.pane.reveal(top, top + control.rect.h)
            self.move(self.pointer)
        self.click(self.control(name).rect.center)

    def go(self, *names):
        """Press each button in turn. A page is reached from the title by whatever gathers it."""
        for name in names:
            way = WAYS_TO_PAGES.get(kebab(name)) if isinstance(self.scene, Title) else None
            for step in way or (name,):
                self.button(step)

    def carry(self, start, end, steps=3):
        """A drag that is not let go."""
        self.press(start)
        for step in range(1, steps + 1):
            self.move(Vector2(start).lerp(end, step / steps))

    def drag(self, start, end):
        self.carry(start, end)
        self.release()
        self.frame(seconds=BETWEEN_GESTURES)

    # The table

    def sit(self, record, groups=(), script=None, tidy=False):
        """With the hand as it is given, or as it was dealt. `tidy` is the Tidy hand setting."""
        saved, app = SavedMatch(record=record, groups=groups), self.app
        rivals = Bots(app.worker) if script is None else ScriptedRivals(script)
        app.go_home()
        live = LiveMatch(MatchRecorder(saved, None, app.store), rivals, tidy=lambda: tidy)
        app.open(table_for(app, live))
        self.frame()

    def stage(self, stage, tidy=False):
        self.sit(stage.record, stage.groups, stage.script, tidy)
        self.wait(2)

    def card(self, card):
        """A card of the hand, given itself or by name."""
        return next(held for held in self.live.hand.cards if card in (held, str(held), repr(held)))

    def spot(self, card):
        """A point on the strip of the card that stays visible."""
        return Vector2(self.piece(f"card-{self.card(card)!r}").rect.midleft) + Vector2(12, 0)

    def drag_beside(self, card, neighbour):
        """To the end of the neighbour's group."""
        zone = self.piece(f"group-{group_of(self.live.hand.groups, self.card(neighbour)) + 1}")
        self.drag(self.spot(card), Vector2(zone.rect.midright) - Vector2(16, 0))

    def gather(self, *cards):
        """Drag cards into a new group."""
        first, *others = (self.card(card) for card in cards)
        self.drag(self.spot(first), self.piece("new-group").rect.center)
        for card in others:
            self.drag_beside(card, first)

    def play(self, move):
        """Make a move with the mouse, going past any guard."""
        table = self.table
        match move:
            case Draw(pile):
                self.click(
                    self.piece("open-pile" if pile is Pile.OPEN else "closed-deck").rect.center
                )
            case Discard(card):
                self.drag(self.spot(card), self.piece("open-pile").rect.center)
            case Declare(card):
                self.drag(self.spot(card), self.piece("declare-slot").rect.center)
            case Drop():
                self.button("drop")
            case _:
                self.button("show")
        if self.scene is not table and self.scene.is_overlay:
            self.button(list(self.controls)[-1])

    def screenshot(self, path):
        pygame.image.save(self.app.window.surface, path)
