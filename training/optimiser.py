"""Adam, with each step spread over neighbouring rows.

A row stands for one exact count, such as five unseen hearts. Learned alone, a rare row would stay noisy.
So the trained parameters are blurred into the rows, along each fact of a group and across the roles.
"""

from dataclasses import dataclass
from functools import cache, reduce

import numpy as np
from numpy.typing import NDArray

from hearts.bots.master.features import GROUPS, ROLES, ROWS
from hearts.bots.master.network import LAYERS, Network, blank_network
from hearts.bots.master.vector import WIDTH

Floats = NDArray[np.float32]

MOMENTUM = 0.9
SCALE_MEMORY = 0.995
DECAY = 0.02


@dataclass
class Optimiser:
    parameters: Floats
    mean: Floats
    square: Floats
    steps: int = 0

    @classmethod
    def start(cls, rng: np.random.Generator) -> "Optimiser":
        network = blank_network()
        network["rows"] = rng.normal(0, 0.05, (ROWS, WIDTH))
        network["hidden"] = rng.normal(0, WIDTH**-0.5, (WIDTH, WIDTH))
        network["output"] = rng.normal(0, WIDTH**-0.5, WIDTH)
        parameters = network.view(np.float32)
        return cls(parameters, np.zeros_like(parameters), np.zeros_like(parameters))

    def network(self) -> Network:
        return _blurred(self.parameters.view(LAYERS))

    def step(self, gradient: Network, rate: float) -> None:
        # The blur is symmetric, so it also carries the gradient back.
        slope = _blurred(gradient).view(np.float32)
        self.steps += 1
        self.mean += (1 - MOMENTUM) * (slope - self.mean)
        self.square += (1 - SCALE_MEMORY) * (slope * slope - self.square)
        unbias = (1 - SCALE_MEMORY**self.steps) ** 0.5 / (1 - MOMENTUM**self.steps)
        self.parameters *= 1 - rate * DECAY
        self.parameters -= rate * unbias * self.mean / (np.sqrt(self.square) + 1e-2)
        # Unused rows decay towards denormal numbers, which are a hundred times slower to work with.
        if self.steps % 100 == 0:
            self.mean[abs(self.mean) < 1e-15] = 0
            self.square[self.square < 1e-15] = 0


def _blurred(network: Network) -> Network:
    result = blank_network()
    result.view(np.float32)[:] = network.view(np.float32)
    source, rows = network["rows"], result["rows"]
    mixed = (_blur(len(ROLES), 0) @ source.reshape(len(ROLES), -1)).reshape(source.shape)
    for start, *sizes in GROUPS:
        block = slice(start, start + sizes[0] * sizes[1] * sizes[2])
        inner = _blur_of_two(sizes[1], sizes[2]) @ mixed[:, block].reshape(len(ROLES), sizes[0], -1, WIDTH)
        outer = _blur(sizes[0], 0) @ inner.reshape(len(ROLES), sizes[0], -1)
        rows[:, block] = outer.reshape(len(ROLES), -1, WIDTH)
    return result


@cache
def _blur(size: int, nearness: float) -> Floats:
    """Each value keeps most of itself, and shares with all the others and, by `nearness`, its neighbours."""
    distance = abs(np.arange(size)[:, None] - np.arange(size))
    blur = nearness**distance + 0.4 / size
    return np.asarray(blur / np.linalg.norm(blur, axis=1).mean(), np.float32)


@cache
def _blur_of_two(first: int, second: int) -> Floats:
    return reduce(np.kron, (_blur(first, 0.4), _blur(second, 0.4)))
