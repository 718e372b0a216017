"""A rival's public moves as inputs for the `rival` and `card` networks."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from game.analysis.beliefs.memory import SeenCards
from game.analysis.beliefs.ratings import TRAINED_RATINGS
from game.analysis.candidate_groups import RUNS, SETS, SLOTS, face_slot
from game.analysis.exact.faces import Array, face_count_rows, face_points, joker_faces, unpack_bits
from game.analysis.inputs import Inputs, crossed_names, inputs_from_rows, join_inputs, named_inputs
from game.engine.cards import ACE, HAND_SIZE, KING
from game.engine.legality import dropping_barred
from game.engine.view import Status, View

MOST_TURNS_COUNTED = 12
"""Past this many turns each, a deal looks much the same from one turn to the next."""
_USUAL_DISCARD = 8
"""The points assumed for a discard that has not been made yet or has been forgotten."""
_SHARED_CLUES = 9
"""How many of a rival's leading inputs to the `rival` network also go to the `card` network."""
_BOT_ONE_HOT = np.eye(len(TRAINED_RATINGS) + 1)[:-1]
"""One-hot columns that identify each built-in bot, and a column of zeros for any other player."""
_BOT_COLUMN = {name: index for index, name in enumerate(sorted(TRAINED_RATINGS))}
_BOT_INPUT_NAMES = tuple(f"is {name}" for name in _BOT_COLUMN)

_RANKS = np.arange(SLOTS) % 16
_TRIPLES = np.array([[face_slot(face) for face in faces] for faces in (*RUNS[3], *SETS[3])])
_IS_RUN = np.arange(len(_TRIPLES)) < len(RUNS[3])


def _relation_matrix(triples: Array, index_pairs: list[tuple[int, int]]) -> Array:
    matrix = np.zeros((SLOTS, SLOTS))
    for one, other in index_pairs:
        matrix[triples[:, one], triples[:, other]] = 1
    return matrix


_BELOW = _relation_matrix(_TRIPLES[_IS_RUN], [(0, 1), (1, 2)])
_TWO_BELOW = _BELOW @ _BELOW
_SAME_RANK = _relation_matrix(_TRIPLES[~_IS_RUN], list(permutations(range(3), 2)))
_RELATIONS = named_inputs(
    {
        "same face": np.eye(SLOTS),
        "below": _BELOW,
        "above": _BELOW.T,
        "two below": _TWO_BELOW,
        "two above": _TWO_BELOW.T,
        "three away": _TWO_BELOW @ _BELOW + (_TWO_BELOW @ _BELOW).T,
        "same rank": _SAME_RANK,
        "next rank": (_BELOW + _BELOW.T) @ _SAME_RANK,
    }
)
# Each group of three is listed once per face in it, with the two partners that face completes.
_COMPLETED = np.eye(SLOTS)[_TRIPLES.T.ravel()]
_PARTNERS = np.roll(_TRIPLES, 1, axis=1).T.ravel(), np.roll(_TRIPLES, 2, axis=1).T.ravel()
_COMPLETES = named_inputs(
    {
        "run partners": _COMPLETED * np.tile(_IS_RUN, 3)[:, None],
        "set partners": _COMPLETED * np.tile(~_IS_RUN, 3)[:, None],
    }
)
_RANK_INPUTS = named_inputs(
    {
        "is an ace": _RANKS == ACE,
        "is a king": _RANKS == KING,
        "is a two": _RANKS == 2,
        "ranks from seven": abs(_RANKS - 7) / 6,
    }
)


class WatchedRival(NamedTuple):
    """A rival's seat, with the view and the memory of the player who is watching them."""

    view: View
    memory: SeenCards
    seat: int


def rival_clues(rivals: Sequence[WatchedRival]) -> Inputs:
    """The inputs of the `rival` network, for each rival."""
    columns = [_BOT_COLUMN.get(view.bot_at(seat) or "", -1) for view, _, seat in rivals]
    identities = Inputs(_BOT_INPUT_NAMES, _BOT_ONE_HOT[:, columns])
    return join_inputs(identities, inputs_from_rows([_move_clues(*rival) for rival in rivals]))


def _move_clues(view: View, memory: SeenCards, seat: int) -> dict[str, float]:
    moves, wild, format = memory.public_moves[seat], view.wild, view.format
    turns = min(moves.turns, MOST_TURNS_COUNTED)
    hidden_share = max(HAND_SIZE - len(moves.holds), 0) / max(memory.unseen_cards, HAND_SIZE)
    thrown = [face.points(wild) for face in moves.thrown]
    last_thrown = thrown[:-4:-1] + [_USUAL_DISCARD] * 3
    after_a_drop = view.scores[seat] + view.rules.drop_cost(format, has_drawn=turns > 0)
    return {
        "turns": turns,
        "pickups": min(len(moves.pickups), 6),
        "share of the unseen cards held": hidden_share,
        "earliness": 1 / (1 + turns),
        "points of the last discard": last_thrown[0],
        "points of the second last discard": last_thrown[1],
        "points of the cheapest discard": min(thrown, default=10),
        "took on the last turn": moves.turns in moves.pickups,
        "hidden jokers expected": hidden_share * memory.unseen_jokers,
        "cards known": min(len(moves.holds), 6),
        "jokers known": sum(face.is_joker(wild) for face in moves.holds),
        "threw a joker": 0 in thrown,
        "took on the turn before": moves.turns - 1 in moves.pickups,
        "points of the third last discard": last_thrown[2],
        "ten-point discards": min(thrown.count(10), MOST_TURNS_COUNTED),
        "may drop": not (dropping_barred(view) or format.puts_out(after_a_drop)),
        "one over the players": 1 / view.statuses.count(Status.PLAYING),
        "in a pool": format.limit > 0,
        "sets need two sequences": view.rules.sets_wait,
        "wild in pure": view.rules.wild_in_pure,
        "jokers per deck": view.rules.jokers_per_deck,
    }


def card_clues(rivals: Sequence[WatchedRival], rival_inputs: Inputs) -> Inputs:
    """The inputs of the `card` network, for each rival and each face by `face_slot`."""
    public_moves = [memory.public_moves[seat] for _, memory, seat in rivals]
    jokers = unpack_bits(np.array([joker_faces(view.wild) for view, _, _ in rivals]))
    points = np.array([face_points(view.wild) for view, _, _ in rivals])
    seen = named_inputs(
        {
            "held": face_count_rows([moves.holds for moves in public_moves]),
            "thrown": face_count_rows([moves.thrown for moves in public_moves]),
            "passed": face_count_rows([moves.passed for moves in public_moves]),
            "thrown last": face_count_rows([moves.thrown[-1:] for moves in public_moves]),
            "thrown lately": face_count_rows([moves.thrown[-3:] for moves in public_moves]),
            "passed lately": face_count_rows([moves.passed[-2:] for moves in public_moves]),
            "unseen": [memory.unseen / view.rules.decks for view, memory, _ in rivals],
        }
    )
    naturals = Inputs(seen.names, seen.values * (1 - jokers))
    held, thrown, passed, *_, unseen = naturals.values
    first, second = _PARTNERS
    never_refused = unseen * (thrown + passed == 0)
    pairs = {
        "both unseen": unseen[:, first] * unseen[:, second],
        "both unseen and never refused": never_refused[:, first] * never_refused[:, second],
        "one held": held[:, first] * unseen[:, second] + unseen[:, first] * held[:, second],
        "both held": held[:, first] * held[:, second],
    }
    shared = len(_BOT_INPUT_NAMES) + _SHARED_CLUES
    return join_inputs(
        _sum_over_related_faces(_RELATIONS, naturals),
        _sum_over_related_faces(_COMPLETES, named_inputs(pairs)),
        Inputs(_RANK_INPUTS.names, _RANK_INPUTS.values[:, None].repeat(len(rivals), axis=1)),
        named_inputs({"is a joker": jokers, "points": points / 10}),
        Inputs(rival_inputs.names[:shared], rival_inputs.values[:shared]).repeat(SLOTS),
    )


def _sum_over_related_faces(relations: Inputs, counts: Inputs) -> Inputs:
    """For each face, every count summed over its related faces, such as those of the same rank."""
    names = crossed_names(relations.names, counts.names)
    sums = counts.values.reshape(-1, counts.values.shape[-1]) @ relations.values
    return Inputs(names, sums.reshape(len(names), -1, SLOTS))
