"""The chance of winning a pool or a match of Deals, from the scores between two deals.

Each player's log odds are a sum of a few terms, whose weights `python -m tools.bots.equity` fits
to matches between the bots.
"""

import numpy as np

from game.analysis.exact.faces import Array
from game.analysis.inputs import Inputs, named_inputs
from game.engine.rules import Format

POOL_WEIGHTS = np.array([0.36, 0.23, 0.45])
DEALS_WEIGHTS = np.array([2.5, -2.24, 2.14, -0.99])
POINTS_PAST_LIMIT = 10
"""Roughly how far past the pool's limit a player's score goes in the deal that puts them out."""
USUAL_RATING = 1200


def match_chances(
    format: Format, scores: Array, still_in: Array, ratings: Array, deals_left: int
) -> Array:
    """Each seat's chance of winning the match, on the last axis. Only Deals uses `deals_left`."""
    if format.limit:
        terms = pool_terms(format, scores, still_in, ratings)
        log_odds = np.tensordot(POOL_WEIGHTS, terms.values, 1)
    elif deals_left:
        terms = deals_terms(deals_left, scores, still_in, ratings)
        log_odds = np.tensordot(DEALS_WEIGHTS, terms.values, 1)
    else:
        log_odds = 100.0 * scores  # The match is over, so the leaders share the chance equally.
    return shares_of(log_odds, still_in)


def shares_of(log_odds: Array, still_in: Array) -> Array:
    log_odds = np.where(still_in, log_odds, -np.inf)
    odds = np.exp(log_odds - log_odds.max(axis=-1, keepdims=True))
    shares: Array = odds / odds.sum(axis=-1, keepdims=True)
    return shares


def pool_terms(format: Format, scores: Array, still_in: Array, ratings: Array) -> Inputs:
    """The terms of a seat's log odds in a pool. Luck grows as the root of the points left."""
    points_left = np.maximum(format.limit - scores, 0)
    root = np.sqrt(points_left + POINTS_PAST_LIMIT)
    skill, crowd = _relative_skill(ratings), _table_fullness(still_in)
    return named_inputs({"room": root, "room, in a crowd": root * crowd, "skill": root * skill})


def deals_terms(deals_left: int, scores: Array, still_in: Array, ratings: Array) -> Inputs:
    lead = scores / 100 / deals_left**0.5
    skill = np.broadcast_to(_relative_skill(ratings) * deals_left**0.5, scores.shape)
    crowd = _table_fullness(still_in)
    chip_terms = {"chips": lead, "chips, in a crowd": lead * crowd}
    return named_inputs({**chip_terms, "skill": skill, "skill, in a crowd": skill * crowd})


def _relative_skill(ratings: Array) -> Array:
    skill: Array = (ratings - USUAL_RATING) / 400
    return skill


def _table_fullness(still_in: Array) -> Array:
    """How crowded the table is: 0 for two players, rising towards 1 with more."""
    crowd: Array = 1 - 2 / np.maximum(still_in.sum(axis=-1, keepdims=True), 2)
    return crowd
