"""Self-play that asks "what if I had played that card instead?", and the gradient of the answers.

At each choice, a few rival cards are played out on the very same deal. Most of the luck cancels in the
differences between their results, and the network is fitted to those differences by least squares.
"""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.bots.jit import lean
from hearts.bots.master.features import card_rows, look, suit_rows, table_rows
from hearts.bots.master.network import MIND, Mind, Network, evaluate, play_out, sense, value
from hearts.bots.master.position import (
    POSITION,
    Position,
    begin,
    distinct,
    is_settled,
    legal,
    margin,
    move,
    scores,
)
from hearts.bots.master.vector import WIDTH, add, dot, gate, multiply, store
from hearts.rules import laws

HAND = np.dtype(
    [
        ("held", np.int64, 4),
        ("offset", np.int64),
        ("flags", np.int64),
        ("careful", np.int8, 4),  # the seats to learn from
        ("whims", np.float32, (4, 52)),
    ],
    align=True,
)

SLOPPY_SEATS = 0.2
HOUSE_RULE_HANDS = 0.12
MOST_RIVALS = 2.0
"""The mean number of rivals tried at one choice is held to this."""
LEAST_CHANCE = 0.04
"""Even a card that looks hopeless is tried this often."""
PASS_SHARE = 0.4
"""A pass's playouts are the longest, so fewer are tried."""


def random_hands(rng: np.random.Generator, count: int) -> NDArray[Any]:
    """Deals and styles. Sloppy seats teach the network to meet, and to profit from, weaker play."""
    hands = np.zeros(count, HAND)
    decks = rng.permuted(np.tile(np.arange(52), (count, 1)), axis=1)
    hands["held"] = (1 << decks).reshape(count, 4, 13).sum(axis=2)
    hands["offset"] = rng.integers(4, size=count)
    house_rules = rng.integers(16, size=count) | laws.JACK_BONUS
    hands["flags"] = house_rules * (rng.random(count) < HOUSE_RULE_HANDS)
    hands["careful"] = rng.random((count, 4)) >= SLOPPY_SEATS
    spread = np.where(hands["careful"], 0.1, 0.3 + rng.exponential(0.7, (count, 4)))
    taste_for_high_cards = rng.normal(size=(count, 4, 1)) * np.tile(np.linspace(-1, 1, 13), 4)
    hands["whims"] = spread[..., None] * (rng.normal(size=(count, 4, 52)) + taste_for_high_cards)
    return hands


@lean
def take_seats(hand: Any, position: Position, mind: Mind) -> None:
    for seat in range(4):
        position.held[seat] = hand.held[seat]
        for card in range(52):
            mind.whims[seat, card] = hand.whims[seat, card]
    begin(position, hand.offset, hand.flags)


@njit(fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def learn(
    network: Network, gradient: Network, hands: NDArray[Any], reach: float, rng: np.random.Generator
) -> tuple[int, int]:
    """Play the hands and add to `gradient`. Returns the number of choices studied, and of moons.

    A rival that looks `reach` points worse than the card played is tried e times less often.
    """
    positions, mind = np.zeros(2, POSITION), np.zeros(1, MIND)[0]
    position, trial = positions[0], positions[1]
    tried, errors, chances = np.zeros(13, np.int64), np.zeros(13), np.zeros(52)
    slope = np.zeros(WIDTH, np.float32)
    studied = moons = 0
    for hand in hands:
        take_seats(hand, position, mind)
        positions[1] = position
        play_out(network, trial, mind)
        result = scores(trial)
        for seat in range(4):
            moons += laws.is_moon(trial.taken[seat])

        # Play is deterministic, so this walks the same line again, and its result is known already.
        while not is_settled(position):
            seat, cards = position.turn, distinct(position, legal(position))
            played = evaluate(network, position, cards, mind)
            rivals = cards & ~(1 << played) if hand.careful[seat] else 0
            tried[0], errors[0], size = played, mind.values[played], 1
            total = 0.0
            for card in range(52):
                if rivals >> card & 1:
                    gap = max(mind.values[played] - mind.values[card], 0.0)
                    chances[card] = max(np.exp(-gap / reach), LEAST_CHANCE)
                    total += chances[card]
            scale = MOST_RIVALS / max(total, MOST_RIVALS) * (PASS_SHARE if position.passing else 1.0)
            for card in range(52):
                if rivals >> card & 1 and rng.random() < chances[card] * scale:
                    tried[size], errors[size] = card, mind.values[card]
                    size += 1
            if size > 1:
                errors[0] -= margin(result, seat)
                for index in range(1, size):
                    positions[1] = position
                    move(trial, tried[index])
                    play_out(network, trial, mind)
                    errors[index] -= margin(scores(trial), seat)
                mean = errors[:size].mean()
                for index in range(size):
                    add_gradient(network, gradient, position, tried[index], errors[index] - mean, mind, slope)
                studied += 1
            move(position, played)
    return studied, moons


@lean
def add_gradient(
    network: Network,
    gradient: Network,
    position: Position,
    card: int,
    error: float,
    mind: Mind,
    slope: NDArray[np.float32],
) -> None:
    """Add `error` times the derivative of one card's value. `slope` is room for the first layer's."""
    sight = look(position)
    layers, sums = network[sight.role], gradient[sight.role]
    value(layers, position, sight, sense(layers, position, sight), card, mind)
    store(sums.output, add(sums.output, multiply(mind.second, error)))
    second_slope = gate(multiply(layers.output, error), mind.second)
    store(sums.bias, add(sums.bias, second_slope))
    for unit in range(WIDTH):
        slope[unit] = 0
        if mind.first[unit] > 0:
            slope[unit] = dot(layers.hidden[unit], second_slope)
            store(sums.hidden[unit], add(sums.hidden[unit], multiply(second_slope, mind.first[unit])))
    for row in table_rows(position, sight) + card_rows(position, sight, card):
        store(sums.rows[row], add(sums.rows[row], slope))
    for suit in range(4):
        for row in suit_rows(position, sight, suit):
            store(sums.rows[row], add(sums.rows[row], slope))
