"""The three small neural networks, which `python -m tools.bots.train` trains."""

from functools import cache
from importlib.resources import files
from itertools import zip_longest
from typing import IO, NamedTuple

import numpy as np

from game.analysis.exact.faces import Array
from game.analysis.inputs import Inputs, Names


class Network(NamedTuple):
    input_names: Names
    """The names of the inputs that the network was trained on, in order."""
    layers: list[Array]
    """The weights of each layer, with the biases as the last row."""


class Model(NamedTuple):
    card: Network
    """Estimates whether a rival holds, wants or will discard each face: see `CardReading`."""
    rival: Network
    """Estimates a rival's points and chances of declaring or dropping: see `RivalReading`."""
    hand: Network
    """Estimates how the deal will end for a hand: see `expected_endings`."""


class WrongModel(ValueError):
    """The model was trained on other inputs than the code computes."""


def predict(network: Network, inputs: Inputs) -> Array:
    """Run the network, giving its outputs along the last axis. Raises WrongModel."""
    check_names(network, inputs.names)
    activations = inputs.values.reshape(len(inputs.names), -1).T
    for layer in network.layers:
        activations = activations @ layer[:-1]
        activations += layer[-1]
        if layer is not network.layers[-1]:
            np.maximum(activations, 0, out=activations)
    return activations.reshape(*inputs.values.shape[1:], -1)


def as_chances(outputs: Array) -> Array:
    """Convert a network's outputs from log odds to probabilities."""
    return 0.5 + 0.5 * np.tanh(outputs / 2)


def check_names(network: Network, names: Names) -> None:
    if names != network.input_names:
        pairs = zip_longest(network.input_names, names)
        stored, computed = next(pair for pair in pairs if pair[0] != pair[1])
        raise WrongModel(
            f"the model has the input {stored!r} where the code has {computed!r}: train it again"
        )


def read_model(file: IO[bytes]) -> Model:
    """Read the networks from an .npz file. Raises WrongModel if it does not name their inputs."""
    with np.load(file) as stored:
        return Model(*(_read_network(dict(stored), part) for part in Model._fields))


def _read_network(arrays: dict[str, Array], part: str) -> Network:
    if f"inputs_{part}" not in arrays:
        raise WrongModel(f"the model does not name the inputs of its {part} network")
    # Double precision keeps the differences between machines far below the rounding of values.
    layers = [arrays[key].astype(np.float64) for key in sorted(arrays) if key.startswith(part)]
    return Network(tuple(arrays[f"inputs_{part}"].tolist()), layers)


@cache
def trained_model() -> Model:
    with (files("assets") / "bots" / "model.npz").open("rb") as file:
        return read_model(file)
