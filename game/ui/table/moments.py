"""The two animations of a deal, its opening and its showdown, as values that hold a `time`.

Times are in seconds at the normal speed of animation. Each `_progress` runs from 0 to 1.
"""

from bisect import bisect
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.cards import Cards, Grouping
from game.engine.scoreboard import Result, Scoreboard
from game.hand.grouping import without_empty
from game.hand.shown_hands import LaidDown, hands_laid_down
from game.hand.sorting import by_suit
from game.ui.kit.easing import progress_in
from game.words.results.outcomes import brief_reason

Cues = list[tuple[float, str]]
"""The sounds of an animation, each as the time at which it is due and its name."""

TOSS_SECONDS = 1.0
_DEAL_END, _TURN_UP_END, _SORT_END, _CUT_END = 0.75, 1.1, 1.4, 1.9
_PAUSE_END, _LIGHT_END, _FLIP_END, _COUNT_END, _TOTAL_END = 0.7, 1.9, 2.4, 3.2, 4.3
_SHOWDOWN_END = 4.8
_COUNT_STEP, _COUNT_STEPS = 0.0801, 24
"""The figures at the seats climb in steps of this many seconds."""
_JUST_AFTER = 0.001
FAN_CARDS = 7


class Opening(Struct, frozen=True):
    toss: Cards
    """The card that each seat drew to decide who plays first. It is empty after the first deal."""
    first: int
    time: float = 0

    @property
    def length(self) -> float:
        return self._toss_seconds + _CUT_END

    @property
    def _toss_seconds(self) -> float:
        return TOSS_SECONDS if self.toss else 0

    @property
    def is_tossing(self) -> bool:
        return self.time < self._toss_seconds

    @property
    def is_dealing(self) -> bool:
        return not self.is_tossing and self.deal_progress < 1

    @property
    def toss_progress(self) -> float:
        return progress_in(self.time, 0.1, 0.35)

    @property
    def deal_progress(self) -> float:
        return progress_in(self.time - self._toss_seconds, 0, _DEAL_END)

    @property
    def face_up_progress(self) -> float:
        return progress_in(self.time - self._toss_seconds, _DEAL_END, _TURN_UP_END)

    @property
    def wild_card_progress(self) -> float:
        return progress_in(self.time - self._toss_seconds, _SORT_END, _CUT_END)

    def at(self, time: float) -> "Opening":
        return replace(self, time=time)

    def for_the_seats(self) -> "Opening":
        """The same for all times at which the seats and the bars look alike."""
        dealt = int(self.deal_progress * FAN_CARDS) / FAN_CARDS
        return replace(self, time=self._toss_seconds + (dealt + 0.01) * _DEAL_END)

    def groups(self, dealt: Cards, final: Grouping) -> Grouping:
        """Return the hand to draw now. Jokers are not set apart, which would tell the wild rank."""
        is_sorted = self.face_up_progress == 1 and len(final) > 1
        return by_suit(dealt, wild=None) if is_sorted else without_empty([dealt])

    def sound_cues(self, seat: int) -> Cues:
        dealing = [(0.1 + step * 0.11, "deal") for step in range(6)]
        after_toss = [(0.01, "shuffle"), *dealing, (_DEAL_END, "flip"), (_SORT_END + 0.2, "flip")]
        tossing = [(0.15, "flip")] if self.toss else []
        return tossing + [(self._toss_seconds + at, name) for at, name in after_toss]


class Showdown(Struct, frozen=True):
    result: Result
    hands: dict[int, LaidDown]
    """Each hand that is laid face up, by seat. All are there once it has begun."""
    changes: tuple[int, ...]
    """How much the deal changes each seat's score."""
    time: float = 0

    @property
    def was_declared(self) -> bool:
        return self.result.deal.face_down is not None

    @property
    def _seconds_skipped(self) -> float:
        """The seconds that are skipped when nobody declared, since no hands are shown."""
        return 0 if self.was_declared else _FLIP_END - _PAUSE_END

    @property
    def length(self) -> float:
        return _SHOWDOWN_END - self._seconds_skipped

    @property
    def has_begun(self) -> bool:
        """Whether the first pause is over, in which the piles stay and the last card lands."""
        return self.time >= _PAUSE_END

    @property
    def is_over(self) -> bool:
        return self.time >= self.length

    @property
    def confetti_progress(self) -> float:
        return progress_in(self.time, _PAUSE_END, _COUNT_END)

    @property
    def flourish_progress(self) -> float:
        """The celebration that follows the count, and so may depend on it."""
        return progress_in(self.time + self._seconds_skipped, _COUNT_END, _SHOWDOWN_END)

    def at(self, time: float) -> "Showdown":
        """The hands are grouped here if the worker has not done so by the time they are shown."""
        is_late = time >= _PAUSE_END and not self.hands
        return replace(
            self, hands=hands_laid_down(self.result.deal) if is_late else self.hands, time=time
        )

    def groups_lit(self, groups: int) -> int:
        return min(int(progress_in(self.time, _PAUSE_END, _LIGHT_END) * (groups + 1)), groups)

    @property
    def face_up_progress(self) -> float:
        time = self.time + self._seconds_skipped
        return progress_in(time, _LIGHT_END, _FLIP_END) if self.has_begun else 0

    @property
    def count_progress(self) -> float:
        return progress_in(self.time + self._seconds_skipped, _FLIP_END, _COUNT_END)

    @property
    def total_progress(self) -> float:
        return progress_in(self.time + self._seconds_skipped, _COUNT_END, _TOTAL_END)

    def for_the_seats(self) -> "Showdown":
        """The same for all times at which the seats and the bars look alike."""
        changes = _times_of_change(self._seconds_skipped, self._winners_groups)
        return replace(self, time=changes[bisect(changes, self.time) - 1])

    def for_the_own_hand(self) -> "Showdown":
        """The same for all times at which the player's hand looks alike."""
        return self._no_later_than(_LIGHT_END).for_the_seats()

    def for_the_shown_hands(self) -> "Showdown":
        """The same for all times at which the rivals' hands and the words above them look alike."""
        if self.is_over or 0 < self.face_up_progress < 1:
            return self
        counted = self._no_later_than(_COUNT_END - self._seconds_skipped)
        return counted.for_the_seats()

    def _no_later_than(self, time: float) -> "Showdown":
        return replace(self, time=min(self.time, time + 2 * _JUST_AFTER))

    @property
    def _winners_groups(self) -> int:
        winner = self.result.deal.winner
        return len(self.hands[winner].groups) if winner in self.hands else 0

    def reason(self, seat: int) -> str:
        """Why the seat's hand scored as it did, or "" until the count begins."""
        deal = self.result.deal
        outcome = deal.outcomes[seat] if self.count_progress else None
        return brief_reason(outcome, deal.rules, self.hands.get(seat)) if outcome else ""

    def score(self, seat: int) -> int:
        """The seat's total, which climbs as the chips arrive."""
        arrived = progress_in(self.total_progress, 0.35, 1)
        return self.result.scores[seat] - round(self.changes[seat] * (1 - arrived))

    def sound_cues(self, seat: int) -> Cues:
        deal, cues = self.result.deal, []
        if self.was_declared and deal.winner is not None:
            cues += [(0.01, "declare"), (_LIGHT_END, "flip")]
            cues += [(time, "group") for time in _times_groups_light(self._winners_groups)]
        cues += [(_FLIP_END - self._seconds_skipped + step * 0.13, "count") for step in range(1, 7)]
        playing = [each for each, outcome in enumerate(deal.outcomes) if outcome]
        if deal.winner == seat:
            cues.append((_COUNT_END - self._seconds_skipped, "win"))
        if any(map(self.result.is_out, playing)):
            cues.append((_TOTAL_END - self._seconds_skipped, "knock_out"))
        elif deal.points[seat]:
            cues.append((_TOTAL_END - self._seconds_skipped, "lose"))
        return cues


def _times_groups_light(groups: int) -> list[float]:
    interval = (_LIGHT_END - _PAUSE_END) / (groups + 1)
    return [_PAUSE_END + interval * (step + 1) for step in range(groups)]


@cache
def _times_of_change(skipped: float, winners_groups: int) -> list[float]:
    counts = (_FLIP_END + step * _COUNT_STEP - skipped for step in range(1, _COUNT_STEPS))
    just_after = (
        *_times_groups_light(winners_groups),
        _LIGHT_END,
        _FLIP_END - skipped,
        _TOTAL_END - skipped,
    )
    ends = 0, _PAUSE_END, _SHOWDOWN_END - skipped
    return sorted([*ends, *counts, *(time + _JUST_AFTER for time in just_after)])


Moment = Opening | Showdown


def opening_of(board: Scoreboard) -> Opening:
    return Opening(() if board.results else board.toss, board.first)


def showdown_of(result: Result) -> Showdown:
    return Showdown(result, {}, result.deal.score_changes)
