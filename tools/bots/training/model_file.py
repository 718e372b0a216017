"""Writes a model as `game.analysis.network.read_model` reads it."""

from typing import IO

import numpy as np

from game.analysis.network import Model


def write_model(file: IO[bytes], model: Model) -> None:
    arrays = {}
    for part, network in model._asdict().items():
        arrays[f"inputs_{part}"] = np.array(network.input_names)
        for depth, layer in enumerate(network.layers):
            arrays[f"{part}{depth}"] = layer.astype(np.float32)
    np.savez_compressed(file, allow_pickle=False, **arrays)
