"""A sample is one choice, with what a few of its cards led to. The network fits the differences."""

from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.engine.network.features import card_rows, suit_rows, table_rows
from hearts.engine.network.match_features import match_rows
from hearts.engine.network.model import SCRATCH, Network, Scratch, forward
from hearts.engine.network.observation import observe
from hearts.engine.network.vector import WIDTH, add, dot, exceeding, gate, multiply, store
from hearts.engine.position import Position
from hearts.rules import bits

MOST_CARDS = 3
_POSITION_FACTS, _CARD_FACTS = 37, 12

SAMPLE = np.dtype(
    [
        ("worth", np.float32, MOST_CARDS),
        ("position_rows", np.uint16, _POSITION_FACTS),
        ("card_rows", np.uint16, (MOST_CARDS, _CARD_FACTS)),
        ("role", np.uint8),
        ("facts", np.uint8),  # how many of `position_rows` are filled
        ("cards", np.uint8),
    ],
    align=True,
)
Samples: TypeAlias = NDArray[Any]


@inline
def record_position(sample: Any, position: Position) -> None:
    seen = observe(position)
    sample.role = seen.role
    _record_rows(sample, table_rows(position, seen))
    for suit in range(4):
        _record_rows(sample, suit_rows(position, seen, suit))
    if position.target:
        _record_rows(sample, match_rows(position, seen))


@inline
def _record_rows(sample: Any, rows: tuple[int, ...]) -> None:
    for row in rows:
        sample.position_rows[sample.facts] = row
        sample.facts += 1


@inline
def record_card(sample: Any, position: Position, card: int, worth: float) -> None:
    for fact, row in enumerate(card_rows(position, observe(position), card)):
        sample.card_rows[sample.cards, fact] = row
    sample.worth[sample.cards] = worth
    sample.cards += 1


@njit(nogil=True, fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def add_gradient(network: Network, gradient: Network, samples: Samples, role: int) -> float:
    """Add the gradient of half the squared error, for the network of one role alone. Returns that error."""
    layers, sums, scratches = network[0], gradient[0], np.zeros(MOST_CARDS, SCRATCH)
    errors, grad = np.zeros(MOST_CARDS), np.zeros(WIDTH, np.float32)
    loss = 0.0
    for sample in samples:
        if sample.role != role:
            continue
        shared, mean = add(0, 0), 0.0
        for fact in range(sample.facts):
            shared = add(shared, layers.rows[sample.position_rows[fact]])
        for card in range(sample.cards):
            first = shared
            for fact in range(_CARD_FACTS):
                first = add(first, layers.rows[sample.card_rows[card, fact]])
            errors[card] = forward(layers, first, scratches[card]) - sample.worth[card]
            mean += errors[card] / sample.cards

        shared_grad = add(0, 0)
        for card in range(sample.cards):
            loss += (errors[card] - mean) ** 2 / 2
            _backpropagate(layers, sums, scratches[card], errors[card] - mean, grad)
            shared_grad = add(shared_grad, grad)
            for fact in range(_CARD_FACTS):
                row = sample.card_rows[card, fact]
                store(sums.rows[row], add(sums.rows[row], grad))
        for fact in range(sample.facts):
            row = sample.position_rows[fact]
            store(sums.rows[row], add(sums.rows[row], shared_grad))
    return loss


@inline
def _backpropagate(layers: Any, sums: Any, scratch: Scratch, error: float, grad: NDArray[np.float32]) -> None:
    """Add the upper layers' share of one card's error to `sums`, and leave the first layer's in `grad`."""
    store(sums.output, add(sums.output, multiply(scratch.second, error)))
    second_grad = gate(multiply(layers.output, error), scratch.second)
    store(sums.bias, add(sums.bias, second_grad))
    store(grad, add(0, 0))
    active = exceeding(scratch.first, 0)
    while active:
        unit = bits.lowest(active) & WIDTH - 1
        grad[unit] = dot(layers.hidden[unit], second_grad)
        store(sums.hidden[unit], add(sums.hidden[unit], multiply(second_grad, scratch.first[unit])))
        active &= active - 1
