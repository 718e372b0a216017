"""A bot whose habits bias the values of the ranked moves. With no habits it plays the best move."""

from itertools import combinations
from math import exp, inf
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.analysis.beliefs.rivals import rivals_of
from game.analysis.value.decision import Decision, KeptHand, decision_for, fourteen_faces
from game.analysis.value.ranking import ranked_moves_from
from game.bots.bot import BaseBot, BotMove
from game.bots.common_sense import CommonSense
from game.bots.layouts import start_a_run
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.cards import ACE, FACES, HIGH_ACE, JACK, Card, Cards, Wild
from game.engine.groups import SMALLEST_GROUP, Kind, kind_of
from game.engine.rules import CLASSIC, Format
from game.engine.view import Did, Event, View, has_drawn

KINGS_AND_QUEENS = frozenset(face for face in FACES if face.rank > JACK)
MIDDLE_RANK = 6.6
"""Cards near this rank join the most sequences. It is not whole, so that no two ranks tie."""
TAKE = Draw(Pile.OPEN)
HESITATION_SCALE = 2.0
"""When its best move leads by this many points, a bot hesitates a third as much as over a tie."""
FULL_HABIT_TURNS, FADING_TURNS, LEAST_HABIT_STRENGTH = 12, 8, 0.01
"""In a long deal a bot's habits fade, so that two stubborn beginners still finish it."""


class Temperament(Struct, frozen=True, kw_only=True):
    """A bot's habits. Each `_love` field is a bonus in points, added to a move's true value."""

    memory: int | None = None
    """How many of the latest draws and discards the bot remembers, or None for all of them."""
    set_love: float = 0
    """The bonus for each card held together with another suit of the same rank."""
    run_love: float = 0
    """The bonus for each card held within two ranks of another of its suit."""
    high_card_love: float = 0
    """The bonus for each point of card value kept in the hand."""
    edge_love: float = 0
    """The bonus for each rank that a kept card lies from the middle, with an ace high."""
    king_and_queen_love: float = 0
    """The bonus for each king or queen kept in the hand."""
    stubbornness: float = 0
    """The bonus for discarding the new card and so keeping the hand as it was."""
    win_love: float = 0
    """The bonus for winning a deal in the Points format, where one deal is a whole game."""
    open_love: float = 0
    drop_love: float = 0
    """The bonus for dropping before the first draw."""
    later_drop_love: float = 0
    company_love: float = 0
    """The bonus for not dropping, counted once for each rival beyond the first."""
    plays_fair_hands: bool = False
    """Whether the bot never drops a hand dealt with a pure sequence and a second one or a joker."""
    wariness: float = 1
    """The factor on the cost of helping the next player with a discard; 1 is the true cost."""
    has_common_sense: bool = False
    """Whether the bot chooses only among the moves that `CommonSense` allows."""
    takes_what_fits: bool = False
    """Whether the bot takes any open card that finishes or lengthens a group, needed or not."""
    ties_jokers: bool = False
    """Whether the bot stops watching the open pile for a group once a joker has finished it."""

    @property
    def sways_discards(self) -> bool:
        loves = self.set_love, self.high_card_love, self.edge_love, self.king_and_queen_love
        return self.wariness != 1 or any((*loves, self.run_love, self.stubbornness))


class HabitBot(BaseBot):
    def __init__(self, temperament: Temperament) -> None:
        self.temperament = temperament

    def play(self, view: View, rng: Random) -> BotMove:
        decision = decision_for(self.remembered_view(view), self.win_bonus(view))
        return self.choose_from(view, decision)

    def remembered_view(self, view: View) -> View:
        """The view without the cards of the moves that the bot has forgotten."""
        if (memory := self.temperament.memory) is None:
            return view
        old = max(len(view.events) - memory, 0)
        recent = view.events[old:]
        events = (*(Event(event.seat, event.did) for event in view.events[:old]), *recent)
        remembered_cards = {event.card for event in recent} | set(view.open_pile[-1:])
        pile = tuple(card for card in view.open_pile if card in remembered_cards)
        return replace(view, events=events, open_pile=pile)

    def win_bonus(self, view: View) -> float:
        return self.temperament.win_love * (view.format is Format.POINTS)

    def choose_from(self, view: View, decision: Decision) -> BotMove:
        """Choose a move, given the analysis of the view as the bot remembers it."""
        habits = self.temperament
        sense = CommonSense(view, decision) if habits.has_common_sense else None
        if sense:
            treasured = KINGS_AND_QUEENS if habits.king_and_queen_love else ()
            decision = replace(decision, options=sense.discards(treasured))
        ranked = ranked_moves_from(view, self._apply_habits(view, decision, sense))
        for entry in ranked:
            if entry.hand.distance == 0 and isinstance(entry.move, Declare | Draw):
                return BotMove(entry.move)
        values = {
            entry.move: entry.value + self._move_bias(view, entry.move)
            for entry in ranked
            if not _could_cycle(view, entry.move, entry.hand)
        }
        if sense and TAKE in values:
            if sense.must_take(habits.takes_what_fits, habits.ties_jokers):
                # No dislike of the open pile may make the bot drop rather than take this card.
                unbiased = values[TAKE] - min(habits.open_love, 0)
                values[TAKE] = max(unbiased, values.pop(Draw(Pile.CLOSED), -inf))
            elif not sense.may_take():
                del values[TAKE]
        best, *others = sorted(values, key=lambda move: -values[move])
        lead = values[best] - values[others[0]] if others else inf
        return BotMove(best, exp(-lead / HESITATION_SCALE))

    def _apply_habits(self, view: View, decision: Decision, sense: CommonSense | None) -> Decision:
        """The decision with each discard's value and risk adjusted for the bot's habits."""
        habits = self.temperament
        if not habits.sways_discards:
            return decision
        newest = decision.present.thrown
        # A bot that goes by what fits does not regroup, so a card in a sequence makes no pair.
        settled = sense.before.in_sequences if sense and habits.takes_what_fits else ()
        biases = self._discard_biases(fourteen_faces(view), newest, settled, view.wild)
        extra_turns = max(view.turns / (len(rivals_of(view)) + 1) - FULL_HABIT_TURNS, 0)
        strength = max(1 - extra_turns / FADING_TURNS, LEAST_HABIT_STRENGTH)
        # A discarded joker that cannot be taken helps nobody, but that must not make it tempting.
        worst_gift = max(option.gift for option in decision.options)
        options = tuple(
            replace(
                option,
                value=option.value + strength * (biases[option.thrown] - biases[newest]),
                gift=habits.wariness
                * (worst_gift if option.thrown.is_joker(view.wild) else option.gift),
            )
            for option in decision.options
        )
        return replace(decision, options=options)

    def _discard_biases(
        self, faces: Cards, newest: Card, settled: Cards, wild: Wild
    ) -> dict[Card, float]:
        """How much the bot's habits favour discarding each face. Jokers are favoured least."""
        habits = self.temperament
        points = {face: face.points(wild) for face in faces}
        ranks = [face.rank for face in points if points[face] and face not in settled]
        biases = {
            face: -habits.high_card_love * paid - habits.edge_love * _ranks_from_the_middle(face)
            for face, paid in points.items()
        }
        for face, paid in points.items() if habits.set_love else ():
            if paid and faces.count(face) == 1 and face not in settled:
                mates = ranks.count(face.rank) - 1
                biases[face] -= habits.set_love * (2 if mates == 1 else bool(mates))
        for face in KINGS_AND_QUEENS.intersection(faces):
            biases[face] -= habits.king_and_queen_love
        for face in points if habits.run_love else ():
            biases[face] -= habits.run_love * any(start_a_run(face, other) for other in points)
        biases[newest] += habits.stubbornness
        least = min(biases.values())
        return {face: biases[face] if paid else least for face, paid in points.items()}

    def _move_bias(self, view: View, move: Move) -> float:
        if isinstance(move, Draw):
            return self.temperament.open_love * (move.pile is Pile.OPEN)
        return self._drop_bias(view) if isinstance(move, Drop) else 0

    def _drop_bias(self, view: View) -> float:
        habits = self.temperament
        company = habits.company_love * (len(rivals_of(view)) - 1)
        is_later = has_drawn(view.events, view.seat)
        if view.drop_saves_nothing:
            return -inf
        if not is_later and habits.plays_fair_hands and is_fair_hand(view):
            return -inf
        love = habits.later_drop_love if is_later else habits.drop_love
        if love < 0:  # A dislike of dropping is set for the usual costs, and shrinks with the cost.
            love *= min(view.drop_cost / CLASSIC.drop_cost(view.format, is_later), 1)
        return love - company


def is_fair_hand(view: View) -> bool:
    """Whether the hand has a pure sequence, and either a second one or a joker."""
    trios = combinations(view.hand, SMALLEST_GROUP)
    pure = [{*trio} for trio in trios if kind_of(trio, view.wild, view.rules) is Kind.PURE]
    if pure and any(card.is_joker(view.wild) for card in view.hand):
        return True
    return any(one.isdisjoint(other) for one, other in combinations(pure, 2))


def _ranks_from_the_middle(face: Card) -> float:
    return abs((HIGH_ACE if face.rank == ACE else face.rank) - MIDDLE_RANK)


def _could_cycle(view: View, move: Move, left: KeptHand) -> bool:
    """Whether the move could make the same card go in and out of the open pile for ever."""
    if isinstance(move, Draw) and move.pile is Pile.OPEN:
        offered = view.open_pile[-1]
        return left.thrown == offered.face or Event(view.seat, Did.TOOK, offered) in view.events
    return isinstance(move, Discard) and move.card == view.just_taken
