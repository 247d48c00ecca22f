"""Deals drawn a card at a time, with the belief network saying how likely each seat is to hold each one."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.inference.clues import LAYOUT, Clues, dealing_rows, list_clues, list_rows
from hearts.engine.jit import inline, kernel
from hearts.engine.network.layers import Network, forward, layers_type, no_rows
from hearts.engine.network.vector import add, add_rows, store
from hearts.engine.position import Four, Position, Positions
from hearts.engine.randomness import RandomState, random_fraction
from hearts.rules import bits
from hearts.rules.bits import count

LAYERS = layers_type(LAYOUT.rows)
ORDER = np.array([36, 38, 37, *range(35, 25, -1), *range(51, 38, -1), *range(25, -1, -1)])
"""The queen of spades, the other spades, and then the other suits, each from the top."""

PLAIN_DEALS = 0.04
"""This share of deals ignores the network, as someone who plays at random could hold anything."""

DEALING = np.dtype(
    [
        ("open", np.int64, 4),  # by seat: the cards yet to be dealt that it may hold
        ("room", np.int64, 4),  # how many of them it gets
        ("own", np.int64, 4),  # what it has played or been dealt
        ("odds", np.float64, 4),  # that it, or a seat before it, gets the card in question
    ]
)
Dealing: TypeAlias = Any
"""One record of `DEALING`."""


@inline
def start_dealing(dealing: Dealing, position: Position, clues: Clues, possible: Four, sizes: Four) -> None:
    """List the clues, and deal the cards that only one seat can hold, given a `Knowledge`'s two fields."""
    for seat in range(4):
        elsewhere = possible[(seat + 1) & 3] | possible[(seat + 2) & 3] | possible[(seat + 3) & 3]
        dealing.open[seat], dealing.own[seat] = possible[seat] & elsewhere, possible[seat] & ~elsewhere
        dealing.room[seat] = sizes[seat] - count(dealing.own[seat])
    list_clues(position, clues)
    for index in range(count(position.gathered | position.trick)):
        dealing.own[clues[index].seat] |= 1 << clues[index].card


@inline
def takers(dealing: Dealing, card: int) -> int:
    """The seats that can be dealt this card and leave a way to deal the rest, as bits."""
    seats = 0
    for seat in range(4):
        if dealing.open[seat] >> card & 1 and dealing.room[seat]:
            # With three seats, Hall's condition comes to this: none is left too few cards to fill its hand.
            if dealing.room[seat] == count(dealing.open[seat]):
                return 1 << seat
            seats |= 1 << seat
    return seats


@inline
def plain_odds(dealing: Dealing, seat: int) -> float:
    """If every deal were as likely. This is exact until a seat shows out, and the network learns the rest."""
    return float(dealing.room[seat] / count(dealing.open[seat]))


@inline
def rows_so_far(dealing: Dealing, position: Position, seat: int, card: int) -> tuple[int, ...]:
    return dealing_rows(position, seat, card, dealing.own[seat], dealing.room[seat], dealing.open[seat])


@inline
def give(dealing: Dealing, seat: int, card: int) -> None:
    dealing.own[seat] |= 1 << card
    dealing.room[seat] -= 1
    for each in range(4):
        dealing.open[each] &= ~(1 << card)


@kernel
def prepare_dealing(
    belief: Network,
    positions: Positions,
    possible: Four,
    sizes: Four,
    dealings: NDArray[Any],
    sums: NDArray[np.int16],
    clues: Clues,
    rows: NDArray[np.uint16],
) -> None:
    """Work out what all the deals share: the first of `dealings`, and `sums` of rows by seat and card."""
    layers, position, dealing = belief[0], positions[0], dealings[0]
    start_dealing(dealing, position, clues, possible, sizes)
    for seat in range(4):
        for card in range(52):
            if dealing.open[seat] >> card & 1:
                total = no_rows(layers)
                for index in range(list_rows(position, clues, seat, card, rows)):
                    total = add(total, layers.rows[rows[index]])
                store(sums[seat, card], total)


@kernel
def deal_cards(
    belief: Network,
    dealings: NDArray[Any],
    sums: NDArray[np.int16],
    positions: Positions,
    state: RandomState,
    scratches: NDArray[Any],
) -> None:
    """Deal the unseen cards in each position. The second of `dealings` is a scratch buffer."""
    layers, dealing = belief[0], dealings[1]
    for position in positions:
        dealings[1] = dealings[0]
        trust = random_fraction(state) >= PLAIN_DEALS
        for card in ORDER:
            seats = rest = takers(dealing, card)
            if seats & (seats - 1):
                total = 0.0
                while rest:
                    seat = bits.lowest(rest)
                    first = add_rows(
                        add(sums[seat, card], 0), layers.rows, rows_so_far(dealing, position, seat, card)
                    )
                    evidence = np.float32(trust * forward(layers, first, scratches[0]))
                    total += plain_odds(dealing, seat) * np.exp(evidence)
                    dealing.odds[seat] = total
                    rest &= rest - 1
                total *= random_fraction(state)
                while seats & (seats - 1) and dealing.odds[bits.lowest(seats)] < total:
                    seats &= seats - 1
            if seats:
                give(dealing, bits.lowest(seats), card)
        for seat in range(4):
            position.held[seat] = dealing.own[seat] & ~(position.gathered | position.trick)
