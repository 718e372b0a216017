"""Passes pygame's events to the top scene and its controls."""

from collections.abc import Callable

import pygame

from game.ui.kit.controls import ARROWS, PAGE_KEYS, Pointer
from game.ui.kit.pane import NOTCH
from game.ui.kit.text import clipboard
from game.ui.kit.text.fonts import scan_system_fonts
from game.ui.kit.text.scripts import is_shown
from game.ui.scene import Host
from game.ui.screens.keys import Keys
from game.ui.screens.settings.access import toggle_large_view, toggle_speech
from game.ui.shortcuts import PASTE, shortcut
from game.ui.speech.speaker import Speaker

_REPEATING_KEYS = (*ARROWS, pygame.K_BACKSPACE, pygame.K_TAB, *PAGE_KEYS)
_CLICK_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_TYPING_EVENTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
CLICKS_TO_HIDE_KEYS = 3


class Input:
    def __init__(self, app: Host, speaker: Speaker, refresh: Callable[[], object]) -> None:
        self.app = app
        self._speaker = speaker
        self._refresh = refresh
        self.pointer = Pointer()
        self.is_holding = False
        """Whether the pointer is being moved with its button down."""
        self._clicks_since_key = CLICKS_TO_HIDE_KEYS
        self._keys_down: set[int] = set()
        self._text_field: tuple[str, pygame.Rect] | None = None
        pygame.key.set_repeat(350, 60)
        self._set_text_input()

    @property
    def is_using_keyboard(self) -> bool:
        return self._clicks_since_key < CLICKS_TO_HIDE_KEYS

    def follow_focus(self) -> None:
        """Turn text input on only in a text field, or an input method would swallow shortcuts."""
        focused, field = self.app.canvas.controls.focused, None
        if focused and focused.write:
            field = focused.name, self.app.window.from_canvas(focused.rect)
        if field != self._text_field:
            self._text_field = field
            self._set_text_input()
            for scene in self.app.scenes:
                scene.input_state.composing = ""

    def _set_text_input(self) -> None:
        if self._text_field:
            scan_system_fonts()  # A name may be typed in a script that needs one.
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(self._text_field[1])
        else:
            pygame.key.stop_text_input()

    def interrupt(self) -> None:
        self.app.scene.input_state.held = None
        self.app.scene.interrupt()

    def handle(self, event: pygame.Event) -> bool:
        """Act on one event, and return whether it may have changed what is on screen."""
        app = self.app
        if event.type in (pygame.MOUSEMOTION, *_CLICK_EVENTS):
            self.pointer.at = app.window.to_canvas(event.pos)
        if event.type in (pygame.MOUSEWHEEL, *_CLICK_EVENTS, *_TYPING_EVENTS):
            self._refresh()
        match event.type:
            case pygame.QUIT:
                app.quit()
            case pygame.MOUSEMOTION:
                self._move(held=event.buttons[0])
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self.interrupt()
            case pygame.MOUSEWHEEL:
                self._wheel(event)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.scancode)
            case pygame.TEXTEDITING if self._text_field:
                app.scene.input_state.composing = event.text
            case pygame.TEXTINPUT:
                app.scene.input_state.composing = ""
                self._write("".join(filter(is_shown, event.text)))
            case pygame.WINDOWFOCUSGAINED:
                self._set_text_input()  # Windows heeds it only while the window has the focus
            case pygame.WINDOWFOCUSLOST:
                app.scene.input_state.composing = ""
                self._keys_down.clear()
                self.interrupt()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                app.window.repaint_all()
            case _:
                return False
        return True

    def _write(self, text: str) -> None:
        focused = self.app.canvas.controls.focused
        if focused and focused.write:
            focused.write(text)

    def _move(self, held: bool) -> None:
        self.is_holding = held
        if held:
            self.app.canvas.controls.slide_held(self.pointer.at)
        else:
            self.interrupt()  # the button is up, even if its release event never arrived
        self.app.scene.move(self.pointer.at)

    def _wheel(self, event: pygame.Event) -> None:
        if pane := self.app.canvas.controls.active_pane:
            # `precise_y` would lose a touchpad's small steps, which pygame drops. `y` sums them.
            pane.scroll_by(-event.y * NOTCH)
        elif event.y:
            self.app.scene.wheel(-1 if event.y > 0 else 1)

    def _press(self) -> None:
        app, scene = self.app, self.app.scene
        self.interrupt()
        self._hush()
        self._clicks_since_key += 1
        if app.canvas.controls.grab_bar(self.pointer.at):
            return
        control = app.canvas.controls.under(self.pointer.at)
        if last := self.pointer.last_clicked(app.now):  # A double click is one click.
            is_same = last == (id(scene), control and control.name)
            if is_same and control is None:
                scene.press_again(self.pointer.at)
            if not (is_same and control and (control.repeats or control.slide)):
                return
        if control is None:
            scene.press(self.pointer.at)
            if scene.is_overlay and scene not in app.scenes:
                self._refresh()
                if scene.passes_press_on(
                    self.pointer.at, app.canvas.controls.under(self.pointer.at)
                ):
                    self._press()
            return
        scene.input_state.held = control.name
        if scene.click_takes_focus:
            scene.input_state.focus = control.name
        app.canvas.controls.slide_held(self.pointer.at)

    def _release(self) -> None:
        app, scene = self.app, self.app.scene
        held, controls = scene.input_state.held, app.canvas.controls
        is_clicked = held and controls.is_clicked(held, self.pointer.at)
        scene.input_state.held, self.is_holding = None, False
        if held is None:
            scene.release(self.pointer.at)
            self.pointer.clicked((id(scene), None), app.now)
        elif is_clicked and (press := controls.all[held].press):
            self.pointer.clicked((id(scene), held), app.now)
            press()

    def _key_down(self, event: pygame.Event) -> None:
        repeated = event.scancode in self._keys_down
        self._keys_down.add(event.scancode)
        key = shortcut(event.key, event.scancode, event.mod)
        if event.key in (pygame.K_LCTRL, pygame.K_RCTRL):
            self.app.voice.hush()  # As it does in every screen reader.
        if key is None or self.app.scene.input_state.composing:
            return
        if not repeated or key in _REPEATING_KEYS:
            self._hush()
        if key == PASTE:
            if self._text_field:
                self._write(clipboard.paste())
            elif not repeated:
                self.app.scene.paste()
        elif not repeated or key in _REPEATING_KEYS:
            self._key(key, event.mod)

    def _hush(self) -> None:
        """Input cuts speech short, but never a call of a rival's card."""
        if self.app.settings.is_by_ear:
            self.app.voice.hush()
        elif self.app.settings.speech == "off":
            self.app.voice.close()  # It may have offered itself, or said that it is off.

    def _key(self, key: int, mods: int) -> None:
        app, controls = self.app, self.app.canvas.controls
        typing = controls.focused and controls.focused.write
        if key == pygame.K_TAB or not typing:
            self._clicks_since_key = 0
        if key == pygame.K_F11:
            app.window.toggle_full_screen()
        elif key == pygame.K_F2:
            toggle_speech(app)
        elif key == pygame.K_F3:
            toggle_large_view(app)
        elif self._speaker.key(key):
            pass
        elif key == pygame.K_m and not typing:
            app.change_settings(muted=not app.settings.muted)
        elif (key == pygame.K_QUESTION and not typing) or key == pygame.K_F1:
            if not isinstance(app.scene, Keys):
                app.open(Keys(app))
        elif app.scene.key(key, mods) or controls.handle_key(key, bool(mods & pygame.KMOD_SHIFT)):
            pass
        elif key == pygame.K_ESCAPE:
            app.scene.back()
        elif pygame.K_0 <= key <= pygame.K_z:
            self._speaker.key_did_nothing()
