"""A bot that sees the ranked moves through its own habits. With no habits it plays the top one."""

from collections import Counter
from itertools import combinations_with_replacement
from math import exp, inf
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.analysis.beliefs.rivals import rivals_of
from game.analysis.value.decision import Decision, KeptHand, decision_for, faces_in_reach
from game.analysis.value.ranking import ranked_from
from game.analysis.windows import RUNS
from game.bots.bot import BaseBot, Thought
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.cards import Card, Cards, Wild
from game.engine.rules import Format
from game.engine.view import Did, Event, View, has_drawn

CLOSE_CALL = 2.0
"""The lead in points at which a bot hesitates about a third as much as over a tie."""
PATIENT_TURNS, FADING_TURNS, LEAST_HABIT = 12, 8, 0.1
"""In a long deal a bot's habits fade, so that two stubborn beginners still finish it."""


class Temperament(Struct, frozen=True, kw_only=True):
    """Leanings are in points, added to the true estimate of a move."""

    memory: int | None = None
    """How many of the latest draws and discards it remembers; None for all."""
    set_love: float = 0
    """For each card held with another suit of its rank."""
    high_card_love: float = 0
    """For each point of face value held."""
    stubbornness: float = 0
    """For keeping the hand as it was, rather than changing plan for a new card."""
    win_love: float = 0
    """For winning a deal of Points, which is a whole game."""
    open_love: float = 0
    drop_love: float = 0
    """Before the first draw."""
    later_drop_love: float = 0
    company_love: float = 0
    """For staying in, for each rival beyond the first."""
    plays_fair_hands: bool = False
    """Whether it always stays in with a pure sequence and either another or a joker."""
    wariness: float = 1
    """How much it minds what a discard gives the next player; 1 is the true cost."""


class HabitBot(BaseBot):
    def __init__(self, temperament: Temperament) -> None:
        self.temperament = temperament

    def play(self, view: View, rng: Random) -> Thought:
        remembered = self.remembered(view)
        return self.weigh(view, decision_for(remembered, self.win_bonus(view)))

    def remembered(self, view: View) -> View:
        return _as_remembered(view, self.temperament.memory)

    def win_bonus(self, view: View) -> float:
        return self.temperament.win_love * (view.format is Format.POINTS)

    def weigh(self, view: View, seen: Decision) -> Thought:
        """Choose, given the analysis of the view as it is remembered."""
        ranked = ranked_from(view, self._as_felt(view, seen))
        for entry in ranked:
            if entry.hand.distance == 0 and isinstance(entry.move, Declare | Draw):
                return Thought(entry.move)
        scored = [
            (entry.value + self._leaning(view, entry.move), entry.move)
            for entry in ranked
            if not _goes_round(view, entry.move, entry.hand)
        ]
        scored.sort(key=lambda choice: -choice[0])
        lead = scored[0][0] - scored[1][0] if len(scored) > 1 else inf
        return Thought(scored[0][1], exp(-lead / CLOSE_CALL))

    def _as_felt(self, view: View, seen: Decision) -> Decision:
        """With each hand's value moved by how much more it appeals than the present."""
        habits = self.temperament
        if habits.wariness == 1 and not (
            habits.set_love or habits.high_card_love or habits.stubbornness
        ):
            return seen
        appeals = self._appeals(faces_in_reach(view), seen.present.thrown, view.wild)
        overdue = max(view.turns / (len(rivals_of(view)) + 1) - PATIENT_TURNS, 0)
        pull = max(1 - overdue / FADING_TURNS, LEAST_HABIT)
        # Where a thrown joker is dead it gives nothing away, which must not make it tempting.
        worst_gift = max(option.gift for option in seen.options)
        options = tuple(
            replace(
                option,
                value=option.value + pull * (appeals[option.thrown] - appeals[seen.present.thrown]),
                gift=habits.wariness
                * (worst_gift if option.thrown.is_joker(view.wild) else option.gift),
            )
            for option in seen.options
        )
        return replace(seen, options=options)

    def _appeals(self, faces: Cards, newest: Card, wild: Wild) -> dict[Card, float]:
        """By the face thrown. Even a beginner is no keener to part with a joker than any card."""
        habits = self.temperament
        points = {face: face.points(wild) for face in faces}
        ranks = [face.rank for face in points if points[face]]
        appeals = {face: -habits.high_card_love * paid for face, paid in points.items()}
        for face, paid in points.items() if habits.set_love else ():
            if paid and faces.count(face) == 1:
                mates = ranks.count(face.rank) - 1
                appeals[face] -= habits.set_love * (2 if mates == 1 else bool(mates))
        appeals[newest] += habits.stubbornness
        least = min(appeals.values())
        return {face: appeals[face] if paid else least for face, paid in points.items()}

    def _leaning(self, view: View, move: Move) -> float:
        if isinstance(move, Draw):
            return self.temperament.open_love * (move.pile is Pile.OPEN)
        return self._drop_leaning(view) if isinstance(move, Drop) else 0

    def _drop_leaning(self, view: View) -> float:
        habits = self.temperament
        company = habits.company_love * (len(rivals_of(view)) - 1)
        if view.drop_puts_out:
            return -inf
        if has_drawn(view.events, view.seat):
            return habits.later_drop_love - company
        if habits.plays_fair_hands and is_fair(view.hand, view.wild):
            return -inf
        return habits.drop_love - company


def is_fair(hand: Cards, wild: Wild) -> bool:
    """Whether it holds three cards in a row, and either three more or a joker."""
    held = Counter(card.face for card in hand)
    runs = [run for run in RUNS[3] if all(face in held for face in run)]
    if runs and any(face.is_joker(wild) for face in held):
        return True
    return any(
        Counter(one + other) <= held for one, other in combinations_with_replacement(runs, 2)
    )


def _as_remembered(view: View, memory: int | None) -> View:
    if memory is None:
        return view
    old = max(len(view.events) - memory, 0)
    recent = view.events[old:]
    events = (*(Event(event.seat, event.did) for event in view.events[:old]), *recent)
    in_mind = {event.card for event in recent} | set(view.open_pile[-1:])
    pile = tuple(card for card in view.open_pile if card in in_mind)
    return replace(view, events=events, open_pile=pile)


def _goes_round(view: View, move: Move, left: KeptHand) -> bool:
    """Whether a move could keep one card circling through the open pile."""
    if isinstance(move, Draw) and move.pile is Pile.OPEN:
        offered = view.open_pile[-1]
        return left.thrown == offered.face or Event(view.seat, Did.TOOK, offered) in view.events
    return isinstance(move, Discard) and move.card == view.just_taken
