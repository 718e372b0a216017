"""The three small learned functions, which `python -m tools.bots.train` makes."""

from functools import cache
from importlib.resources import files
from itertools import zip_longest
from typing import IO, NamedTuple

import numpy as np

from game.analysis.exact.faces import Array
from game.analysis.inputs import Inputs, Names


class Network(NamedTuple):
    input_names: Names
    """What it was trained on, in order."""
    layers: list[Array]
    """The weights of each layer, with the biases as the last row."""


class Model(NamedTuple):
    card: Network
    """What a face is to a rival: see `CardReading`."""
    rival: Network
    """How a rival's deal will go: see `RivalReading`."""
    hand: Network
    """How the deal ends for a hand: see `expected_endings`."""


class WrongModel(ValueError):
    """The model was trained on other inputs than the code computes."""


def predict(network: Network, inputs: Inputs) -> Array:
    """The outputs for each thing described, along a last axis. Raises WrongModel."""
    check_names(network, inputs.names)
    signals = inputs.values.reshape(len(inputs.names), -1).T
    for layer in network.layers:
        signals = signals @ layer[:-1]
        signals += layer[-1]
        if layer is not network.layers[-1]:
            np.maximum(signals, 0, out=signals)
    return signals.reshape(*inputs.values.shape[1:], -1)


def as_chances(outputs: Array) -> Array:
    """For a network that was trained to give log odds."""
    chances: Array = 0.5 + 0.5 * np.tanh(outputs / 2)
    return chances


def check_names(network: Network, names: Names) -> None:
    if names != network.input_names:
        pairs = zip_longest(network.input_names, names)
        stored, computed = next(pair for pair in pairs if pair[0] != pair[1])
        raise WrongModel(
            f"the model has the input {stored!r} where the code has {computed!r}: train it again"
        )


def read_model(file: IO[bytes]) -> Model:
    """Raises WrongModel if the file does not name its inputs."""
    with np.load(file) as stored:
        return Model(*(_network(dict(stored), part) for part in Model._fields))


def _network(arrays: dict[str, Array], part: str) -> Network:
    if f"inputs_{part}" not in arrays:
        raise WrongModel(f"the model does not name the inputs of its {part} network")
    # Double precision keeps the differences between machines far below the rounding of values.
    layers = [arrays[key].astype(np.float64) for key in sorted(arrays) if key.startswith(part)]
    return Network(tuple(arrays[f"inputs_{part}"].tolist()), layers)


@cache
def trained_model() -> Model:
    with (files("assets") / "bots" / "model.npz").open("rb") as file:
        return read_model(file)
