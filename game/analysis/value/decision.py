"""Each hand that a seat can keep on its turn, and what it is worth in expected points."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.analysis.beliefs.closed_joker import possible_views
from game.analysis.beliefs.memory import SeenCards, cards_seen_by
from game.analysis.beliefs.rivals import TableBeliefs, rivals_of, table_beliefs
from game.analysis.exact.faces import Array
from game.analysis.inputs import Inputs
from game.analysis.network import Model, trained_model
from game.analysis.value.discard_facts import DiscardFacts, FactSource, discard_facts
from game.analysis.value.endings import (
    WINS,
    ExpectedEndings,
    expected_endings,
    hand_inputs,
    losing_ending,
    mix_endings,
    winning_ending,
)
from game.analysis.value.stakes import stakes_of
from game.engine.cards import Card, Cards
from game.engine.moves import wins_without
from game.engine.rules import MAX_POINTS
from game.engine.view import View

POINTS_KEPT_PER_TURN = 0.8
"""Roughly the share of their points that rivals still hold after one more turn."""


class KeptHand(Struct, frozen=True):
    """The thirteen cards that are left without `thrown`."""

    thrown: Card
    """The discard, as a face: a rank and suit, from whichever deck."""
    distance: int
    """How many cards must be swapped to make the hand valid."""
    points: int
    value: float
    """The expected points of keeping this hand and playing on. It leaves out `gift`."""
    gift: float
    """The expected cost to this seat, in points, of the discard helping the next player."""


class Decision(Struct, frozen=True):
    options: tuple[KeptHand, ...]
    """The hand left by each discard. Before the draw, they assume that the open card is taken."""
    present: KeptHand
    """The hand as it was before the draw."""
    closed: float
    """The value of drawing from the closed deck to the present hand."""
    declaring: float
    next_player: int

    def value_of(self, option: KeptHand) -> float:
        """The option's expected points, or those of declaring if its hand is valid."""
        return option.value if option.distance else self.declaring


class HandAnalyses(NamedTuple):
    """All that is worked out before the score is considered, with an entry for each view.

    The game asks about one view at a time. Training asks about many, which is far quicker.
    """

    views: Sequence[View]
    memories: list[SeenCards]
    beliefs: TableBeliefs
    hands: DiscardFacts
    inputs: Inputs
    endings: ExpectedEndings


def decision_for(
    view: View, win_bonus: float = 0, facts_of: FactSource = discard_facts
) -> Decision:
    """Value every option of the seat to move, before its draw or its discard.

    `win_bonus` is what winning a deal is worth to this player beyond the points. It tilts the
    choice between ways of playing on, and leaves the choice between playing and dropping alone.
    """
    possible = possible_views(view) if view.turned is None else {}
    analyses = analyse_hands([view, *possible], trained_model(), facts_of)
    known, *others = decisions_from(analyses, [win_bonus] * len(analyses.views))
    return _mean_over_wilds(view, known, others, [*possible.values()]) if others else known


def _mean_over_wilds(
    view: View, known: Decision, possible: list[Decision], odds: list[int]
) -> Decision:
    """`known` with its values replaced by their weighted means over the possible wild ranks."""

    def mean(values: Iterable[float]) -> float:
        return round(fmean(values, odds), 3)

    cards = fourteen_faces(view)
    options = tuple(
        replace(
            option,
            distance=option.distance
            or int(not wins_without(cards, option.thrown, None, view.rules)),
            value=mean(each.value for each in alike),
            gift=mean(each.gift for each in alike),
        )
        for option, *alike in zip(known.options, *(each.options for each in possible), strict=True)
    )
    return replace(
        known,
        options=options,
        present=options[known.options.index(known.present)],
        closed=mean(each.closed for each in possible),
        declaring=mean(each.declaring for each in possible),
    )


def fourteen_faces(view: View) -> Cards:
    """The sorted faces of the seat's fourteen cards, or of its thirteen and the open card."""
    cards = view.hand if view.drawn else (*view.hand, view.open_pile[-1])
    return tuple(sorted(card.face for card in cards))


def newest_face(view: View) -> Card:
    return (view.drawn or view.open_pile[-1]).face


def analyse_hands(views: Sequence[View], model: Model, facts_of: FactSource) -> HandAnalyses:
    memories = [*map(cards_seen_by, views)]
    beliefs = table_beliefs(views, memories, model)
    facts = [
        facts_of(fourteen_faces(view), view.wild, view.rules, rates)
        for view, rates in zip(views, beliefs.draw_chances + beliefs.offer_chances, strict=True)
    ]
    hands = DiscardFacts(*map(np.array, zip(*facts, strict=True)))
    inputs = hand_inputs(views, memories, beliefs, hands)
    endings = expected_endings(inputs, beliefs, hands, model.hand)
    return HandAnalyses(views, memories, beliefs, hands, inputs, endings)


def decisions_from(analyses: HandAnalyses, win_bonuses: Sequence[float]) -> list[Decision]:
    views, _, beliefs, hands, _, endings = analyses
    stakes = [*map(stakes_of, views)]
    indices = np.arange(len(views))
    all_faces = [*map(fourteen_faces, views)]
    rows = [faces.index(newest_face(view)) for view, faces in zip(views, all_faces, strict=True)]
    weights = np.array([stake.weights for stake in stakes])[:, None]
    weights[:, 0, WINS] += win_bonuses
    drawing = endings.drawing[indices, rows]
    usual_bonus = (win_bonuses * drawing[:, WINS])[:, None]

    points, threat = np.minimum(hands.counts, MAX_POINTS), beliefs.threat[:, None]
    lost, won = losing_ending(points), winning_ending(beliefs.rival_points[:, None])
    won_next_turn = winning_ending(POINTS_KEPT_PER_TURN * beliefs.rival_points[:, None])
    delayed_win = mix_endings(threat, lost, won_next_turn)
    kept = np.where(hands.distances[..., None] == 0, delayed_win, endings.kept)
    # The weights only approximate the cost of losing at once, so the exact cost replaces that part.
    costs = np.take_along_axis(np.array([stake.costs for stake in stakes]), points, axis=1)
    values = np.vecdot(kept, weights) - threat * (costs + np.vecdot(lost, weights))
    gifts = _costs_of_helping_rivals(analyses, kept, weights, values, costs)
    values = (values - usual_bonus).round(3)
    # A drawn card can be discarded at once, so drawing is never worse than keeping the hand.
    closed = np.vecdot(drawing[:, None], weights) - usual_bonus
    closed = np.maximum(closed[:, 0], values[indices, rows] + 0.01).round(3)
    declaring = (np.vecdot(won, weights) - usual_bonus)[:, 0].round(3)

    columns = [column.tolist() for column in (hands.distances, points, values, gifts)]
    decisions = []
    for index, (view, faces, *fields) in enumerate(zip(views, all_faces, *columns, strict=True)):
        options = dict(zip(faces, map(KeptHand, faces, *fields), strict=True))
        present, next_player = options[newest_face(view)], rivals_of(view)[0]
        move_values = float(closed[index]), float(declaring[index])
        decisions.append(Decision(tuple(options.values()), present, *move_values, next_player))
    return decisions


def _costs_of_helping_rivals(
    analyses: HandAnalyses, kept: Array, weights: Array, values: Array, costs: Array
) -> Array:
    """What each discard is expected to cost this seat's best hand by helping the next player."""
    best = np.arange(len(values)), values.argmax(axis=1)
    wins = kept[best][:, WINS].clip(0, 0.9)
    won = np.vecdot(winning_ending(analyses.beliefs.rival_points_soon), weights[:, 0])
    losing_now = values[best] + costs[best]
    losing_later = wins * (won - values[best]) / (1 - wins)
    gifts = analyses.beliefs.finishes * losing_now[:, None]
    gifts += analyses.beliefs.advances * losing_later[:, None]
    return np.take_along_axis(gifts, analyses.hands.slots, axis=1).clip(0).round(3)
