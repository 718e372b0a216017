"""The open stores of this computer's players, of whom one is playing."""

from concurrent.futures import Future
from pathlib import Path

from msgspec.structs import replace

from game.message import Message
from game.storage import notices, players
from game.storage.files import cause_of
from game.storage.players import Member
from game.storage.settings import WINDOW_SETTINGS, Settings
from game.storage.store import Store


class Household:
    """A store stays open after its player has left, so that it goes on trying a failed save.

    All the stores share one saver thread, on which the methods that return a future run.
    """

    def __init__(self, root: Path, store: Store) -> None:
        self.root, self.store = root, store
        self.removals = 0
        """How many players have been removed, so that a list of them can tell when it is stale."""
        self._stores, self._saver = {store.folder: store}, store.saver

    @property
    def with_unsaved_play(self) -> list[Store]:
        return [store for store in [*self._stores.values()] if store.has_unsaved_play]

    def tick(self, seconds: float) -> None:
        for store in [*self._stores.values()]:
            store.tick(seconds)

    def close(self) -> None:
        for store in [*self._stores.values()]:
            store.save_before_leaving()
        self._saver.shutdown()

    def members(self) -> Future[list[Member]]:
        return self._saver.submit(self._list_members)

    def open(self, folder: Path) -> Future[Store]:
        return self._saver.submit(self._open, folder)

    def add(self, name: str, portrait: int) -> Future[Store]:
        settings = Settings(name=name, portrait=portrait, language=self.store.settings.language)
        return self._saver.submit(self._add, settings)

    def remove(self, folder: Path) -> Future[Message]:
        """Set aside the folder of a player who is not playing. The result is what to tell."""
        return self._saver.submit(self._remove, folder)

    def switch_to(self, store: Store) -> None:
        take_over_the_window(store, self.store.settings)
        self.store = store
        self._saver.submit(players.note_last_player, self.root, store.folder)

    def _list_members(self) -> list[Member]:
        stored = {member.folder: member for member in players.list_members(self.root)}
        held = {at: players.member_of(at, store.settings) for at, store in self._stores.items()}
        return list((stored | held).values())

    def _open(self, folder: Path) -> Store:
        if folder not in self._stores:
            self._stores[folder] = Store(folder, self._saver)
            self._stores[folder].open_current()
        return self._stores[folder]

    def _add(self, settings: Settings) -> Store:
        store = self._open(players.new_player_folder(self.root))
        store.save_settings(settings)
        return store

    def _remove(self, folder: Path) -> Message:
        store = self._stores.get(folder)
        if store and (store.trouble or store.has_unsaved_play):
            return notices.cannot_remove(store.trouble)
        try:
            kept = players.set_player_aside(self.root, folder)
        except OSError as error:
            return notices.cannot_remove(cause_of(error))
        self._stores.pop(folder, None)
        self.removals += 1
        return notices.player_removed(kept)


def take_over_the_window(store: Store, last: Settings) -> None:
    """Give a player's settings the window as the last player left it."""
    settings = replace(store.settings, **{name: getattr(last, name) for name in WINDOW_SETTINGS})
    if settings != store.settings:
        store.save_settings(settings)
