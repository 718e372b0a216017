"""What the other players' moves say about their hands."""

from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.memory import Memory, Trail
from game.analysis.exact.faces import Array, face_counts, face_points, joker_faces, unpacked
from game.analysis.exact.windows import RUNS, SETS, SLOTS, slot
from game.analysis.network import Model, predict
from game.engine.cards import ACE, HAND_SIZE, KING
from game.engine.rules import MAX_POINTS
from game.engine.view import Status, View

LATE = 12
"""Past this many turns each, a deal looks much the same from one turn to the next."""

_RANKS = np.arange(SLOTS) % 16
_TRIPLES = np.array([[slot(face) for face in faces] for faces in (*RUNS[3], *SETS[3])])
_IS_RUN = np.arange(len(_TRIPLES)) < len(RUNS[3])


def _related(triples: Array, places: list[tuple[int, int]]) -> Array:
    matrix = np.zeros((SLOTS, SLOTS))
    for one, other in places:
        matrix[triples[:, one], triples[:, other]] = matrix[triples[:, other], triples[:, one]] = 1
    return matrix


_RELATIONS = np.array(
    [
        np.eye(SLOTS),
        _related(_TRIPLES[_IS_RUN], [(0, 1), (1, 2)]),
        _related(_TRIPLES[_IS_RUN], [(0, 2)]),
        _related(_TRIPLES[~_IS_RUN], [(0, 1), (1, 2), (0, 2)]),
    ]
)
"""The same face, its neighbours, the faces two away, and the others of its rank."""
_COMPLETED = _TRIPLES.T.ravel()
_PARTNERS = np.roll(_TRIPLES, 1, axis=1).T.ravel(), np.roll(_TRIPLES, 2, axis=1).T.ravel()
_COMPLETES = np.array(
    [np.eye(SLOTS)[_COMPLETED] * np.tile(kind, 3)[:, None] for kind in (_IS_RUN, ~_IS_RUN)]
)
_PLACES = np.array([_RANKS == ACE, _RANKS == KING, _RANKS == 2, abs(_RANKS - 7) / 6])


class Reading(NamedTuple):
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


def read_table(view: View, memory: Memory, model: Model) -> Reading:
    rivals = rivals_of(view)
    clues = [clues_about(view, memory, seat) for seat in rivals]
    cards = np.array([predict(model.card, of_cards) for _, of_cards in clues])
    declares, points = predict(model.rival, np.array([of_rival for of_rival, _ in clues])).T

    in_deck = memory.unseen * np.maximum(1 - cards[..., 0].clip(0, 1).sum(axis=0), 0.03)
    if memory.recycled is not None:
        in_deck = memory.recycled + 0.02 * in_deck
    thrown = cards[-1, :, 2].clip(0.005, 0.8)
    offers = thrown / (1 - thrown) * np.maximum(np.minimum(memory.unseen, 1), 1e-6)
    offers /= offers.sum()
    gifts = np.maximum(cards[0, :, 1], 0)
    if view.rules.discarded_joker_is_dead:
        gifts, offers = (each * (face_points(view.wild) > 0) for each in (gifts, offers))
    threat = 1 - np.prod(1 - declares.clip(0.002, 0.9))
    rival_points = points.clip(2, MAX_POINTS).mean()
    draws = in_deck / in_deck.sum()
    return Reading(rivals, draws, offers, gifts, float(threat), float(rival_points))


def rivals_of(view: View) -> list[int]:
    seats = len(view.statuses)
    others = [(view.seat + step) % seats for step in range(1, seats)]
    return [seat for seat in others if view.statuses[seat] is Status.PLAYING]


def clues_about(view: View, memory: Memory, seat: int) -> tuple[Array, Array]:
    """The inputs of the `rival` network, and those of the `card` network for each face."""
    trail = memory.trails[seat]
    jokers = unpacked(joker_faces(view.wild))
    of_rival = _rival_clues(view, trail, memory.unseen, jokers)

    lists = (trail.holds, trail.thrown, trail.thrown[-2:], trail.passed, trail.passed[-2:])
    counts = np.array([*map(face_counts, lists), memory.unseen / view.rules.decks]) * (1 - jokers)
    holds, unseen = counts[0], counts[-1]
    first, second = _PARTNERS
    pairs = [
        unseen[first] * unseen[second],
        holds[first] * unseen[second] + unseen[first] * holds[second],
        holds[first] * holds[second],
    ]
    of_cards = (
        (counts @ _RELATIONS).reshape(-1, SLOTS),
        (np.array(pairs) @ _COMPLETES).reshape(-1, SLOTS),
        _PLACES,
        [jokers, face_points(view.wild) / 10],
        np.repeat(of_rival[:4, None], SLOTS, axis=1),
    )
    return of_rival, np.concatenate(of_cards).T


def _rival_clues(view: View, trail: Trail, unseen: Array, jokers: Array) -> Array:
    turns, wild = min(trail.turns, LATE), view.wild
    hidden_share = max(HAND_SIZE - len(trail.holds), 0) / max(int(unseen.sum()), HAND_SIZE)
    last_thrown = [face.points(wild) for face in trail.thrown[:-4:-1]] + [8, 8, 8]
    return np.array(
        [
            turns,
            min(len(trail.pickups), 6),
            hidden_share,
            1 / (1 + turns),
            hidden_share * (unseen @ jokers),
            min(len(trail.holds), 6),
            sum(face.is_joker(wild) for face in trail.holds),
            any(face.is_joker(wild) for face in trail.thrown),
            trail.turns in trail.pickups,
            trail.turns - 1 in trail.pickups,
            *last_thrown[:3],
            view.rules.sets_need_two_sequences,
            view.rules.wild_in_pure,
            view.rules.jokers_per_deck,
        ],
        np.float64,
    )
