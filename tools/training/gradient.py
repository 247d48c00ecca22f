"""Samples, each a choice between a few options, and the gradient of a network's loss on them."""

from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.engine.network import WIDTH
from hearts.engine.network.vector import add, dot, exceeding, gate, multiply, store
from hearts.rules import bits
from tools.training.floats import BIAS, HIDDEN, OUTPUT, Floats, blank_lines

MOST_OPTIONS = 3
Samples: TypeAlias = NDArray[Any]


def sample_type(most_shared: int, most_own: int) -> np.dtype[Any]:
    """Each option's first layer is the sum of the shared rows and its own, up to these many."""
    return np.dtype(
        [
            ("targets", np.float32, MOST_OPTIONS),
            ("offsets", np.float32, MOST_OPTIONS),  # added to the network's values
            ("rows", np.uint16, (MOST_OPTIONS, most_own)),
            ("shared", np.uint16, most_shared),
            ("row_counts", np.uint8, MOST_OPTIONS),
            ("shared_count", np.uint8),
            ("options", np.uint8),
            ("role", np.uint8),
        ],
        align=True,
    )


@inline
def share_rows(sample: Any, rows: tuple[int, ...]) -> None:
    for row in rows:
        sample.shared[sample.shared_count] = row
        sample.shared_count += 1


@inline
def own_rows(sample: Any, rows: tuple[int, ...]) -> None:
    """Adds to the option that is being written. `end_option` completes it."""
    for row in rows:
        sample.rows[sample.options, sample.row_counts[sample.options]] = row
        sample.row_counts[sample.options] += 1


@inline
def end_option(sample: Any, target: float, offset: float) -> None:
    sample.targets[sample.options], sample.offsets[sample.options] = target, offset
    sample.options += 1


def gradient_of(lines: Floats, samples: Samples, *, chances: bool = False) -> tuple[float, Floats]:
    """The loss, and its gradient.

    The loss is half the squared error of the differences between the options' values. If the targets are
    `chances`, it is their cross-entropy with the values' softmax, and their sum weights the sample.
    """
    sums, scratch = blank_lines(len(lines) + HIDDEN), np.empty((2 * MOST_OPTIONS + 1, WIDTH), np.float32)
    return _accumulate(lines, sums, samples, chances, scratch, np.empty(MOST_OPTIONS)), sums


@njit(nogil=True, fastmath=True, error_model="numpy", _nrt=False)  # type: ignore[untyped-decorator]
def _accumulate(
    lines: Floats, sums: Floats, samples: Samples, chances: bool, scratch: Floats, errors: NDArray[np.float64]
) -> float:
    loss, grad, zeros = 0.0, scratch[-1], multiply(lines[0], 0)
    for sample in samples:
        shared = zeros
        for index in range(sample.shared_count):
            shared = add(shared, lines[sample.shared[index]])
        for option in range(sample.options):
            first = shared
            for index in range(sample.row_counts[option]):
                first = add(first, lines[sample.rows[option, index]])
            store(scratch[2 * option], first)
            errors[option] = (
                _forward(lines, scratch[2 * option], scratch[2 * option + 1]) + sample.offsets[option]
            )
        loss += _cross_entropy(sample, errors) if chances else _squared_error(sample, errors)

        shared = zeros
        for option in range(sample.options):
            _backward(lines, sums, scratch[2 * option], scratch[2 * option + 1], errors[option], grad)
            shared = add(shared, grad)
            for index in range(sample.row_counts[option]):
                row = sums[sample.rows[option, index]]
                store(row, add(row, grad))
        for index in range(sample.shared_count):
            row = sums[sample.shared[index]]
            store(row, add(row, shared))
    return loss


@inline
def _squared_error(sample: Any, values: NDArray[np.float64]) -> float:
    """Like `_cross_entropy`, this replaces each value with the loss's derivative by it."""
    mean = loss = 0.0
    for option in range(sample.options):
        mean += (values[option] - sample.targets[option]) / sample.options
    for option in range(sample.options):
        values[option] -= sample.targets[option] + mean
        loss += values[option] ** 2 / 2
    return loss


@inline
def _cross_entropy(sample: Any, values: NDArray[np.float64]) -> float:
    total = loss = weight = 0.0
    for option in range(sample.options):
        weight += sample.targets[option]
        loss -= sample.targets[option] * values[option]
        values[option] = np.exp(values[option])
        total += values[option]
    for option in range(sample.options):
        values[option] = weight * values[option] / total - sample.targets[option]
    return float(loss + weight * np.log(total))


@inline
def _forward(lines: Floats, first: Floats, second: Floats) -> float:
    """Most units are inactive, and only the others need multiplying."""
    total, active = add(lines[BIAS], 0), exceeding(first, 0)
    while active:
        unit = bits.lowest(active) & WIDTH - 1
        total = add(total, multiply(lines[len(lines) + HIDDEN + unit], first[unit]))
        active &= active - 1
    store(second, gate(total, total))
    value: float = dot(second, lines[OUTPUT])
    return value


@inline
def _backward(lines: Floats, sums: Floats, first: Floats, second: Floats, error: float, grad: Floats) -> None:
    """Add the upper layers' share of one option's error to `sums`, and leave the first layer's in `grad`."""
    store(sums[OUTPUT], add(sums[OUTPUT], multiply(second, error)))
    second_grad = gate(multiply(lines[OUTPUT], error), second)
    store(sums[BIAS], add(sums[BIAS], second_grad))
    store(grad, multiply(second_grad, 0))
    active = exceeding(first, 0)
    while active:
        unit = bits.lowest(active) & WIDTH - 1
        line = len(lines) + HIDDEN + unit
        grad[unit] = dot(lines[line], second_grad)
        store(sums[line], add(sums[line], multiply(second_grad, first[unit])))
        active &= active - 1
