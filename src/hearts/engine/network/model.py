"""The network, which values each card in points against the mover's other cards."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.engine.network.features import card_rows, suit_rows, table_rows
from hearts.engine.network.layout import ROWS
from hearts.engine.network.match_features import match_rows
from hearts.engine.network.observation import ROLES, Observation, observe
from hearts.engine.network.vector import WIDTH, add, dot, exceeding, gate, multiply, store
from hearts.engine.position import Position
from hearts.rules import bits
from hearts.rules.bits import CardSet

LAYERS = np.dtype(
    [
        ("rows", np.float32, (ROWS, WIDTH)),
        ("hidden", np.float32, (WIDTH, WIDTH)),
        ("bias", np.float32, WIDTH),
        ("output", np.float32, WIDTH),
    ]
)
SCRATCH = np.dtype(
    [
        ("first", np.float32, WIDTH),  # the two layers' activations for the card valued last
        ("second", np.float32, WIDTH),
        ("values", np.float32, 52),  # by card
    ]
)

Network: TypeAlias = NDArray[Any]
"""One record of `LAYERS` for each role."""
Scratch: TypeAlias = Any
"""One record of `SCRATCH`: a thread's scratch buffers."""

_CACHE_LINE = 64


def blank_network(roles: int = len(ROLES)) -> Network:
    """All zeros, with every row on a cache line's boundary, where it loads twice as fast."""
    size = roles * LAYERS.itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(LAYERS)


def new_scratch() -> NDArray[Any]:
    """An array of one `SCRATCH`, as a kernel can write to a record only through its array."""
    return np.zeros(1, SCRATCH)


@inline
def _embed_position(layers: Any, position: Position, seen: Observation) -> Any:
    """The part of the first layer that all the cards share."""
    total = add(0, 0)
    for row in table_rows(position, seen):
        total = add(total, layers.rows[row])
    for suit in range(4):
        for row in suit_rows(position, seen, suit):
            total = add(total, layers.rows[row])
    if position.target:
        for row in match_rows(position, seen):
            total = add(total, layers.rows[row])
    return total


@inline
def forward(layers: Any, first: Any, scratch: Scratch) -> float:
    """The value that follows from the first layer's sums."""
    store(scratch.first, first)
    second = add(layers.bias, 0)
    # Most units are inactive, and only the others need multiplying.
    active = exceeding(first, 0)
    while active:
        unit = bits.lowest(active) & WIDTH - 1
        second = add(second, multiply(layers.hidden[unit], scratch.first[unit]))
        active &= active - 1
    second = gate(second, second)
    store(scratch.second, second)
    points: float = dot(second, layers.output)
    return points


@inline
def evaluate(network: Network, position: Position, cards: CardSet, scratch: Scratch) -> None:
    """Write these cards' values to `scratch.values`."""
    seen = observe(position)
    layers = network[seen.role]
    shared = _embed_position(layers, position, seen)
    while cards:
        card = bits.lowest(cards)
        first = shared
        for row in card_rows(position, seen, card):
            first = add(first, layers.rows[row])
        scratch.values[card] = forward(layers, first, scratch)
        cards &= cards - 1
