"""A bot that sees the ranked moves through its own habits. With no habits it plays the top one."""

from collections import Counter
from math import exp, inf
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.analysis.value.decision import Decision, KeptHand, decision_for
from game.analysis.value.ranking import ranked_from
from game.analysis.value.stakes import collected_share
from game.bots.bot import BaseBot, Thought
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.cards import Card, Cards, without
from game.engine.view import Did, Event, Phase, View

CLOSE_CALL = 2.0
"""The lead in points at which a bot hesitates about a third as much as over a tie."""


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
    """For winning the deal."""
    open_love: float = 0
    drop_love: float = 0
    wariness: float = 1
    """How much it minds what a discard gives the next player; 1 is the true cost."""


class HabitBot(BaseBot):
    def __init__(self, temperament: Temperament) -> None:
        self.temperament = temperament

    def play(self, view: View, rng: Random) -> Thought:
        remembered = _as_remembered(view, self.temperament.memory)
        seen = self._as_felt(
            view, decision_for(remembered, self.temperament.win_love * collected_share(view))
        )
        ranked = ranked_from(remembered, seen)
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
        cards = view.hand if view.drawn else (*view.hand, view.open_pile[-1])
        faces = tuple(card.face for card in cards)
        appeals = self._appeals(faces, seen.present.thrown, view.wild)
        options = tuple(
            replace(
                option,
                value=option.value + appeals[option.thrown] - appeals[seen.present.thrown],
                gift=option.gift * self.temperament.wariness,
            )
            for option in seen.options
        )
        return replace(seen, options=options)

    def _appeals(self, faces: Cards, newest: Card, wild: int) -> dict[Card, float]:
        """By the face thrown. Even a beginner is no keener to part with a joker than any card."""
        appeals = {face: self._appeal(faces, face, wild) for face in faces}
        appeals[newest] += self.temperament.stubbornness
        return appeals | {face: min(appeals.values()) for face in faces if face.is_joker(wild)}

    def _appeal(self, faces: Cards, thrown: Card, wild: int) -> float:
        habits = self.temperament
        appeal = -habits.high_card_love * thrown.points(wild)
        if habits.set_love:
            kept = {face for face in without(faces, thrown) if not face.is_joker(wild)}
            suits = Counter(face.rank for face in kept)
            appeal += habits.set_love * sum(count for count in suits.values() if count > 1)
        return appeal

    def _leaning(self, view: View, move: Move) -> float:
        if move == Draw(Pile.OPEN):
            return self.temperament.open_love
        if isinstance(move, Drop):
            return -inf if view.drop_puts_out else self.temperament.drop_love
        return 0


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
    if move == Draw(Pile.OPEN):
        offered = view.open_pile[-1]
        return left.thrown == offered.face or Event(view.seat, Did.TOOK, offered) in view.events
    just_took = view.phase is Phase.DISCARD and view.events[-1].did is Did.TOOK
    return just_took and move == Discard(view.hand[-1])
