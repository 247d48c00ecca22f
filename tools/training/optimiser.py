"""Adam for one network, with two changes of basis that make it learn more from each step.

A row stands for one exact count, such as five unseen hearts. Learned alone, a rare row would stay noisy, so
the trained parameters are smoothed into the rows. And the 64 units' gradients move together, so Adam works on
their principal axes, as in SOAP (Vyas et al., 2024).
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.engine.network import WIDTH
from hearts.engine.network.rows import Layout
from tools.training.floats import BIAS, HIDDEN, Floats, blank_lines

BETA1 = 0.9
BETA2 = 0.995
COVARIANCE_DECAY = 0.95
WEIGHT_DECAY = 0.02
STEPS_PER_ROTATION = 40

_ROWS, _HIDDEN = slice(HIDDEN), slice(HIDDEN, BIAS)
_TINY = np.float32(1e-12)
"""Keeps unused rows' averages from becoming denormal numbers, which are a hundred times slower."""


@dataclass
class Optimiser:
    """The first three arrays have the shape of a network's lines."""

    parameters: Floats
    mean: Floats
    square: Floats
    spreads: Floats
    """The gradients' covariance over the rows' units, the hidden layer's inputs and its outputs."""
    axes: Floats
    """The eigenvectors of `spreads` when last taken."""
    steps: int = 0

    @classmethod
    def start(cls, lines: Floats, layout: Layout) -> "Optimiser":
        parameters = _smoothed(lines, layout, power=-1)
        mean, square = np.zeros((2, *parameters.shape), np.float32)
        axes = np.tile(np.eye(WIDTH, dtype=np.float32), (3, 1, 1))
        return cls(parameters, mean, square, np.zeros_like(axes), axes)

    def lines(self, layout: Layout) -> Floats:
        return _smoothed(self.parameters, layout)

    def step(self, gradient: Floats, layout: Layout, rate: float) -> None:
        # The smoothing is symmetric, so it also carries the gradient back.
        grad = _smoothed(gradient, layout)
        if self.steps % 4 == 0:
            sides = grad[_ROWS], grad[_HIDDEN].T, grad[_HIDDEN]
            self.spreads = COVARIANCE_DECAY * self.spreads + np.stack([side.T @ side for side in sides])
        if self.steps % STEPS_PER_ROTATION == 0:
            axes = np.linalg.eigh(self.spreads)[1]
            rotation = self.axes.swapaxes(1, 2) @ axes
            self.mean, self.square, self.axes = (
                _rotated(self.mean, rotation),
                _rotated(self.square, rotation**2),
                axes,
            )
        self.steps += 1
        bias_correction = (1 - BETA2**self.steps) ** 0.5 / (1 - BETA1**self.steps)
        update = _rotated(grad, self.axes)
        _adam(
            update.reshape(-1),
            self.mean.reshape(-1),
            self.square.reshape(-1),
            np.float32(rate * bias_correction),
        )
        self.parameters *= 1 - rate * WEIGHT_DECAY
        self.parameters -= _rotated(update, self.axes.swapaxes(1, 2))


@njit(nogil=True, fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def _adam(grad: Floats, mean: Floats, square: Floats, rate: np.float32) -> None:
    """Bring the averages up to date, and replace each gradient with its update."""
    for index in range(len(grad)):
        mean[index] += np.float32(1 - BETA1) * (grad[index] - mean[index] + _TINY)
        square[index] += np.float32(1 - BETA2) * (grad[index] * grad[index] - square[index] + _TINY)
        grad[index] = rate * mean[index] / (np.sqrt(square[index]) + np.float32(1e-2))


def _rotated(lines: Floats, axes: Floats) -> Floats:
    result: Floats = lines @ axes[0]
    result[_HIDDEN] = axes[1].T @ lines[_HIDDEN] @ axes[2]
    result[_HIDDEN.stop :] = lines[_HIDDEN.stop :]
    return result


def _smoothed(lines: Floats, layout: Layout, power: int = 1) -> Floats:
    """A `power` of -1 undoes it."""
    result = blank_lines(layout.rows)
    result[HIDDEN:] = lines[HIDDEN:]
    for start, *sizes in layout:
        block = slice(start, start + sizes[0] * sizes[1] * sizes[2])
        kinds, counts = (
            np.linalg.matrix_power(each, power)
            for each in (_kind_smoothing(sizes[0]), _count_smoothing(*sizes[1:]))
        )
        inner = counts @ lines[block].reshape(sizes[0], -1, WIDTH)
        np.matmul(kinds, inner.reshape(sizes[0], -1), out=result[block].reshape(sizes[0], -1))
    return result


@cache
def _kind_smoothing(size: int) -> Floats:
    """A group's first fact, such as the suit, has no order, so each value shares a little with all."""
    return _normalised(np.eye(size) + 0.4 / size)


@cache
def _count_smoothing(first: int, second: int) -> Floats:
    """A group's second and third facts are counts, so each value shares with its neighbours."""
    one, other = (0.2 ** abs(np.arange(size)[:, None] - np.arange(size)) for size in (first, second))
    return _normalised(np.kron(one, other))


def _normalised(smoothing: NDArray[Any]) -> Floats:
    return np.asarray(smoothing / np.linalg.norm(smoothing, axis=1).mean(), np.float32)
