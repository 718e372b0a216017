"""The start of a deal and its end, each as a value that says what is in sight at its `time`.

Times are in seconds at the normal speed of animation.
"""

from msgspec import Struct

from game.engine.cards import Cards, Grouping
from game.engine.groups import Group
from game.engine.scoreboard import Result, Scoreboard
from game.engine.scoring import Ending
from game.hand.grouping import without_empty
from game.hand.shown_hands import laid_groups
from game.hand.sorting import by_suit
from game.ui.kit.easing import progress_in

Cues = list[tuple[float, str]]
"""Sounds, and when each is due."""

TOSS_SECONDS = 1.0
_DEALT, _TURNED_UP, _SORTED, _CUT = 0.75, 1.1, 1.4, 1.9
_BEAT, _LIT, _TURNED, _COUNTED, _CLIMBED = 0.8, 2.0, 2.5, 3.5, 4.3
_SHOWN_ENDINGS = (Ending.DECLARED, Ending.COUNTED, Ending.VALID_LOSER, Ending.NO_TURN)


class Opening(Struct, frozen=True):
    toss: Cards
    """Empty after the first deal."""
    first: int
    time: float = 0

    @property
    def length(self) -> float:
        return self._toss_seconds + _CUT

    @property
    def _toss_seconds(self) -> float:
        return TOSS_SECONDS if self.toss else 0

    @property
    def is_tossing(self) -> bool:
        return self.time < self._toss_seconds

    @property
    def toss_turned(self) -> float:
        return progress_in(self.time, 0.1, 0.35)

    @property
    def dealt(self) -> float:
        return progress_in(self.time - self._toss_seconds, 0, _DEALT)

    @property
    def turned_up(self) -> float:
        return progress_in(self.time - self._toss_seconds, _DEALT, _TURNED_UP)

    @property
    def cut(self) -> float:
        return progress_in(self.time - self._toss_seconds, _SORTED, _CUT)

    def groups(self, dealt: Cards, final: Grouping) -> Grouping:
        """As the hand lies now. Jokers set apart would tell the wild rank before it is cut."""
        is_sorted = self.turned_up == 1 and len(final) > 1
        return by_suit(dealt, wild=None) if is_sorted else without_empty([dealt])

    def cues(self, seat: int) -> Cues:
        dealing = [(0.1 + step * 0.11, "deal") for step in range(6)]
        after_toss = [(0.01, "shuffle"), *dealing, (_DEALT, "flip"), (_SORTED + 0.2, "flip")]
        tossing = [(0.15, "flip")] if self.toss else []
        return tossing + [(self._toss_seconds + at, name) for at, name in after_toss]


class Showdown(Struct, frozen=True):
    result: Result
    hands: dict[int, tuple[Group, ...]]
    """Those that are laid down, by seat."""
    changes: tuple[int, ...]
    """What the deal does to each score."""
    time: float = 0

    @property
    def was_declared(self) -> bool:
        return self.result.deal.face_down is not None

    @property
    def _spared(self) -> float:
        """With no declaration, there are no hands to show."""
        return 0 if self.was_declared else _TURNED - _BEAT

    @property
    def length(self) -> float:
        return _CLIMBED + 0.2 - self._spared

    @property
    def has_begun(self) -> bool:
        """Until then the piles stay, and the last card is seen to land."""
        return self.time >= _BEAT

    @property
    def is_over(self) -> bool:
        return self.time >= self.length

    @property
    def cheered(self) -> float:
        return progress_in(self.time, _BEAT, _TURNED)

    def groups_lit(self, groups: int) -> int:
        return min(int(progress_in(self.time, _BEAT, _LIT) * (groups + 1)), groups)

    @property
    def turned(self) -> float:
        return progress_in(self.time + self._spared, _LIT, _TURNED) if self.has_begun else 0

    @property
    def counted(self) -> float:
        return progress_in(self.time + self._spared, _TURNED, _COUNTED)

    @property
    def climbed(self) -> float:
        return progress_in(self.time + self._spared, _COUNTED, _CLIMBED)

    def score(self, seat: int) -> int:
        change = self.changes[seat]
        return self.result.scores[seat] - round(change * (1 - self.climbed))

    def cues(self, seat: int) -> Cues:
        deal, cues = self.result.deal, []
        if self.was_declared and deal.winner is not None:
            groups = len(self.hands[deal.winner])
            pitch = (_LIT - _BEAT) / (groups + 1)
            cues += [(0.01, "declare"), (_LIT, "flip")]
            cues += [(_BEAT + pitch * (step + 1), "group") for step in range(groups)]
        cues += [(_TURNED - self._spared + step * 0.14, "count") for step in range(1, 8)]
        playing = [each for each, outcome in enumerate(deal.outcomes) if outcome]
        if deal.winner == seat:
            cues.append((_COUNTED - self._spared, "win"))
        if any(map(self.result.is_out, playing)):
            cues.append((_CLIMBED - self._spared, "knock_out"))
        elif deal.points[seat]:
            cues.append((_CLIMBED - self._spared, "lose"))
        return cues


Moment = Opening | Showdown


def opening_of(board: Scoreboard) -> Opening:
    return Opening(() if board.results else board.toss, board.first)


def showdown_of(result: Result) -> Showdown:
    deal = result.deal
    hands = {
        seat: laid_groups(outcome, deal.rules)
        for seat, outcome in enumerate(deal.outcomes)
        if outcome and outcome.ending in _SHOWN_ENDINGS
    }
    return Showdown(result, hands, deal.score_changes)
