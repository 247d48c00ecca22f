"""Adam for one role's network, with two changes of basis that make it learn more from each step.

A row stands for one exact count, such as five unseen hearts. Learned alone, a rare row would stay noisy, so
the trained parameters are blurred into the rows. And the 64 units' slopes move together, so Adam works on
their principal axes, as in SOAP (Vyas et al., 2024).
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.bots.master.layout import GROUPS, ROWS
from hearts.bots.master.network import LAYERS, Network, blank_network
from hearts.bots.master.vector import WIDTH

Floats = NDArray[np.float32]

MOMENTUM = 0.9
SCALE_MEMORY = 0.995
AXES_MEMORY = 0.95
DECAY = 0.02
STEPS_PER_TURN = 40

_ROWS, _HIDDEN = slice(ROWS), slice(ROWS, ROWS + WIDTH)
_TINY = np.float32(1e-12)
"""Keeps unused rows' averages from becoming denormal numbers, which are a hundred times slower."""


@dataclass
class Optimiser:
    """The first three arrays have the layout of `LAYERS`, as lines of 64."""

    parameters: Floats
    mean: Floats
    square: Floats
    spreads: Floats
    """The slopes' covariance over the rows' units, the hidden layer's inputs and its outputs."""
    axes: Floats
    """The eigenvectors of `spreads` when last taken."""
    steps: int = 0

    @classmethod
    def start(cls, rng: np.random.Generator) -> "Optimiser":
        network = blank_network(1)
        network["rows"] = rng.normal(0, 0.05, (ROWS, WIDTH))
        network["hidden"] = rng.normal(0, WIDTH**-0.5, (WIDTH, WIDTH))
        network["output"] = rng.normal(0, WIDTH**-0.5, WIDTH)
        lines, axes = _lines(network), np.tile(np.eye(WIDTH, dtype=np.float32), (3, 1, 1))
        return cls(lines, np.zeros_like(lines), np.zeros_like(lines), np.zeros_like(axes), axes)

    def network(self) -> Network:
        """An array of one record."""
        return _blurred(self.parameters).reshape(-1).view(LAYERS)

    def step(self, gradient: Network, rate: float) -> None:
        # The blur is symmetric, so it also carries the gradient back.
        slope = _blurred(_lines(gradient))
        if self.steps % 4 == 0:
            sides = slope[_ROWS], slope[_HIDDEN].T, slope[_HIDDEN]
            self.spreads = AXES_MEMORY * self.spreads + np.stack([side.T @ side for side in sides])
        if self.steps % STEPS_PER_TURN == 0:
            axes = np.linalg.eigh(self.spreads)[1]
            turn = self.axes.swapaxes(1, 2) @ axes
            self.mean, self.square, self.axes = _turned(self.mean, turn), _turned(self.square, turn**2), axes
        self.steps += 1
        unbias = (1 - SCALE_MEMORY**self.steps) ** 0.5 / (1 - MOMENTUM**self.steps)
        stride = _turned(slope, self.axes)
        _adam(stride.reshape(-1), self.mean.reshape(-1), self.square.reshape(-1), np.float32(rate * unbias))
        self.parameters *= 1 - rate * DECAY
        self.parameters -= _turned(stride, self.axes.swapaxes(1, 2))


@njit(nogil=True, fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def _adam(slope: Floats, mean: Floats, square: Floats, rate: np.float32) -> None:
    """Bring the averages up to date, and replace each slope with the stride to take."""
    for index in range(len(slope)):
        mean[index] += np.float32(1 - MOMENTUM) * (slope[index] - mean[index] + _TINY)
        square[index] += np.float32(1 - SCALE_MEMORY) * (slope[index] * slope[index] - square[index] + _TINY)
        slope[index] = rate * mean[index] / (np.sqrt(square[index]) + np.float32(1e-2))


def _lines(network: Network) -> Floats:
    return network.view(np.float32).reshape(-1, WIDTH)


def _turned(lines: Floats, axes: Floats) -> Floats:
    result: Floats = lines @ axes[0]
    result[_HIDDEN] = axes[1].T @ lines[_HIDDEN] @ axes[2]
    result[_HIDDEN.stop :] = lines[_HIDDEN.stop :]
    return result


def _blurred(lines: Floats) -> Floats:
    result = _lines(blank_network(1))
    result[ROWS:] = lines[ROWS:]
    for start, *sizes in GROUPS:
        block = slice(start, start + sizes[0] * sizes[1] * sizes[2])
        inner = _blur_of_counts(sizes[1], sizes[2]) @ lines[block].reshape(sizes[0], -1, WIDTH)
        np.matmul(
            _blur_of_kinds(sizes[0]), inner.reshape(sizes[0], -1), out=result[block].reshape(sizes[0], -1)
        )
    return result


@cache
def _blur_of_kinds(size: int) -> Floats:
    """A group's first fact, such as the suit, has no order, so each value shares a little with all."""
    return _normalised(np.eye(size) + 0.4 / size)


@cache
def _blur_of_counts(first: int, second: int) -> Floats:
    """The other two share with their neighbours."""
    one, other = (0.2 ** abs(np.arange(size)[:, None] - np.arange(size)) for size in (first, second))
    return _normalised(np.kron(one, other))


def _normalised(blur: NDArray[Any]) -> Floats:
    return np.asarray(blur / np.linalg.norm(blur, axis=1).mean(), np.float32)
