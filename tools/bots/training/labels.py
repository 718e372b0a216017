"""What the networks should have said in a played deal. Hidden cards are used only as labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.clues import WatchedRival, card_clues, rival_clues
from game.analysis.beliefs.memory import SeenCards
from game.analysis.beliefs.rivals import CardReading, RivalReading, rivals_of
from game.analysis.candidate_groups import face_slot
from game.analysis.exact.faces import Array, face_counts
from game.analysis.value.decision import KeptHand
from game.analysis.value.endings import (
    AFTER_MISS,
    AFTER_OUT,
    ENDING_SIZE,
    MARGIN,
    NEXT_TURN,
    PAID,
    WINS,
    winning_ending,
)
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.deal import Deal
from game.engine.rules import MAX_POINTS
from game.engine.scoring import Ending
from game.engine.view import View
from game.play.simulation.lockstep import BatchedDecision

SOON, LATER = 2, 5
"""How many turns after a rival's next one the "soon" and "later" estimates refer to."""
FACES_LABELLED = 5
UNKNOWN = np.nan
Sample = tuple[Array, int, Array]
"""A hand's inputs, which of its three endings is taught, and that ending."""


class Seen(NamedTuple):
    """A decision, cut down to what the labels need."""

    view: View
    memory: SeenCards
    move: Move
    hand: KeptHand
    """Before the draw, the hand as it stands; after it, the hand that is kept."""
    outs: int
    inputs: Array
    learned: Array
    chosen: Array
    """The estimated ending of the move made."""
    best: Array
    """And of the best way to play on."""
    drawing: Array


@dataclass
class Turn:
    draw: Seen
    discard: Seen | None = None


def seen_in(view: View, analysis: BatchedDecision, move: Move) -> Seen:
    decision, analyses, place = analysis
    slots = analyses.hands.slots[place].tolist()
    kept, drawing, learned = (endings[place] for endings in analyses.endings)
    top = max(decision.options, key=lambda option: decision.value_of(option) - option.gift)
    hand, best = decision.present, kept[slots.index(face_slot(top.thrown))]
    if isinstance(move, Discard | Declare):
        hand = next(option for option in decision.options if option.thrown == move.card.face)
    row = slots.index(face_slot(hand.thrown))
    chosen = kept[row] if view.drawn else drawing[row] if move == Draw(Pile.CLOSED) else best
    if not view.drawn and decision.closed > decision.value_of(top):
        best = drawing[row]
    arrays = analyses.inputs.values[:, place, row], learned[row], chosen, best, drawing[row]
    outs = int(analyses.hands.outs[place, row])
    return Seen(view, analyses.memories[place], move, hand, outs, *map(np.copy, arrays))


def hand_samples(deals: Sequence[tuple[list[Turn], Deal]], trust: float) -> dict[str, Array]:
    samples = [
        sample
        for turns, deal in deals
        for seat in range(len(deal.hands))
        for sample in _endings([turn for turn in turns if turn.draw.view.seat == seat], deal, trust)
    ]
    inputs, heads, endings = zip(*samples, strict=True)
    targets = np.full((len(samples), 3, ENDING_SIZE), UNKNOWN)
    targets[np.arange(len(samples)), heads] = endings
    return {"hand": np.array(inputs), "hand targets": targets.reshape(len(samples), -1)}


def _endings(turns: list[Turn], deal: Deal, trust: float) -> Iterator[Sample]:
    """One seat's samples, last first, by temporal differences.

    A hand should be worth the best that the next decision offered, plus the share `trust` of the
    surprise that came after it. Luck whose chances are known, such as drawing an out, is left out.
    """
    following: tuple[View, Array] | None = None
    for turn in reversed(turns):
        before, after, surprise = turn.draw, turn.discard, np.zeros(ENDING_SIZE)
        if after:
            outcome = _as_from(after.view, *following) if following else _if_left_alone(after, deal)
            if outcome is not None and after.hand.distance:
                yield after.inputs, NEXT_TURN, outcome
                surprise = outcome - after.learned[NEXT_TURN]
            outcome = after.best + trust * surprise
            surprise = outcome - before.chosen
            if before.move == Draw(Pile.CLOSED):
                was_out = before.outs >> face_slot(after.view.hand[-1]) & 1
                head, surprise = AFTER_OUT if was_out else AFTER_MISS, np.zeros(ENDING_SIZE)
                if before.hand.distance > was_out:
                    yield before.inputs, head, outcome
                    surprise = outcome - before.learned[head]
        following = before.view, before.best + trust * surprise


def _as_from(earlier: View, later: View, ending: Array) -> Array:
    """An ending counts what is collected from each rival still in, and some may have left since."""
    then, now = rivals_of(earlier), rivals_of(later)
    forfeits = sum(later.penalty_paid_by(seat) or 0 for seat in then)
    collected = (ending[MARGIN] + ending[PAID]) * len(now) + ending[WINS] * forfeits
    moved = ending.copy()
    moved[MARGIN] = collected / len(then) - ending[PAID]
    return moved


def _if_left_alone(last: Seen, deal: Deal) -> Array | None:
    outcome = deal.outcomes[last.view.seat]
    if outcome and outcome.ending is Ending.LAST_IN:
        return winning_ending(
            np.array(np.mean([deal.points[seat] for seat in rivals_of(last.view)]))
        )
    return None


def reading_samples(deals: Sequence[tuple[list[Turn], Deal]], rng: Random) -> dict[str, Array]:
    """From each turn: one rival, and what that rival went on to do."""
    watched, of_rivals, of_cards, faces = [], [], [], []
    for turns, _ in deals:
        for place, turn in enumerate(turns):
            seen = turn.discard or turn.draw
            seat = rng.choice(rivals_of(seen.view))
            theirs = [later for later in turns[place:] if later.draw.view.seat == seat]
            if theirs:
                watched.append(WatchedRival(seen.view, seen.memory, seat))
                of_rivals.append(_rival_labels(theirs))
                labels = _card_labels(watched[-1], theirs[0], rng)
                faces.append([face for face, _ in labels])
                of_cards += [label for _, label in labels]
    clues, cards = rival_clues(watched), []
    for start in range(0, len(watched), 100):
        some = watched[start : start + 100]
        values = card_clues(some, rival_clues(some)).values
        cards += [values[:, place, faces[start + place]].T for place in range(len(some))]
    return {
        "rival": clues.values.T,
        "rival targets": np.array(of_rivals),
        "card": np.concatenate(cards),
        "card targets": np.array(of_cards),
    }


def _rival_labels(turns: list[Turn]) -> list[float]:
    def declares(ahead: int) -> float:
        if ahead >= len(turns):
            return UNKNOWN
        discard = turns[ahead].discard
        return bool(discard and isinstance(discard.move, Declare))

    def points(ahead: int) -> float:
        return turns[ahead].draw.hand.points / MAX_POINTS if ahead < len(turns) else UNKNOWN

    labels = {
        "declares": declares(0),
        "declares_soon": declares(SOON),
        "declares_later": declares(LATER),
        "drops": isinstance(turns[0].draw.move, Drop),
        "points": points(0),
        "points_soon": points(SOON),
    }
    return [labels[name] for name in RivalReading._fields]


def _card_labels(rival: WatchedRival, turn: Turn, rng: Random) -> list[tuple[int, list[float]]]:
    draw, unseen = turn.draw, rival.memory.unseen
    hidden = face_counts(draw.view.hand) - face_counts(rival.memory.public_moves[rival.seat].holds)
    move = turn.discard.move if turn.discard else None
    wins = draw.drawing[WINS].clip(0, 0.95)
    gain = np.clip((draw.learned[AFTER_OUT, WINS] - wins) / (1 - wins), 0, 1)

    def labelled(face: int, **labels: float) -> tuple[int, list[float]]:
        return face, [labels.get(name, UNKNOWN) for name in CardReading._fields]

    def use_of(face: int) -> dict[str, float]:
        is_out, is_near = draw.outs >> face & 1, draw.hand.distance == 1
        return {"finishes": is_out and is_near, "advances": 0 if is_near else is_out * gain}

    throws = 0 if isinstance(move, Discard) else UNKNOWN
    labels = [
        labelled(face, holds=min(hidden[face] / unseen[face], 1), throws=throws, **use_of(face))
        for face in rng.sample(np.flatnonzero(unseen).tolist(), FACES_LABELLED)
    ]
    # What the watcher could throw is often no longer unseen.
    labels += [
        labelled(face_slot(card), **use_of(face_slot(card)))
        for card in rng.sample(rival.view.hand, 2)
    ]
    return (
        [*labels, labelled(face_slot(move.card), throws=1)] if isinstance(move, Discard) else labels
    )
