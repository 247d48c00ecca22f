"""A lesson is one choice, with what a few of its cards led to. The network fits the differences."""

from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.bots.jit import lean
from hearts.bots.master.features import card_rows, suit_rows, table_rows
from hearts.bots.master.match_features import match_rows
from hearts.bots.master.network import MIND, Mind, Network, conclude
from hearts.bots.master.position import Position
from hearts.bots.master.sight import look
from hearts.bots.master.vector import WIDTH, add, dot, exceeding, gate, multiply, store
from hearts.rules import bits

MOST_CARDS = 3
_POSITION_FACTS, _CARD_FACTS = 37, 12

LESSON = np.dtype(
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
Lessons: TypeAlias = NDArray[Any]


@lean
def note_position(lesson: Any, position: Position) -> None:
    sight = look(position)
    lesson.role = sight.role
    _note_rows(lesson, table_rows(position, sight))
    for suit in range(4):
        _note_rows(lesson, suit_rows(position, sight, suit))
    if position.target:
        _note_rows(lesson, match_rows(position, sight))


@lean
def _note_rows(lesson: Any, rows: tuple[int, ...]) -> None:
    for row in rows:
        lesson.position_rows[lesson.facts] = row
        lesson.facts += 1


@lean
def note_card(lesson: Any, position: Position, card: int, worth: float) -> None:
    for fact, row in enumerate(card_rows(position, look(position), card)):
        lesson.card_rows[lesson.cards, fact] = row
    lesson.worth[lesson.cards] = worth
    lesson.cards += 1


@njit(nogil=True, fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def add_gradient(network: Network, gradient: Network, lessons: Lessons, role: int) -> float:
    """Add the slope of half the squared error, for the network of one role alone. Returns that error."""
    layers, sums, minds = network[0], gradient[0], np.zeros(MOST_CARDS, MIND)
    errors, slope = np.zeros(MOST_CARDS), np.zeros(WIDTH, np.float32)
    loss = 0.0
    for lesson in lessons:
        if lesson.role != role:
            continue
        shared, mean = add(0, 0), 0.0
        for fact in range(lesson.facts):
            shared = add(shared, layers.rows[lesson.position_rows[fact]])
        for card in range(lesson.cards):
            first = shared
            for fact in range(_CARD_FACTS):
                first = add(first, layers.rows[lesson.card_rows[card, fact]])
            errors[card] = conclude(layers, first, minds[card]) - lesson.worth[card]
            mean += errors[card] / lesson.cards

        shared_slope = add(0, 0)
        for card in range(lesson.cards):
            loss += (errors[card] - mean) ** 2 / 2
            _carry_back(layers, sums, minds[card], errors[card] - mean, slope)
            shared_slope = add(shared_slope, slope)
            for fact in range(_CARD_FACTS):
                row = lesson.card_rows[card, fact]
                store(sums.rows[row], add(sums.rows[row], slope))
        for fact in range(lesson.facts):
            row = lesson.position_rows[fact]
            store(sums.rows[row], add(sums.rows[row], shared_slope))
    return loss


@lean
def _carry_back(layers: Any, sums: Any, mind: Mind, error: float, slope: NDArray[np.float32]) -> None:
    """Add the upper layers' share of one card's error to `sums`, and leave the first layer's in `slope`."""
    store(sums.output, add(sums.output, multiply(mind.second, error)))
    second_slope = gate(multiply(layers.output, error), mind.second)
    store(sums.bias, add(sums.bias, second_slope))
    store(slope, add(0, 0))
    active = exceeding(mind.first, 0)
    while active:
        unit = bits.lowest(active) & WIDTH - 1
        slope[unit] = dot(layers.hidden[unit], second_slope)
        store(sums.hidden[unit], add(sums.hidden[unit], multiply(second_slope, mind.first[unit])))
        active &= active - 1
