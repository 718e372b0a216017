"""Fitting a small network, by Adam."""

from math import ceil

import numpy as np

from game.analysis.network import as_chances

BATCH = 512
WARMING_STEPS = 200
DECAY = 0.05
"""Of the weights, for each unit of learning rate."""


class Learner:
    def __init__(self, layers, inputs, output_scales, for_chances=False):
        """It starts from `layers`. Inputs are standardised by the sample given.

        An error counts divided by its scale. With `for_chances`, the outputs are log odds;
        otherwise the fit is by least squares.
        """
        self.rng, self.for_chances = np.random.default_rng(len(inputs)), for_chances
        sample = inputs[:: len(inputs) // 100_000 + 1].astype(np.float64)
        self.mean, self.spread = np.float32([sample.mean(axis=0), sample.std(axis=0)])
        self.spread = np.where(self.spread < 1e-4, 1, np.maximum(self.spread, 0.01))
        self.scales = np.array(output_scales, np.float32)
        self.layers = [layer.astype(np.float32) for layer in layers]
        self.layers[0][-1] += self.mean @ self.layers[0][:-1]
        self.layers[0][:-1] *= self.spread[:, None]
        self.layers[-1] /= 1 if for_chances else self.scales
        self.momenta = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def fit(self, inputs, targets, passes, highest, lowest):
        """The rate falls as it goes. A NaN target is unknown. Returns each output's RMS error."""
        orders = [self.rng.permutation(len(inputs)) for _ in range(ceil(passes))]
        order = np.concatenate(orders)[: round(passes * len(inputs))]
        batches = np.array_split(order, ceil(len(order) / BATCH))
        squared, known = np.zeros((2, len(self.scales)))
        for batch, rate in zip(batches, np.linspace(highest, lowest, len(batches)), strict=True):
            warmth = min((self.steps + 1) / WARMING_STEPS, 1)
            errors = self._step(inputs[batch], targets[batch], float(rate * warmth))
            squared += (errors**2).sum(axis=0)
            known += (errors != 0).sum(axis=0)
        return np.sqrt(squared / np.maximum(known, 1))

    def network(self):
        """The layers, with the scaling of inputs and outputs folded in."""
        layers = [layer.copy() for layer in self.layers]
        layers[0][:-1] /= self.spread[:, None]
        layers[0][-1] -= self.mean @ layers[0][:-1]
        layers[-1] *= 1 if self.for_chances else self.scales
        return layers

    def _step(self, inputs, targets, rate):
        signals = [(inputs - self.mean) / self.spread]
        for layer in self.layers[:-1]:
            signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
        outputs = signals[-1] @ self.layers[-1][:-1] + self.layers[-1][-1]
        if self.for_chances:
            errors = (as_chances(outputs) - targets) / self.scales
        else:
            errors = outputs - targets / self.scales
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
