"""The batch's compiled loops.

Numba's cache notices changes to this file and to the engine, so the kernels use nothing from anywhere else.
"""

from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from hearts.engine.jit import inline, kernel
from hearts.engine.position import Position, Positions, begin, legal, move, scores
from hearts.engine.randomness import RandomState, random_below, random_bits
from hearts.rules import bits
from hearts.rules.bits import NO_CARD, CardSet

Numbers: TypeAlias = NDArray[np.int64]
Bytes: TypeAlias = NDArray[np.int8]
Sights: TypeAlias = tuple[Bytes, Bytes, Numbers, Numbers, int]
"""Where to write: flat observations and masks, the seats, and their legal cards. Then `SIZE`."""

SPILL = 64
"""The spare bytes that an output needs at its end, as every field is written 64 bytes at a time."""


@kernel
def deal_all(
    positions: Positions, played: Numbers, offsets: Numbers, flags: int, state: RandomState, sights: Sights
) -> None:
    for row in range(len(positions)):
        _deal(positions[row], played[row], offsets, flags, state)
        _observe(positions[row], played[row], row, sights)


@kernel
def first_illegal(allowed: Numbers, cards: Numbers) -> int:
    for row in range(len(cards)):
        if not 0 <= cards[row] < 52 or not allowed[row] >> cards[row] & 1:
            return row
    return -1


@kernel
def move_all(
    positions: Positions,
    played: Numbers,
    offsets: Numbers,
    state: RandomState,
    cards: Numbers,
    rewards: NDArray[np.float32],
    done: NDArray[np.bool_],
    sights: Sights,
) -> None:
    """`played` holds each seat's cards so far, which a position keeps only as a list."""
    for row in range(len(positions)):
        position = positions[row]
        played[row, position.turn & 3] |= (position.passing == 0) << cards[row]
        move(position, cards[row])
        if position.gathered == bits.ALL_CARDS:
            result = scores(position)
            for seat in range(4):
                rewards[row, seat] = -result[seat]
            done[row] = True
            _deal(position, played[row], offsets, position.flags, state)
        _observe(position, played[row], row, sights)


@kernel
def sample_all(allowed: Numbers, state: RandomState, actions: Numbers) -> None:
    for row in range(len(allowed)):
        cards = allowed[row]
        place = _draw(state, bits.count(cards))
        # Always twelve turns, as the processor can't guess where a shorter loop would end.
        for passed in range(12):
            cards &= cards - (passed < place)
        actions[row] = bits.lowest(cards)


@inline
def _observe(position: Position, played: Numbers, row: int, sights: Sights) -> None:
    """The fields of `hearts.observation`, in its order, for the seat to move. Write the rows in order."""
    out, masks, seats, allowed, width = sights
    seat = seats[row] = position.turn & 3
    allowed[row] = legal(position)
    _write(masks, 52 * row, allowed[row])

    at = _write(out, width * row, position.held[seat])
    at = _write(out, at, position.passed[seat])
    at = _write(out, at, position.passed[(seat - position.offset) & 3] * (position.passing == 0))
    at = _write(out, at, position.trick)
    at = _write(out, at, (position.best != NO_CARD) << (position.best & 63))
    for place in range(4):
        at = _write(out, at, played[(seat + place) & 3])
    for place in range(4):
        at = _write(out, at, position.taken[(seat + place) & 3])
    rest = _voids(position, seat) | 1 << 16 + position.offset | (position.passing != 0) << 20
    _spread(out, at, rest | position.flags << 21)


@inline
def _deal(position: Position, played: Numbers, offsets: Numbers, flags: int, state: RandomState) -> None:
    for seat in range(4):
        position.held[seat] = played[seat] = 0
    # The free places, counted up to the end of each of the first three seats.
    first, second, third = 13, 26, 39
    for card in range(52):
        place = _draw(state, 52 - card)
        position.held[(place >= first) + (place >= second) + (place >= third)] |= 1 << card
        first, second, third = first - (place < first), second - (place < second), third - (place < third)
    begin(position, offsets[random_below(state, len(offsets))], flags)


@inline
def _draw(state: RandomState, limit: int) -> int:
    """As `random_below` without its division, for a limit up to 52. The bias is under 1 in 10¹⁵."""
    return (random_bits(state) >> 6) * limit >> 57


@inline
def _voids(position: Position, seat: int) -> int:
    """Four bits for each seat, starting from this one."""
    voids = 0
    for suit in range(4):
        # The product puts a copy of the seats' bits every third place, and the mask keeps every fourth.
        seats = position.voids[suit]
        voids |= ((seats & 7) * 0o111 & 0x111 | (seats & 8) << 9) << suit
    return (voids | voids << 16) >> 4 * seat & 0xFFFF


@inline
def _write(out: Bytes, at: int, cards: CardSet) -> int:
    _spread(out, at, cards)
    return at + 52


@intrinsic  # type: ignore[untyped-decorator]
def _spread(_typing_context: Any, out: Any, _at: Any, _field: Any) -> Any:
    """Store a number's 64 bits as 64 bytes. In vector instructions, that takes only a few."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        array, at, field = arguments
        lanes = ir.VectorType(ir.IntType(8), 64)
        spread = builder.zext(builder.bitcast(field, ir.VectorType(ir.IntType(1), 64)), lanes)
        start = builder.gep(context.make_array(out)(context, builder, array).data, [at])
        builder.store(spread, builder.bitcast(start, lanes.as_pointer()), align=1)

    return types.void(out, types.int64, types.int64), generate
