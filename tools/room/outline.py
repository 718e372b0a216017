"""The line along the middle of the table's rim: a superellipse that runs off the bottom."""

from typing import NamedTuple

import numpy as np

from tools.art.svg import placed
from tools.room.sheet import WIDTH, Field, X, Y

CENTRE_Y, HALF_WIDTH, HALF_HEIGHT, POWER = 675, 744, 525, 2.6
_TURNS = np.linspace(0, 2.2, 2000)  # anticlockwise from the top


class Bearings(NamedTuple):
    outside: Field
    """How far outside the line; negative on the felt."""
    along: Field
    """How far round the line from its top."""
    upward: Field
    """How much the outward direction points up, from -1 to 1."""


def _norm(left: Field, up: Field) -> Field:
    return (np.abs(left / HALF_WIDTH) ** POWER + np.abs(up / HALF_HEIGHT) ** POWER) ** (1 / POWER)


def _slope(left: Field, up: Field) -> tuple[Field, Field]:
    norm = _norm(left, up)
    leftward, upward = (
        np.sign(part) * np.abs(part / half / norm) ** (POWER - 1) / half
        for part, half in ((left, HALF_WIDTH), (up, HALF_HEIGHT))
    )
    return leftward, upward


def _trace(outside: float) -> tuple[Field, Field, Field]:
    """Points so far outside the line, as left and up from its centre, and the way come to each."""
    left, up = np.sin(_TURNS), np.cos(_TURNS)
    left, up = np.array([left, up]) / _norm(left, up)
    slope = _slope(left, up)
    left, up = np.array([left, up]) + outside * np.array(slope) / np.hypot(*slope)
    return left, up, np.append(0, np.cumsum(np.hypot(np.diff(left), np.diff(up))))


def bearings() -> Bearings:
    left, up = WIDTH - X, CENTRE_Y - Y
    leftward, upward = _slope(left, up)
    steepness = np.hypot(leftward, upward)
    outside = (_norm(left, up) - 1) / steepness
    turn = np.arctan2(left - outside * leftward / steepness, up - outside * upward / steepness)
    along = np.interp(turn, _TURNS, _trace(0)[2]).astype(np.float32)
    return Bearings(outside, along, upward / steepness)


def repeated(part: str, outside: float, pitch: float, offset: float = 0) -> str:
    """Copies of a part at even steps round the table, each with its top outwards."""
    left, up, way = _trace(outside)
    turn = np.degrees(np.unwrap(np.arctan2(np.gradient(up), np.gradient(left))))
    stops = np.arange(offset * pitch, way[-1], pitch)
    places = zip(*(np.interp(stops, way, values) for values in (left, up, turn)), strict=True)
    return "".join(placed(WIDTH - x, CENTRE_Y - y, part, turn=angle) for x, y, angle in places)
