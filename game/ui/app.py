"""The event loop, the stack of open scenes, and the services that every scene shares."""

import gc
import time
from collections.abc import Mapping
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.play.worker import Worker
from game.storage.household import Household
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.dialog import Notice
from game.ui.input import Input
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls, InputState
from game.ui.large.screen import draw_large_screen
from game.ui.scene import Scene
from game.ui.screens.title.quitting import SaveThenQuit
from game.ui.sound import Sounds
from game.ui.speech.speaker import Speaker
from game.ui.voice import Voice
from game.ui.window import Window
from game.words.catalogue import say
from game.words.languages import use_language

IDLE_FPS, USUAL_FPS, MAX_FPS = 20, 60, 144
FAST_SECONDS_AFTER_INPUT = 0.4
MAX_FRAME_SECONDS = 0.25
OBJECTS_TO_COLLECT = 5_000


class App:
    def __init__(
        self, household: Household, worker: Worker, overrides: Mapping[str, object] = {}
    ) -> None:
        self.household = household
        self.worker = worker
        self.overrides = dict(overrides)
        """The settings given on the command line. Each applies until the player chooses it."""
        self.settings = self._effective_settings()
        use_language(self.settings.language)
        self.window = Window(self.settings)
        self.sounds = Sounds()
        self.voice = Voice()
        self.speaker = Speaker(self)
        self.input = Input(self, self.speaker, self.catch_up)
        self._voice_trouble = self.voice.trouble
        self.scenes: list[Scene] = []
        self.now = 0.0
        self.running = True
        self.canvas = self._blank_canvas()
        self._drawn_scene: Scene | None = None
        self._stale = True
        self._unpainted = False
        self._last_input = 0.0
        self._shows_not_saved = False

    @property
    def store(self) -> Store:
        return self.household.store

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open(self, scene: Scene) -> None:
        if self.scenes:
            self.input.interrupt()
        self.scenes.append(scene)
        self._stale = True

    def close(self, scene: Scene) -> None:
        """Close a scene and all those above it. Closing the bottom scene ends the program."""
        if scene is self.scenes[0]:
            self.quit()
        elif scene in self.scenes:
            del self.scenes[self.scenes.index(scene) :]
        self._stale = True

    def quit(self) -> None:
        """End the program, or first warn the player if some play is not saved."""
        if not self.household.with_unsaved_play:
            self.stop()
        elif not isinstance(self.scene, SaveThenQuit):
            self.open(SaveThenQuit(self))

    def stop(self) -> None:
        self.running = False

    def close_window(self) -> None:
        self.sounds.wait()
        self.voice.close()
        self.window.close()

    def go_home(self) -> None:
        del self.scenes[1:]
        self._stale = True

    def change_settings(self, **changes: Any) -> None:
        self.overrides = {
            name: each for name, each in self.overrides.items() if name not in changes
        }
        if (changed := replace(self.store.settings, **changes)) != self.store.settings:
            self.store.save_settings(changed)
        self._follow_settings()

    def switch_player(self, store: Store) -> None:
        self.household.switch_to(store)
        self.overrides.pop("language", None)
        if self.settings.is_by_ear and not store.settings.is_by_ear:
            self.overrides["speech"] = (
                "table"  # A player who cannot see must not be left in silence.
            )
        self.go_home()
        self._follow_settings()

    def _follow_settings(self) -> None:
        if (effective := self._effective_settings()) != self.settings:
            if effective.language != self.settings.language:
                use_language(effective.language)
            self.settings, self._stale = effective, True

    def _effective_settings(self) -> Settings:
        return replace(self.store.settings, **self.overrides)

    def sound(self, name: str) -> None:
        self.sounds.play(name, 0 if self.settings.muted else self.settings.volume / 100)

    def run(self) -> None:
        last = time.perf_counter()
        while self.running:
            start = time.perf_counter()
            self.frame(pygame.event.get(), min(start - last, MAX_FRAME_SECONDS))
            last = start
            if self.frame_rate == IDLE_FPS and gc.get_count()[0] > OBJECTS_TO_COLLECT:
                gc.collect()  # It takes several milliseconds, which only an idle frame can spare.
            time.sleep(max(1 / self.frame_rate - (time.perf_counter() - start), 0))

    @property
    def frame_rate(self) -> int:
        """The frames per second to run at: the monitor's rate while things move, else lower."""
        if not self.canvas.is_settled or self.now - self._last_input < FAST_SECONDS_AFTER_INPUT:
            return min(self.window.refresh_rate or USUAL_FPS, MAX_FPS)
        return USUAL_FPS if self.scene.is_waiting else IDLE_FPS

    def frame(self, events: list[pygame.Event], seconds: float) -> None:
        """Run one frame: handle the events, let `seconds` pass, and paint what has changed."""
        self.now += seconds
        self._follow_window()
        for event in events:
            self.sounds.handle_event(event)
            if self.input.handle(event):
                self._stale, self._last_input = True, self.now
        self.household.tick(seconds)
        self.sounds.tick()
        if self._shows_not_saved != self.store.keeps_failing:
            self._shows_not_saved, self._stale = self.store.keeps_failing, True
        if self._voice_trouble != self.voice.trouble:
            self._voice_trouble, self._stale = self.voice.trouble, True
        if self.store.notices and not isinstance(self.scene, SaveThenQuit):
            self.open(Notice(self, self.store.notices.popleft()))
        if self.scene.deliver_results() | self.scene.update(seconds) or not self.canvas.is_settled:
            self._stale = True
        self.refresh()
        self.input.follow_focus()
        if self._unpainted:
            self.window.show(self.canvas.items)
            self._unpainted = False

    def catch_up(self) -> None:
        """Bring every part of the frame up to date, so that input reaches the current controls."""
        self._stale |= self.canvas.is_late
        self.refresh(may_be_late=False)

    def refresh(self, may_be_late: bool = True) -> None:
        """Lay the frame out again if it is stale."""
        if not self._stale:
            return
        self._stale, self._unpainted = False, True
        ui = self._blank_canvas()
        is_in_motion = self.canvas.moving or self.input.is_holding or self.scene.is_animating
        if not self.settings.is_by_ear:  # A drawing that is replayed adds nothing to the outline.
            ui.follow(self.canvas, may_be_late and is_in_motion and self.scene is self._drawn_scene)
        self._drawn_scene = self.scene
        for scene in self.scenes:
            ui.scenery = scene.scenery or ui.scenery
        self.canvas, ui.moving = ui, self.scene.is_animating
        self._draw(ui)
        if self.scene.input_state.focus and not ui.controls.focused:  # the focused control is gone
            self.scene.input_state.focus = None
            ui.moving = True
        self.speaker.follow()

    def _draw(self, ui: Canvas) -> None:
        base = max(index for index, scene in enumerate(self.scenes) if not scene.is_overlay)
        if self.scene.is_overlay:
            ui.controls = Controls(InputState(panes=self.scenes[base].input_state.panes))
            _draw_scene(ui, self.scenes[base])
            ui.dim(self.scene.shade)
        ui.shows_keys, ui.is_spoken = self.input.is_using_keyboard, self.settings.is_by_ear
        has_outline = ui.is_spoken and not ui.is_large
        ui.controls = Controls(self.scene.input_state, self.input.pointer.at, has_outline)
        ui.outline = ui.controls.outline
        _draw_scene(ui, self.scene)
        if self.settings.muted:
            ui.icon("muted", (ui.area.right - 13, 13), 16, theme.MUTED)
        if self._shows_not_saved:
            width = max(ui.width_of(say("Not saved"), theme.TINY) + 20, 130)
            badge = FRect(ui.area.centerx - width / 2, 0, width, ui.pitch_of(theme.TINY) + 2)
            ui.panel(badge, theme.ALERT, 8)
            ui.text(say("Not saved"), badge.center, theme.TINY)

    def _blank_canvas(self) -> Canvas:
        return Canvas(self.window.pixels, self.window.scale, self.settings, self.now)

    def _follow_window(self) -> None:
        if self.window.has_resized(self.now) or self.window.has_settled(self.now):
            self.input.interrupt()
            self._stale = True
        if not self.input.is_holding and (changes := self.window.to_remember(self.now)):
            self.change_settings(**changes)


def _draw_scene(ui: Canvas, scene: Scene) -> None:
    if ui.is_large and not scene.has_own_large_view:
        draw_large_screen(ui, scene.draw, scene.is_overlay)
    else:
        scene.draw(ui)
