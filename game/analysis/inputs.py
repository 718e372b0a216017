"""The input values of a neural network, with a name for each so that a stale model is noticed."""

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
    """The first axis has one entry per name; the other axes index the hands, faces or rivals."""

    def with_measure(self, measure: str, values: Array) -> "Inputs":
        """New inputs that hold `values`, named by putting "measure: " before each name here."""
        return Inputs(crossed_names((measure,), self.names), values)

    def repeat(self, times: int) -> "Inputs":
        """These inputs with every value repeated `times` times along a new last axis."""
        return Inputs(self.names, self.values[..., None].repeat(times, axis=-1))


def named_inputs(values: Mapping[str, ArrayLike]) -> Inputs:
    return Inputs(tuple(values), np.array(list(values.values())))


def inputs_from_rows(rows: Sequence[Mapping[str, float]]) -> Inputs:
    """Inputs built from one name-to-number mapping for each hand or rival."""
    return Inputs(tuple(rows[0]), np.array([list(row.values()) for row in rows], np.float64).T)


def join_inputs(*parts: Inputs) -> Inputs:
    names, values = zip(*parts, strict=True)
    return Inputs(sum(names, ()), np.concatenate(values))


@cache
def crossed_names(measures: Names, names: Names) -> Names:
    return tuple(f"{measure}: {thing}" for measure in measures for thing in names)
