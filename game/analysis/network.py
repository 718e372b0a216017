"""The three small learned functions, which `python -m tools.bots.train` makes."""

from functools import cache
from importlib.resources import files
from typing import IO, NamedTuple

import numpy as np

from game.analysis.exact.faces import Array

Network = list[Array]
"""The weights of each layer, with the biases as the last row."""


class Model(NamedTuple):
    card: Network
    """For a rival and a face: the chance that an unseen copy is theirs, its worth to them, and
    the chance that it is their next discard and not one of a few faces picked at random."""
    rival: Network
    """The chance that a rival declares on their next turn, and the points they hold."""
    hand: Network
    """How the deal ends for a hand: see `forecast`."""


def predict(network: Network, inputs: Array) -> Array:
    for layer in network[:-1]:
        inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0)
    outputs: Array = inputs @ network[-1][:-1] + network[-1][-1]
    return outputs


def read_model(file: IO[bytes]) -> Model:
    # Double precision keeps the differences between machines far below the rounding of values.
    with np.load(file) as stored:
        layers = {name: stored[name].astype(np.float64) for name in sorted(stored.files)}
    return Model(
        *([layers[name] for name in layers if name.startswith(part)] for part in Model._fields)
    )


@cache
def trained_model() -> Model:
    with (files("assets") / "bots" / "model.npz").open("rb") as file:
        return read_model(file)
