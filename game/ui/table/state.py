"""All that the player sees and holds at the table, as one value."""

from functools import lru_cache

from msgspec import Struct

from game.analysis.beliefs.outs import LiveOuts
from game.engine.actions import Move
from game.engine.cards import Card, Cards, Grouping, flatten
from game.engine.groups import Arrangement, judge
from game.engine.legality import refusal
from game.engine.record import Player
from game.engine.view import Phase, View
from game.ui.table.drag import Drag
from game.words.refusals import refusal_text

_judged = lru_cache(maxsize=1)(judge)  # asked for several times in each frame


class Mode(Struct, frozen=True, kw_only=True):
    """What a match, a lesson and a retried deal do differently."""

    heading: str
    status: str
    """Empty when the screen draws something else there."""
    offers_help: bool = True
    """Whether Arrange, Hint and the outs panel are there."""
    hides_verdicts: bool = False
    """Whether the labels, the requirements and the points are kept from the player."""
    barred: str = ""
    """Why no move is wanted now, if none is."""
    can_skip: bool = False


class Advice(Struct, frozen=True):
    move: Move
    text: str


class Toast(Struct, frozen=True):
    text: str
    is_refusal: bool


class TableState(Struct, frozen=True, kw_only=True):
    mode: Mode
    view: View
    players: tuple[Player, ...]
    names: list[str]
    mover: int | None
    groups: Grouping
    can_undo: bool
    selected: frozenset[Card]
    cursor: Card | None
    drag: Drag | None
    advice: Advice | None
    outs: LiveOuts | None
    toast: Toast | None
    remark: tuple[int, str] | None

    @property
    def my_turn(self) -> bool:
        return self.mover == self.view.seat

    @property
    def awaits_move(self) -> bool:
        """Whether the legal targets light up."""
        return self.my_turn and not self.mode.barred

    @property
    def can_hint(self) -> bool:
        return self.my_turn and self.view.phase in (Phase.DRAW, Phase.DISCARD)

    @property
    def cards(self) -> Cards:
        return flatten(self.groups)

    @property
    def selection(self) -> Cards:
        return tuple(card for card in self.cards if card in self.selected)

    @property
    def chosen(self) -> Cards:
        """The selected cards, or else the one under the cursor."""
        return self.selection or ((self.cursor,) if self.cursor else ())

    @property
    def as_grouped(self) -> Arrangement:
        return _judged(self.groups, self.view.wild, self.view.rules)

    def objection(self, move: Move) -> str:
        reason = refusal(self.view, move)
        return self.mode.barred or (refusal_text(reason) if reason else "")
