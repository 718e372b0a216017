"""A match's record as it grows, handed to the store at each change."""

import time

from msgspec.structs import replace

from game.engine.actions import Action
from game.engine.cards import Grouping
from game.engine.match import Match, apply
from game.engine.record import replay
from game.storage.saved_match import OpenMatch, SavedMatch
from game.storage.store import Store


class MatchRecorder:
    """Applies actions to a match and records them. With no store, nothing is saved."""

    def __init__(
        self, saved: SavedMatch, match: Match | None = None, store: Store | None = None
    ) -> None:
        self.saved = saved
        self.match = match or replay(saved.record)
        self._store = store

    @property
    def played(self) -> OpenMatch:
        return OpenMatch(self.saved, self.match)

    @property
    def is_writing(self) -> bool:
        return bool(self._store and self._store.writing)

    def add(self, action: Action) -> None:
        """Apply the action to the match and append it to the record. Raises IllegalAction."""
        deals, self.match = len(self.match.results), apply(self.match, action)
        record = replace(self.saved.record, actions=(*self.saved.record.actions, action))
        self.saved = replace(self.saved, record=record)
        if len(self.match.results) > deals:
            earlier = self.saved.deal_times(deals)
            now = max((int(time.time()), *earlier[-1:]))  # The clock may have been set back.
            self.saved = replace(self.saved, ended=(*earlier, now))

    def note_help(self) -> None:
        deal = len(self.match.results)
        if deal not in self.saved.helped:
            self.saved = replace(self.saved, helped=(*self.saved.helped, deal))
            self.save(self.saved.groups)

    def note_aided(self) -> None:
        """Record that the match has left the Unaided level of help, which cannot be undone."""
        if self.saved.unaided:
            self.saved = replace(self.saved, unaided=False)
            self.save(self.saved.groups)

    def save(self, groups: Grouping) -> None:
        self.saved = replace(self.saved, groups=groups)
        if self._store:
            self._store.save(self.played)
