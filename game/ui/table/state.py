"""All that the player sees and holds at the table, as one value."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.coach.values import Hint, NeededCards, cards_named, groups_behind
from game.engine.actions import Declare, Discard, Draw, Move, Pile
from game.engine.cards import Card, Cards, Grouping, Wild, flatten
from game.engine.groups import Arrangement, Lack
from game.engine.legality import refusal
from game.engine.scoreboard import Player
from game.engine.view import IN_PLAY, Phase, Status, View
from game.hand.grouping import removed
from game.hand.reading import Reading, read
from game.hand.shown_hands import is_as_grouped
from game.hand.suggestions import Suggestion, suggestion_for, unlaid
from game.hand.twins import with_nearest_twins
from game.storage.help_levels import Help
from game.ui.kit.canvas import Mood
from game.ui.table.dragging.drag import Drag
from game.ui.table.layout import HandLayout, TableLayout, hand_layout
from game.ui.table.mode import Options
from game.ui.table.moments import Moment, Opening, Showdown
from game.ui.table.selection import NOTHING, Selection
from game.words.table.refusals import refusal_text
from game.words.table.status import reader_at

_suggestion_for = lru_cache(maxsize=2)(suggestion_for)  # A drag asks on every frame.


class Advice(NamedTuple):
    hint: Hint
    shows_details: bool = False

    @property
    def move(self) -> Move:
        return self.hint.move

    @property
    def card(self) -> Card | None:
        return self.move.card if isinstance(self.move, Discard | Declare) else None


class Toast(NamedTuple):
    text: str
    is_refusal: bool
    cards: Cards = ()
    """The cards that the text speaks of, which are lit while it shows."""


class GroupGlow(NamedTuple):
    """The glow round a group that the player has just completed."""

    cards: frozenset[Card]
    is_first_pure: bool
    progress: float = 0


class JokerReveal(NamedTuple):
    """The animation that turns the closed joker over for the player."""

    progress: float = 0


class TimedEffects(Struct, frozen=True):
    """The effects now showing, each for a second or two. Remarks and moods name their seat."""

    toast: Toast | None = None
    remark: tuple[int, str] | None = None
    mood: tuple[int, Mood] | None = None
    flash: GroupGlow | None = None
    reveal: JokerReveal | None = None


class TableState(Struct, frozen=True, kw_only=True):
    options: Options
    view: View
    players: tuple[Player, ...]
    names: list[str]
    mover: int | None
    groups: Grouping
    spaced_for: int = 0
    """How many groups the hand has room for."""
    can_undo: bool = False
    is_tidy: bool = False
    selection: Selection = NOTHING
    drag: Drag | None = None
    drops_next_turn: bool = False
    is_skipping: bool = False
    watched: Mapping[int, Arrangement] | None = None
    """The rivals' hands by seat, in a review or for a player who has left the deal and asks."""
    is_listing_discards: bool = False
    """Whether the lists of discards take the felt, so that the rivals' hands are put away."""
    advice: Advice | None = None
    wants_outs: bool = False
    outs: NeededCards | None = None
    tip: str = ""
    """A tip to show in place of the status line."""
    effects: TimedEffects = TimedEffects()
    moment: Moment | None = None

    @property
    def help(self) -> Help:
        return self.options.help

    @property
    def reader(self) -> int | None:
        return reader_at(self.players, self.view.seat)

    @property
    def opening(self) -> Opening | None:
        return self.moment if isinstance(self.moment, Opening) else None

    @property
    def showdown(self) -> Showdown | None:
        return self.moment if isinstance(self.moment, Showdown) else None

    @property
    def my_turn(self) -> bool:
        return self.mover == self.view.seat

    @property
    def has_left(self) -> bool:
        return self.view.statuses[self.view.seat] is not Status.PLAYING

    def awaits(self, phase: Phase) -> bool:
        """Whether the table is waiting for the player to make that phase's move."""
        is_blocked = self.options.why_no_moves or self.moment
        return self.my_turn and self.view.phase is phase and not is_blocked

    def can_draw(self, pile: Pile) -> bool:
        return self.awaits(Phase.DRAW) and not self.objection(Draw(pile))

    @property
    def can_hint(self) -> bool:
        return self.my_turn and self.view.phase in (Phase.DRAW, Phase.DISCARD)

    @property
    def cards(self) -> Cards:
        return flatten(self.groups)

    @property
    def cards_in_sight(self) -> set[Card | None]:
        """The cards in the hand or on top of the open pile, and None for one that is face down."""
        held = self.drag.cards if self.drag else ()
        return {*self.view.hand, *self.view.open_pile[-3:], *held, None}

    @property
    def chosen(self) -> Cards:
        return tuple(card for card in self.cards if card in self.selection)

    @property
    def highlighted(self) -> Cards:
        """The cards of a notice, else of the hint, an overlooked pure sequence or the mode."""
        if (toast := self.effects.toast) and toast.cards:
            return toast.cards
        if self.advice:
            return cards_named(self.advice.hint.reasons)
        return self.overlooked_pure_sequence or self.options.highlighted

    @property
    def wild(self) -> Wild:
        """The wild rank for the player's own hand: none if they never saw the closed joker."""
        outcome = self.showdown.result.deal.outcomes[self.view.seat] if self.showdown else None
        return outcome.hand.wild if outcome else self.view.wild

    @property
    def reading(self) -> Reading:
        return read(self.groups, self.wild, self.view.rules)

    @property
    def shown_groups(self) -> Grouping:
        """The groups to draw: the player's own, or the hand as it is dealt or as it was scored."""
        if self.opening:
            return self.opening.groups(self.view.hand, self.groups)
        if self.showdown and self.showdown.has_begun and self.view.seat in self.showdown.hands:
            outcome, own = self.showdown.result.deal.outcomes[self.view.seat], self.reading
            if outcome and (outcome.hand.count, outcome.hand.valid) != (
                own.hand.count,
                own.hand.valid,
            ):
                is_shown = is_as_grouped(outcome, self.view.rules)
                return outcome.hand.grouping if is_shown else own.final.groups
        return self.groups

    def hand_layout(self, table: TableLayout) -> HandLayout:
        return hand_layout(table, list(map(len, self.shown_groups)), self.spaced_for)

    @property
    def win(self) -> Reading | None:
        """The groups that the Declare button would win with, if it is to be gold."""
        gold = self.help.gold_declare
        if not self.awaits(Phase.DISCARD) or gold == "never":
            return None
        return self.reading.winning if gold == "cards" or self._is_win_laid else None

    @property
    def _is_win_laid(self) -> bool:
        """Whether the groups win, and any spare card that spoils one is apart or chosen."""
        hand = self.reading
        if not hand.spare_cards:
            return False
        return len(hand.loose) <= 1 or self.chosen == (self.spare_card_of(hand),)

    def spare_card_of(self, win: Reading) -> Card:
        """The card that Declare would put face down: the raised one, if that wins."""
        is_chosen = len(self.chosen) == 1 and self.chosen[0] in win.spare_cards
        return self.chosen[0] if is_chosen else win.spare_cards[0]

    @property
    def overlooked_win(self) -> Reading | None:
        """Groups that win, if the player's own do not and they are to be told."""
        is_due = self.help.points_out and self.awaits(Phase.DISCARD)
        return self.reading.winning if is_due and not self.reading.spare_cards else None

    @property
    def overlooked_pure_sequence(self) -> Cards:
        """A pure sequence that the player holds on their turn, if they have laid none."""
        is_due = self.help.points_out and (self.awaits(Phase.DRAW) or self.awaits(Phase.DISCARD))
        if not is_due or (hand := self.reading).pure_sequences or self.overlooked_win:
            return ()
        if hand.needs is Lack.PURE_SEQUENCE:
            return ()
        return with_nearest_twins(hand.best.pure_sequences[0], self.groups)

    @property
    def suggestion(self) -> Suggestion | None:
        """The groups that the words on the table rest on, where the player has not made them."""
        hand, spoken_of = self.reading, list[Cards]([self.overlooked_pure_sequence])
        if (win := self.overlooked_win) and not self.advice:
            return Suggestion(unlaid(win.finished, hand) or win.finished, win.groups)
        if self.advice:
            spoken_of = [*groups_behind(self.advice.hint)]
        elif self.outs and not (self.overlooked_pure_sequence or self.outs.plan.sequence_given_up):
            spoken_of = [*self.outs.plan.groups_counted_on]
        takes = self.advice is not None and self.advice.move == Draw(Pile.OPEN)
        return _suggestion_for(hand, tuple(spoken_of), self.view.open_pile[-1] if takes else None)

    @property
    def shows_outs(self) -> bool:
        """Whether Cards I need is up. It makes way for a hint, which may have another plan."""
        return self.outs is not None and not self.advice

    @property
    def groups_for_new_card(self) -> Grouping:
        """The groups that light up for the card just drawn, until it is moved or a hint is up."""
        card, hand = self.view.drawn, self.reading
        is_due = self.is_tidy and self.help.group_labels and not self.options.is_exercise
        if not (is_due and card and card in hand.loose) or {*self.chosen} - {card} or self.advice:
            return ()
        return hand.groups_that_take(card) if card in self.groups[-1] else ()

    def without_rivals_moves(self) -> "TableState":
        """A state that stays the same while the rivals play, for drawings that ignore them."""
        view = self.view
        if self.my_turn or view.phase not in IN_PLAY:
            return self
        waiting = replace(
            view,
            phase=Phase.DRAW,
            turn=(view.seat + 1) % len(view.statuses),
            turns=0,
            open_pile=(),
            closed_count=0,
            events=tuple(event for event in view.events if event.seat == view.seat),
        )
        return replace(self, view=waiting, mover=None, effects=TimedEffects())

    def declaration(self, card: Card) -> Declare:
        return declaration_of(self.reading, card)

    def objection(self, move: Move) -> str:
        """Return the sentence that says why a move is refused, or "" if it is allowed."""
        reason = refusal(self.view, move)
        return self.options.why_no_moves or (refusal_text(reason) if reason else "")


def declaration_of(hand: Reading, card: Card) -> Declare:
    return Declare(card, removed(hand.groups, card) if hand.rules.judged_as_grouped else ())
