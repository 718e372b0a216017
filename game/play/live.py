"""The match being played: the person's moves, the bots' moves at a readable pace, and saving."""

import time
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future
from functools import lru_cache

from msgspec.structs import replace

from game.bots.bot import Thought
from game.bots.roster import think
from game.engine.actions import Action, Declare, Move, Shuffle
from game.engine.cards import Card, Grouping
from game.engine.dealer import bot_random, chance_action
from game.engine.groups import Arrangement, judge
from game.engine.legality import IllegalAction, refusal
from game.engine.match import Match, apply, view_of
from game.engine.record import Record, replay
from game.engine.view import Phase
from game.play.hand import Hand, removed
from game.play.worker import Worker
from game.storage.match_file import OpenMatch, SavedMatch
from game.storage.store import Store

# Seconds at the normal pace: (always, more for the closest of choices).
PAUSES = {Phase.DRAW: (0.55, 0.4), Phase.DISCARD: (0.6, 0.6), Phase.RESHUFFLE: (0.7, 0.0)}
PAUSE_AFTER_DEALING = 1.5
_judged = lru_cache(maxsize=1)(judge)  # asked for several times in each frame


class LiveMatch:
    """With no store nothing is saved. With a script, the other seats make just those moves."""

    def __init__(
        self,
        saved: SavedMatch,
        worker: Worker,
        store: Store | None = None,
        *,
        match: Match | None = None,
        script: Iterable[Move] | None = None,
        seat: int | None = None,
    ) -> None:
        self.saved = saved
        self.match = match or replay(saved.record)
        self.seat = (saved.record.person or 0) if seat is None else seat
        self.skipping = False
        """Whether the bots move without pausing, until the next deal."""
        self._worker = worker
        self._store = store
        self._script = None if script is None else deque(script)
        self._thought: Future[Thought] | None = None
        self._waited = 0.0
        while self.match.deal is None and (chance := chance_action(self.match, self.record.number)):
            self._record(chance)
        self.view = view_of(self.match, self.seat)
        self.hand = Hand(saved.groups, self.view)
        self._save()

    @property
    def record(self) -> Record:
        return self.saved.record

    @property
    def my_turn(self) -> bool:
        return self.match.turn == self.seat

    @property
    def deal_over(self) -> bool:
        return self.match.phase in (Phase.DEAL, Phase.REJOIN, Phase.OVER)

    @property
    def others_to_move(self) -> bool:
        if self.match.phase is Phase.RESHUFFLE:
            return True
        script_ended = self._script is not None and not self._script
        return self.match.turn not in (None, self.seat) and not script_ended

    @property
    def as_grouped(self) -> Arrangement:
        return _judged(self.hand.groups, self.view.wild, self.view.rules)

    def declaration(self, card: Card) -> Declare:
        grouped = self.view.rules.judged_as_grouped
        return Declare(card, removed(self.hand.groups, card) if grouped else ())

    def play(self, move: Move) -> None:
        """Make the person's move. Raises IllegalAction."""
        if reason := refusal(self.view, move):
            raise IllegalAction(reason)
        self._act(move)

    def regroup(self, groups: Grouping) -> None:
        self.hand.regroup(groups)
        self._save()

    def undo(self) -> None:
        self.hand.undo(self.view)
        self._save()

    def note_help(self) -> None:
        deal = len(self.match.results)
        if deal not in self.saved.helped and not self.deal_over:
            self.saved = replace(self.saved, helped=(*self.saved.helped, deal))
            self._save()

    def next_deal(self) -> None:
        shuffle = chance_action(self.match, self.record.number)
        if isinstance(shuffle, Shuffle):
            self.skipping = False
            self._act(shuffle)

    def tick(self, seconds: float, pace: float) -> None:
        """Let time pass: the dealer or a bot acts once its pause is over."""
        if not self.others_to_move:
            return
        self._waited += seconds
        action, hesitation = self._next_automatic()
        # Waiting for the disk here is what keeps a kill from costing more than one action.
        if action is None or (self._store and self._store.writing):
            return
        always, more = PAUSES.get(self.match.phase, (0.0, 0.0))
        pause = always + more * hesitation + (0 if self.view.events else PAUSE_AFTER_DEALING)
        if self.skipping or self._waited >= pause * pace:
            if self._script and action is self._script[0]:
                self._script.popleft()
            self._act(action)

    def _next_automatic(self) -> tuple[Action | None, float]:
        seat, number = self.match.turn, self.record.number
        if seat is None:
            return chance_action(self.match, number), 0.0
        if self._script:
            return self._script[0], 0.0
        if self._thought is None:
            bot, view = str(self.record.players[seat].bot), view_of(self.match, seat)
            self._thought = self._worker.run(think, bot, view, bot_random(self.match, number))
        if not self._thought.done():
            return None, 0.0
        return self._thought.result().move, self._thought.result().hesitation

    def _act(self, action: Action) -> None:
        self._record(action)
        self._thought, self._waited = None, 0.0
        self.view = view_of(self.match, self.seat)
        if isinstance(action, Shuffle):
            self.hand = Hand((), self.view)
        self.hand.follow(self.view)
        self._save()

    def _record(self, action: Action) -> None:
        deals, self.match = len(self.match.results), apply(self.match, action)
        record = replace(self.record, actions=(*self.record.actions, action))
        self.saved = replace(self.saved, record=record)
        if len(self.match.results) > deals:
            earlier = self.saved.deal_times(deals)
            now = max((int(time.time()), *earlier[-1:]))  # the clock may have been set back
            self.saved = replace(self.saved, ended=(*earlier, now))

    def _save(self) -> None:
        self.saved = replace(self.saved, groups=self.hand.groups)
        if self._store:
            self._store.save(OpenMatch(self.saved, self.match))
