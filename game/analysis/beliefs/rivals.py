"""What the other players' moves say about their hands."""

from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.clues import card_clues, rival_clues
from game.analysis.beliefs.memory import Memory
from game.analysis.exact.faces import Array, face_points
from game.analysis.network import Model, predict
from game.engine.rules import MAX_POINTS
from game.engine.view import Status, View


class TableBeliefs(NamedTuple):
    rivals: list[int]
    """The others still in the deal, the next to play first."""
    draw_chances: Array
    """The chance of each face on a draw from the closed deck."""
    offer_chances: Array
    """The chance of each face being the open card at this seat's next turn."""
    gifts: Array
    """The points that throwing each face is expected to be worth to the next player."""
    threat: float
    """The chance that someone declares before this seat's next turn."""
    rival_points: float
    """What a rival is expected to pay if this seat declares now, on average."""


def table_beliefs(view: View, memory: Memory, model: Model) -> TableBeliefs:
    rivals = rivals_of(view)
    of_rivals, of_cards = [], []
    for seat in rivals:
        clues = rival_clues(view, memory, seat)
        of_rivals.append(predict(model.rival, clues))
        of_cards.append(predict(model.card, card_clues(view, memory, seat, clues)))
    declares, points = np.array(of_rivals).T
    holds, wants, throws = np.array(of_cards).transpose(2, 0, 1)

    in_deck = memory.unseen * np.maximum(1 - holds.clip(0, 1).sum(axis=0), 0.03)
    if memory.recycled is not None:
        in_deck = memory.recycled + 0.02 * in_deck
    thrown = throws[-1].clip(0.005, 0.8)
    offers = thrown / (1 - thrown) * np.maximum(np.minimum(memory.unseen, 1), 1e-6)
    offers /= offers.sum()
    gifts = np.maximum(wants[0], 0)
    if view.rules.discarded_joker_is_dead:
        gifts, offers = (each * (face_points(view.wild) > 0) for each in (gifts, offers))
    threat = 1 - np.prod(1 - declares.clip(0.002, 0.9))
    rival_points = points.clip(2, MAX_POINTS).mean()
    draws = in_deck / in_deck.sum()
    return TableBeliefs(rivals, draws, offers, gifts, float(threat), float(rival_points))


def rivals_of(view: View) -> list[int]:
    seats = len(view.statuses)
    others = [(view.seat + step) % seats for step in range(1, seats)]
    return [seat for seat in others if view.statuses[seat] is Status.PLAYING]
