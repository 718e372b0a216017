"""Decides what is spoken in each frame, and answers the keys that only speech uses."""

from collections.abc import Iterable

import pygame

from game.engine.view import Phase
from game.ui.outline.blocks import blocks_of
from game.ui.parts.stored_matches import OPENING_JOB
from game.ui.scene import Host, Scene
from game.ui.screens.review.review import Review
from game.ui.speech.narration import calls, narration, said_in_other_words
from game.ui.speech.readings import READINGS
from game.ui.speech.screen_reader import ScreenReader
from game.ui.table.controller import Table
from game.ui.table.state import TableState
from game.words.catalogue import say
from game.words.spoken.cards import in_words
from game.words.table.status import status_line

_DIRECTIONS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class Speaker:
    def __init__(self, app: Host) -> None:
        self._app = app
        self._readers: dict[Scene, ScreenReader] = {}
        self._tables: dict[Scene, TableState] = {}
        self._last_reader: ScreenReader | None = None
        self._keys_named: set[str] = set()

    def follow(self) -> None:
        """Say what has changed. Call it after each new layout of the screen."""
        app, scene = self._app, self._app.scene
        for closed in {*self._readers, *self._tables}.difference(app.scenes):
            self._readers.pop(closed, None)
            self._tables.pop(closed, None)
        if app.settings.speech == "calls":
            table = next(each for each in reversed(app.scenes) if not each.is_overlay)
            if isinstance(table, Table):
                self.say(calls(self._tables.get(table), table.state))
                self._tables[table] = table.state
        elif app.settings.is_by_ear:
            self.say(self._news_of(scene))
        elif self._last_reader or self._tables:
            self._readers.clear()
            self._tables.clear()
            self._last_reader = None

    def _news_of(self, scene: Scene) -> list[str]:
        if isinstance(scene, Review) and scene.review.moments is None:
            return []  # It is about to jump to the moment that mattered most.
        if scene.has_job(OPENING_JOB) and self._readers.get(scene) is not self._last_reader:
            return []  # A question has closed, and a match is about to take this screen's place.
        reader = self._readers.setdefault(scene, ScreenReader(isinstance(scene, Table | Review)))
        focus = scene.input_state.focus
        is_return = reader is not self._last_reader
        said = reader.on_return() if is_return else []
        self._last_reader, blocks = reader, blocks_of(self._app.canvas.outline)
        if not isinstance(scene, Table):
            return [*said, *reader.follow(blocks, focus)]
        state = scene.state
        said = list(narration(self._tables.get(scene), state))
        if is_return and scene in self._tables and not any(said) and not state.showdown:
            said.append(state.options.status or status_line(state.view, state.names))
        self._tables[scene] = state
        if state.showdown and (scene.confirmation.skips_on or scene.is_waiting):
            return said  # The next deal is about to take the place of the result's buttons.
        said += reader.follow(blocks, focus, said_in_other_words(state))
        if state.groups and (keys := _keys_for(state)) not in self._keys_named:
            self._keys_named.add(keys)
            said.append(keys)
        return said

    def key_did_nothing(self) -> None:
        """Silence would seem like a freeze, so say what the screen is waiting for."""
        if self._app.settings.is_by_ear and self._last_reader:
            self.say(self._last_reader.where_the_focus_is())

    def key(self, key: int) -> bool:
        """Read out what the key asks for, and return whether it is such a key."""
        scene, reader = self._app.scene, self._last_reader
        if not self._app.settings.is_by_ear or reader is None:
            return False
        focused = self._app.canvas.controls.focused
        if key in _DIRECTIONS and not (isinstance(scene, Table) and not scene.state.showdown):
            self.say(reader.step(_DIRECTIONS[key], self._app.canvas.controls))
        elif focused and focused.write:
            return False
        elif key == pygame.K_r:
            self.say(reader.read_all())
        elif key in READINGS and (state := self._table_in_sight()):
            self.say(READINGS[key](state))
        else:
            return False
        return True

    def _table_in_sight(self) -> TableState | None:
        """The table stays in sight behind a question or a curtain."""
        scene = next(each for each in reversed(self._app.scenes) if not each.is_overlay)
        return scene.state if isinstance(scene, Table | Review) else None

    def say(self, sentences: Iterable[str]) -> None:
        for sentence in filter(None, map(in_words, sentences)):
            self._app.voice.say(sentence, self._app.settings.language)


def _keys_for(state: TableState) -> str:
    """The keys that matter now. Each sentence is said once in a run."""
    if state.options.is_exercise or not state.can_hint:
        return say("E reads your hand, R repeats the notes, and F1 lists all the keys.")
    if state.view.phase is Phase.DRAW:
        return say("C draws from the deck, and O takes the open card. E reads your hand.")
    return say("D throws the card that you are on, and a number sends it to that group.")
