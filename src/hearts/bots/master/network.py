"""The network, which values each card in points against the mover's other cards, and play by it alone."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.bots.jit import lean
from hearts.bots.master.features import card_rows, suit_rows, table_rows
from hearts.bots.master.layout import ROWS
from hearts.bots.master.match_features import match_rows
from hearts.bots.master.position import Position, distinct, is_settled, legal, move
from hearts.bots.master.sight import ROLES, Sight, look
from hearts.bots.master.vector import WIDTH, add, dot, exceeding, gate, multiply, store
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
MIND = np.dtype(
    [
        ("first", np.float32, WIDTH),  # the two layers' activity for the card valued last
        ("second", np.float32, WIDTH),
        ("values", np.float32, 52),  # by card
        ("whims", np.float32, (4, 52)),  # by seat and card: added to values in play, to vary the styles
    ]
)

Network: TypeAlias = NDArray[Any]
"""One record of `LAYERS` for each role."""
Mind: TypeAlias = Any
"""One record of `MIND`: a thread's working memory."""

_CACHE_LINE = 64


def blank_network(roles: int = len(ROLES)) -> Network:
    """All zeros, with every row on a cache line's boundary, where it loads twice as fast."""
    size = roles * LAYERS.itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(LAYERS)


def blank_minds() -> NDArray[Any]:
    """An array of one `MIND`, as a kernel can write to a record only through its array."""
    return np.zeros(1, MIND)


@lean
def sense(layers: Any, position: Position, sight: Sight) -> Any:
    """The part of the first layer that all the cards share."""
    total = add(0, 0)
    for row in table_rows(position, sight):
        total = add(total, layers.rows[row])
    for suit in range(4):
        for row in suit_rows(position, sight, suit):
            total = add(total, layers.rows[row])
    if position.target:
        for row in match_rows(position, sight):
            total = add(total, layers.rows[row])
    return total


@lean
def value(layers: Any, position: Position, sight: Sight, shared: Any, card: int, mind: Mind) -> float:
    first = shared
    for row in card_rows(position, sight, card):
        first = add(first, layers.rows[row])
    return conclude(layers, first, mind)


@lean
def conclude(layers: Any, first: Any, mind: Mind) -> float:
    """The value that follows from the first layer's sums."""
    store(mind.first, first)
    second = add(layers.bias, 0)
    # Most units are at rest, and only the others need multiplying.
    active = exceeding(first, 0)
    while active:
        unit = bits.lowest(active) & WIDTH - 1
        second = add(second, multiply(layers.hidden[unit], mind.first[unit]))
        active &= active - 1
    second = gate(second, second)
    store(mind.second, second)
    points: float = dot(second, layers.output)
    return points


@lean
def evaluate(network: Network, position: Position, cards: CardSet, mind: Mind) -> int:
    """Write these cards' values to `mind.values`, and return the card that the mover likes best."""
    sight = look(position)
    layers = network[sight.role]
    shared = sense(layers, position, sight)
    choice, most = 0, -1e9
    while cards:
        card = bits.lowest(cards)
        mind.values[card] = value(layers, position, sight, shared, card, mind)
        liking = mind.values[card] + mind.whims[sight.seat, card]
        if liking > most:
            choice, most = card, liking
        cards &= cards - 1
    return choice


@lean
def choose(network: Network, position: Position, mind: Mind) -> int:
    cards = distinct(position, legal(position))
    return evaluate(network, position, cards, mind) if cards & (cards - 1) else bits.lowest(cards)


@lean
def play_out(network: Network, position: Position, mind: Mind) -> None:
    """Let the network play every seat, each from its own view, until no score can change."""
    while not is_settled(position):
        move(position, choose(network, position, mind))
