"""What the other players' moves say about their hands."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.clues import WatchedRival, card_clues, rival_clues
from game.analysis.beliefs.memory import SeenCards
from game.analysis.exact.faces import ALL_FACES, Array, face_counts
from game.analysis.network import Model, as_chances, predict
from game.engine.cards import Wild
from game.engine.legality import is_dead_once_thrown
from game.engine.rules import MAX_POINTS, Rules
from game.engine.view import Status, View


class CardReading(NamedTuple):
    """The outputs of the `card` network: chances, for each rival and each face."""

    holds: Array
    """The chance that a given unseen copy of the face is in the rival's hand."""
    throws: Array
    """The chance that the face is the rival's next discard, against a few random other faces."""
    finishes: Array
    """The chance that the face would complete the rival's hand."""
    advances: Array
    """The share of the others' winning chances that the rival gains by a face that does not win."""


class RivalReading(NamedTuple):
    """The `rival` network's outputs for each rival. Each assumes that the deal lasts that long."""

    declares: Array
    """The chance that the rival declares on their next turn."""
    declares_soon: Array
    """Here and below, "soon" allows two more turns after that one, and "later" five."""
    declares_later: Array
    drops: Array
    """The chance that the rival drops on their next turn."""
    points: Array
    """The points that the rival would pay now, as a share of MAX_POINTS."""
    points_soon: Array


class TableBeliefs(NamedTuple):
    """What a seat believes about the deck and its rivals. Every field has an entry per view."""

    draw_chances: Array
    """The chance of each face on a draw from the closed deck."""
    offer_chances: Array
    """The chance of each face being the open card at this seat's next turn."""
    finishes: Array
    """The chance that each face, if discarded, would complete the next player's hand."""
    advances: Array
    threat: Array
    """The chance that someone declares before this seat's next turn."""
    threat_soon: Array
    threat_later: Array
    drops: Array
    """The share of the rivals that will drop on their next turn."""
    rival_points: Array
    """What a rival is expected to pay if this seat declares now, on average."""
    rival_points_soon: Array


def table_beliefs(
    views: Sequence[View], memories: Sequence[SeenCards], model: Model
) -> TableBeliefs:
    tables = [
        [WatchedRival(view, memory, seat) for seat in rivals_of(view)]
        for view, memory in zip(views, memories, strict=True)
    ]
    watched = [rival for table in tables for rival in table]
    clues = rival_clues(watched)
    rivals = RivalReading(*as_chances(predict(model.rival, clues)).T)
    # A rival who has not yet seen the closed joker cannot hold a pure sequence.
    no_pure = np.array([view.has_yet_to_see(seat) for view, _, seat in watched])
    rivals = rivals._replace(
        declares=np.where(no_pure, 0, rivals.declares), points=np.where(no_pure, 1, rivals.points)
    )
    card_chances = as_chances(predict(model.card, card_clues(watched, clues)))
    cards = CardReading(*card_chances.transpose(2, 0, 1))
    counts = np.array([len(table) for table in tables])
    previous_players = counts.cumsum() - 1
    next_players = previous_players + 1 - counts

    def by_anyone(chances: Array) -> Array:
        return 1 - np.multiply.reduceat(1 - chances, next_players)

    def mean(values: Array) -> Array:
        means: Array = np.add.reduceat(values, next_players) / counts
        return means

    unseen = np.array([memory.unseen for memory in memories])
    can_be_taken = np.array([_can_be_taken(view.open_wild, view.rules) for view in views])
    thrown = cards.throws[previous_players].clip(0.002, 0.9)
    offers = thrown / (1 - thrown) * np.maximum(np.minimum(unseen, 1), 1e-6)
    return TableBeliefs(
        draw_chances=_draw_chances(memories, unseen, np.add.reduceat(cards.holds, next_players)),
        offer_chances=_normalise_rows(offers) * can_be_taken,
        finishes=cards.finishes[next_players] * can_be_taken,
        advances=cards.advances[next_players] * can_be_taken,
        threat=by_anyone(rivals.declares),
        threat_soon=by_anyone(rivals.declares_soon),
        threat_later=by_anyone(rivals.declares_later),
        drops=mean(rivals.drops),
        rival_points=mean(rivals.points) * MAX_POINTS,
        rival_points_soon=mean(rivals.points_soon) * MAX_POINTS,
    )


def _draw_chances(memories: Sequence[SeenCards], unseen: Array, held: Array) -> Array:
    in_deck = unseen * np.maximum(1 - held, 0.03)
    for index, memory in enumerate(memories):
        if memory.recycled is not None:
            in_deck[index] = memory.recycled + 0.02 * in_deck[index]
    return _normalise_rows(in_deck)


def _normalise_rows(weights: Array) -> Array:
    shares: Array = weights / weights.sum(axis=1, keepdims=True)
    return shares


@lru_cache(maxsize=32)
def _can_be_taken(wild: Wild, rules: Rules) -> Array:
    dead = face_counts(face for face in ALL_FACES if is_dead_once_thrown(face, wild, rules))
    return ~dead.astype(bool)


def rivals_of(view: View) -> list[int]:
    """The other seats still playing the deal, in turn order from the next player."""
    seats = len(view.statuses)
    others = [(view.seat + step) % seats for step in range(1, seats)]
    return [seat for seat in others if view.statuses[seat] is Status.PLAYING]
