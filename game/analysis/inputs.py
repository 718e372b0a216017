"""A network's inputs, each named where it is computed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.analysis.exact.faces import Array

Names = tuple[str, ...]


class Inputs(NamedTuple):
    names: Names
    values: Array
    """The first axis goes with the names, the others with the hands, faces or rivals described."""

    def measured(self, measure: str, values: Array) -> "Inputs":
        """One measure of each of these things, named "measure: thing"."""
        return Inputs(crossed((measure,), self.names), values)


def named(values: Mapping[str, ArrayLike]) -> Inputs:
    return Inputs(tuple(values), np.array(list(values.values())))


def listed(rows: Sequence[Mapping[str, float]]) -> Inputs:
    """From the named numbers of each thing described."""
    return Inputs(tuple(rows[0]), np.array([list(row.values()) for row in rows], np.float64).T)


def joined(*parts: Inputs) -> Inputs:
    names, values = zip(*parts, strict=True)
    return Inputs(sum(names, ()), np.concatenate(values))


def repeated(inputs: Inputs, times: int) -> Inputs:
    """The same for each of so many parts of every thing described."""
    return Inputs(inputs.names, inputs.values[..., None].repeat(times, axis=-1))


@cache
def crossed(measures: Names, things: Names) -> Names:
    return tuple(f"{measure}: {thing}" for measure in measures for thing in things)
