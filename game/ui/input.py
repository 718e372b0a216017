"""Hands pygame's events to the top scene and its controls."""

from typing import TYPE_CHECKING

import pygame

from game.ui.kit.controls import ARROWS, Pointer
from game.ui.screens.keys import Keys

if TYPE_CHECKING:
    from game.ui.app import App

_REPEATING_KEYS = (*ARROWS, pygame.K_BACKSPACE, pygame.K_TAB)


class Input:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.pointer = Pointer()
        self._keys_down: set[int] = set()
        pygame.key.set_repeat(350, 60)

    def interrupt(self) -> None:
        self.app.scene.attention.held = None
        self.app.scene.interrupt()

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event may have changed anything."""
        app = self.app
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer.at = app.window.to_canvas(event.pos)
        if event.type in (
            pygame.MOUSEBUTTONDOWN,
            pygame.MOUSEBUTTONUP,
            pygame.KEYDOWN,
            pygame.TEXTINPUT,
        ):
            app.refresh()
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.running = False
            case pygame.MOUSEMOTION:
                self._move(held=event.buttons[0])
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release()
            case pygame.MOUSEWHEEL if event.y:
                app.scene.wheel(-1 if event.y > 0 else 1)
            case pygame.KEYDOWN:
                self._key(event.key, event.mod, event.unicode)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.TEXTINPUT:
                focused = app.canvas.controls.focused
                if focused and focused.write:
                    focused.write("".join(filter(str.isprintable, event.text)))
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                self.interrupt()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                app.window.repaint_all()
            case _:
                return False
        return True

    def _move(self, held: bool) -> None:
        if held:
            self.app.canvas.controls.slide_held(self.pointer.at)
        else:
            self.interrupt()  # in case the release never arrived
        self.app.scene.move(self.pointer.at)

    def _press(self) -> None:
        app, scene = self.app, self.app.scene
        self.interrupt()
        control = app.canvas.controls.under(self.pointer.at)
        if self.pointer.is_stray((id(scene), control and control.name), app.now):
            return
        if control is None:
            scene.press(self.pointer.at)
            return
        scene.attention.held = control.name
        if scene.click_takes_focus:
            scene.attention.focus = control.name
        app.canvas.controls.slide_held(self.pointer.at)

    def _release(self) -> None:
        app, scene = self.app, self.app.scene
        held, scene.attention.held = scene.attention.held, None
        control = app.canvas.controls.under(self.pointer.at)
        if held is None:
            scene.release(self.pointer.at)
            if app.scene is not scene:
                self.pointer.clicked((id(scene), None), app.now)
        elif control and control.name == held and control.press:
            self.pointer.clicked((id(scene), held), app.now)
            control.press()

    def _key(self, key: int, mods: int, typed: str) -> None:
        if key in self._keys_down and key not in _REPEATING_KEYS:
            return
        self._keys_down.add(key)
        app, controls = self.app, self.app.canvas.controls
        typing = controls.focused and controls.focused.write
        if key == pygame.K_F11:
            app.window.toggle_full_screen()
        elif key == pygame.K_m and not typing:
            app.change_settings(muted=not app.settings.muted)
        elif (typed == "?" and not typing) or key == pygame.K_F1:
            if not isinstance(app.scene, Keys):
                app.open(Keys(app))
        elif app.scene.key(key, mods) or controls.handle_key(key, bool(mods & pygame.KMOD_SHIFT)):
            pass
        elif key == pygame.K_ESCAPE:
            app.scene.back()
