"""Least-squares fitting of a small network, by Adam."""

from itertools import pairwise

import numpy as np

BATCH = 512
DECAY = 0.1
"""Of the weights, for each unit of learning rate."""


class Learner:
    def __init__(self, inputs, hidden, output_scales, seed=0):
        """Inputs are standardised by the sample given; an error counts divided by its scale."""
        self.rng = np.random.default_rng(seed)
        self.mean, self.spread = inputs.mean(axis=0), inputs.std(axis=0)
        self.spread[self.spread < 1e-4] = 1
        self.scales = np.array(output_scales, np.float32)
        sizes = [inputs.shape[1], *hidden, len(self.scales)]
        self.layers = [
            self.rng.normal(0, before**-0.5, (before + 1, after)).astype(np.float32)
            for before, after in pairwise(sizes)
        ]
        self.layers[-1] *= 0.1
        self.momenta = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def epoch(self, inputs, targets, rate):
        """One pass over the samples; a NaN target is unknown. Returns each output's RMS error."""
        order = self.rng.permutation(len(inputs))
        squared = np.zeros(len(self.scales))
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            errors = self._step(inputs[batch], targets[batch], rate)
            squared += (errors**2).sum(axis=0)
        return np.sqrt(squared / np.maximum((~np.isnan(targets)).sum(axis=0), 1)) * self.scales

    def network(self):
        """The layers, with the scaling of inputs and outputs folded in."""
        layers = [layer.copy() for layer in self.layers]
        layers[0][:-1] /= self.spread[:, None]
        layers[0][-1] -= self.mean @ layers[0][:-1]
        layers[-1] *= self.scales
        return layers

    def _step(self, inputs, targets, rate):
        signals = [(inputs - self.mean) / self.spread]
        for layer in self.layers[:-1]:
            signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
        errors = signals[-1] @ self.layers[-1][:-1] + self.layers[-1][-1] - targets / self.scales
        errors[np.isnan(errors)] = 0

        self.steps += 1
        step = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        blame = errors / BATCH
        states = zip(self.layers, signals, self.momenta, self.squares, strict=True)
        for layer, signal, momentum, square in reversed(list(states)):
            gradient = np.vstack((signal.T @ blame, blame.sum(axis=0)))
            blame = (blame @ layer[:-1].T) * (signal > 0)
            # The tiny constants keep idle weights out of the slow subnormal range.
            momentum += 0.1 * (gradient - momentum) + 1e-20
            square += 0.001 * (gradient**2 - square) + 1e-20
            layer[:-1] *= 1 - rate * DECAY
            layer -= step * momentum / (np.sqrt(square) + 1e-7)
        return errors


def averaged(networks):
    """One wide network that gives the mean of several, each with two hidden layers."""
    firsts, middles, lasts = zip(*networks, strict=True)
    weights = [
        [layer[:-1] * (row == column) for column in range(len(middles))]
        for row, layer in enumerate(middles)
    ]
    middle = np.block([*weights, [layer[-1:] for layer in middles]])
    last = np.vstack([*(layer[:-1] for layer in lasts), sum(layer[-1] for layer in lasts)])
    return [np.hstack(firsts), middle, last / len(networks)]


def falling_rates(epochs, highest=3e-3):
    return [highest * (1 - epoch / epochs) ** 2 + 2e-5 for epoch in range(1, epochs + 1)]
