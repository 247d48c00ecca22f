"""What the pass says about a deal.

After a pass, deals are no longer equally likely: people empty short suits, and whoever gave you the 9♣ has
few clubs above it. A learned table adds up the log odds of a deal from such facts, suit by suit.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.engine.position import Position
from hearts.rules import bits

PassOdds: TypeAlias = NDArray[np.float32]

_CARD, _LENGTH, _LOWEST, _HIGHEST = _FACTS = range(4)
_SIDE = 14
CELLS = 4 * 4 * len(_FACTS) * _SIDE * _SIDE
MOST_CELLS = 3 * (13 + 4 * 3)


@inline
def list_cells(position: Position, viewer: int, cells: NDArray[np.int64]) -> int:
    """Write the table's cells for a position just after the pass, and return how many there are."""
    giver, receiver = (viewer - position.offset) & 3, (viewer + position.offset) & 3
    size = 0
    for step in range(1, 4):
        seat = (viewer + step) & 3
        for suit in range(4):
            block = (2 * (seat == giver) + (seat == receiver)) * 4 + suit
            held = (position.held[seat] & ~position.passed[viewer]) >> 13 * suit & bits.ALL_CLUBS
            given = position.passed[giver] >> 13 * suit & bits.ALL_CLUBS if seat == giver else 0
            length = bits.count(held)
            # The top three ranks are told apart for the sake of the spades.
            cells[size] = _cell(block, _HIGHEST, held >> 10, length)
            cells[size + 1] = _cell(block, _LENGTH, bits.count(given) + 4 * (given >> 10 & 1), length)
            cells[size + 2] = _cell(block, _LOWEST, bits.lowest(held) + 1, length)
            size += 3
            while held:
                cells[size] = _cell(block, _CARD, bits.lowest(given) + 1, bits.lowest(held))
                size += 1
                held &= held - 1
    return size


@inline
def log_odds(table: PassOdds, position: Position, viewer: int, cells: NDArray[np.int64]) -> float:
    total = 0.0
    for index in range(list_cells(position, viewer, cells)):
        total += table[cells[index]]
    return total


@inline
def _cell(block: int, fact: int, first: int, second: int) -> int:
    return ((block * (_HIGHEST + 1) + fact) * _SIDE + first) * _SIDE + second
