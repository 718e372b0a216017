"""The match being played, which joins the recorder, the rivals and the person's hand."""

from collections.abc import Callable

from game.engine.actions import Action, Move, Shuffle
from game.engine.cards import Cards, Grouping
from game.engine.dealer import chance_action
from game.engine.legality import IllegalAction, refusal
from game.engine.match import Match, hands_shown_to, view_of
from game.engine.record import Record
from game.engine.view import Phase
from game.hand.grouping import Hand
from game.play.banter import Banter, Remark
from game.play.ledger import MatchRecorder
from game.play.pace import pause_before
from game.play.rivals import Rivals


class LiveMatch:
    """A match in progress. The table sees it as a `LiveSeat`, without the match or its record."""

    def __init__(
        self,
        recorder: MatchRecorder,
        rivals: Rivals,
        seat: int | None = None,
        tidy: Callable[[], bool] = lambda: False,
    ) -> None:
        """`tidy` returns the Tidy hand setting, which may change during the match."""
        self.recorder = recorder
        self.seat = (self.record.person or 0) if seat is None else seat
        self.players = self.record.players
        self.skipping = False
        self._rivals = rivals
        self._seconds_waited = 0.0
        while self.match.deal is None and (action := self._dealer_action()):
            recorder.add(action)
        self.view, self.scoreboard = view_of(self.match, self.seat), self.match.scoreboard
        self._banter = Banter(self.record.number, self.match)
        self.remark: Remark | None = None
        self.hand = Hand(recorder.saved.groups, self.view, tidy)
        recorder.save(self.hand.groups)

    @property
    def record(self) -> Record:
        return self.recorder.saved.record

    @property
    def match(self) -> Match:
        return self.recorder.match

    @property
    def mover(self) -> int | None:
        return self.match.turn

    @property
    def my_turn(self) -> bool:
        return self.match.turn == self.seat

    @property
    def deal_over(self) -> bool:
        return self.match.phase in (Phase.DEAL, Phase.REJOIN, Phase.OVER)

    @property
    def shown_hands(self) -> tuple[Cards, ...] | None:
        return hands_shown_to(self.match, self.seat)

    @property
    def is_helped(self) -> bool:
        return len(self.match.results) in self.recorder.saved.helped

    @property
    def others_to_move(self) -> bool:
        if self.match.phase is Phase.RESHUFFLE:
            return True
        return self.match.turn not in (None, self.seat) and self._rivals.have_moves

    def play(self, move: Move) -> None:
        """Make the person's move. Raises IllegalAction."""
        if reason := refusal(self.view, move):
            raise IllegalAction(reason)
        self._apply_and_save(move)

    def regroup(self, groups: Grouping) -> None:
        self.hand.regroup(groups)
        self.recorder.save(self.hand.groups)

    def undo(self) -> None:
        self.hand.undo()
        self.recorder.save(self.hand.groups)

    def note_help(self) -> None:
        if not self.deal_over:
            self.recorder.note_help()

    def next_deal(self) -> None:
        shuffle = self._dealer_action()
        if isinstance(shuffle, Shuffle):
            self.skipping = False
            self._apply_and_save(shuffle)

    def tick(self, seconds: float, slowness: float) -> None:
        """Let time pass: the dealer or a rival acts once its pause is over."""
        if not self.others_to_move:
            return
        self._seconds_waited += seconds
        if self.match.turn is None:
            if self._pause_is_over(0, slowness) and (reshuffle := self._dealer_action()):
                self._apply_and_save(reshuffle)
            return
        thought = self._rivals.move_if_ready(self.record, self.match, self.match.turn)
        if thought and self._pause_is_over(thought.hesitation, slowness):
            self._rivals.note_move_played()
            self._apply_and_save(thought.move)

    def _pause_is_over(self, hesitation: float, slowness: float) -> bool:
        # Waiting for the last save means that a killed game loses at most one action.
        pause = pause_before(self.view, hesitation) * slowness
        return (self.skipping or self._seconds_waited >= pause) and not self.recorder.is_writing

    def _dealer_action(self) -> Action | None:
        return chance_action(self.match, self.record.number)

    def _apply_and_save(self, action: Action) -> None:
        self.recorder.add(action)
        self._seconds_waited = 0.0
        self.view, self.scoreboard = view_of(self.match, self.seat), self.match.scoreboard
        if isinstance(action, Shuffle):
            self.hand = Hand((), self.view, self.hand.is_tidy)
            self._banter.begin_deal()
        self.remark = self._banter.hear(self.match)
        self.hand.follow(self.view)
        self.recorder.save(self.hand.groups)
