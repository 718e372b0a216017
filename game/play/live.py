"""The match being played, which joins the recorder, the rivals and each person's hand."""

from collections.abc import Callable

from game.engine.actions import Action, Move, Rejoin, Shuffle
from game.engine.cards import Cards, Grouping
from game.engine.dealer import chance_action
from game.engine.legality import IllegalAction, Refusal, refusal
from game.engine.match import Match, hands_shown_to, next_to_move, onlookers_view, view_of
from game.engine.record import Record
from game.engine.view import Phase
from game.hand.grouping import Hand, groups_within
from game.play.banter import Banter, Remark
from game.play.pace import pause_before
from game.play.recorder import MatchRecorder
from game.play.rivals import Rivals


class LiveMatch:
    """A match in progress. The table sees it as a `LiveSeat`, without the match or its record.

    The table is turned to one person's `seat` at a time. While `is_curtained`, nobody has yet
    claimed that seat, so `view` and `hand` hold none of its cards.
    """

    def __init__(
        self,
        recorder: MatchRecorder,
        rivals: Rivals,
        seat: int | None = None,
        tidy: Callable[[], bool] = lambda: False,
    ) -> None:
        """Given a `seat`, the rivals play all the others. `tidy` returns the Tidy hand setting."""
        self.recorder = recorder
        self.players = self.record.players
        self.seat = self.record.keeper if seat is None else seat
        self.people = (self.record.people if seat is None else ()) or (self.seat,)
        self.skipping = False
        self._rivals, self._tidy = rivals, tidy
        self._seconds_waited = 0.0
        while self.match.deal is None and (action := self._dealer_action()):
            recorder.add(action)
        self._banter = Banter(self.record.number, self.match)
        self.remark: Remark | None = None
        self._pick_up_hands(recorder.saved.groups)
        self._show_the_seat()
        self._save()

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
        return self.match.turn == self.seat and not self.is_curtained

    @property
    def waiting_person(self) -> int | None:
        """The seat to which the game must be passed, if another person moves before this one."""
        due = next_to_move(self.match, self.people)
        return None if due == self.seat else due

    @property
    def deal_over(self) -> bool:
        return self.match.phase in (Phase.DEAL, Phase.REJOIN, Phase.OVER)

    @property
    def shown_hands(self) -> tuple[Cards, ...] | None:
        return hands_shown_to(self.match, *self.people)

    @property
    def is_helped(self) -> bool:
        return len(self.match.results) in self.recorder.saved.helped

    @property
    def others_to_move(self) -> bool:
        if self.match.phase is Phase.RESHUFFLE:
            return True
        return self.match.turn not in (None, *self.people) and self._rivals.have_moves

    def play(self, move: Move) -> None:
        """Make the person's move. Raises IllegalAction."""
        if reason := Refusal.NOT_NOW if self.is_curtained else refusal(self.view, move):
            raise IllegalAction(reason)
        self._apply_and_save(move)

    def regroup(self, groups: Grouping) -> None:
        self.hand.regroup(groups)
        self._save()

    def undo(self) -> None:
        self.hand.undo()
        self._save()

    def lower_curtain(self) -> None:
        """Turn the table to the person who moves next, and hide their hand if others play too."""
        self._turn_to_next_person()
        self._show_the_seat()

    def lift_curtain(self) -> None:
        self.is_curtained = False
        self._show_the_seat()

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
        if isinstance(action, Shuffle):
            self._pick_up_hands(())
            self._banter.begin_deal()
        elif self.deal_over and not isinstance(action, Rejoin):
            self.is_curtained = False  # The showdown is for everyone.
        elif self.is_curtained:
            self._turn_to_next_person()
        self.remark = self._banter.hear(self.match)
        for seat, hand in self._hands.items():
            hand.follow(view_of(self.match, seat))
        self._show_the_seat()
        self._save()

    def _pick_up_hands(self, groups: Grouping) -> None:
        """Give each person their groups, and turn the table to the one who moves first."""
        views = (view_of(self.match, seat) for seat in self.people)
        self._hands = {
            view.seat: Hand(groups_within(groups, view.hand), view, self._tidy) for view in views
        }
        self._turn_to_next_person()

    def _turn_to_next_person(self) -> None:
        if (due := next_to_move(self.match, self.people)) is not None:
            self.seat = due
        in_the_match = sum(not self.match.is_knocked_out(seat) for seat in self.people)
        self.is_curtained = in_the_match > 1 and due is not None

    def _show_the_seat(self) -> None:
        self.view = (onlookers_view if self.is_curtained else view_of)(self.match, self.seat)
        self.hand = Hand((), self.view) if self.is_curtained else self._hands[self.seat]
        self.scoreboard = self.match.scoreboard

    def _save(self) -> None:
        self.recorder.save(tuple(group for hand in self._hands.values() for group in hand.groups))
