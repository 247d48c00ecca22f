"""Fits the table of pass odds, by having it pick the true deal from among uniformly drawn ones."""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.bots.master.network import MIND, Network, choose
from hearts.bots.master.pass_odds import CELLS, MOST_CELLS, PassOdds, list_cells, log_odds
from hearts.bots.master.position import POSITION, move
from hearts.bots.randomness import RandomState, random_state
from hearts.bots.sampling import fill_deals
from hearts.rules import bits
from training.hands import random_hands, take_seats

DECOYS = 7
RATE = 0.1
_BATCH = 10_000


def fit_pass_odds(network: Network, count: int, rng: np.random.Generator) -> PassOdds:
    """Adagrad, over the passes of `count` hands."""
    table, squares = np.zeros(CELLS, np.float32), np.ones(CELLS)
    state = random_state(int(rng.integers(2**63)))
    for done in range(0, count, _BATCH):
        hands = random_hands(rng, min(_BATCH, count - done))
        _fit(network, hands[hands["offset"] > 0], table, squares, state)
    return table


@njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _fit(
    network: Network, hands: NDArray[Any], table: PassOdds, squares: NDArray[np.float64], state: RandomState
) -> None:
    positions, minds = np.zeros(1 + DECOYS, POSITION), np.zeros(1, MIND)
    decoys, cells = np.empty((DECOYS, 4), np.int64), np.empty(MOST_CELLS, np.int64)
    odds, slope = np.empty(1 + DECOYS), np.zeros(CELLS)
    for number, hand in enumerate(hands):
        truth, mind = positions[0], minds[0]
        take_seats(hand, truth, mind)
        while truth.passing:
            move(truth, choose(network, truth, mind))

        # Seats are alike, so seat 0 can be the viewer.
        passed, unseen = truth.passed[0], bits.ALL_CARDS & ~truth.held[0] & ~truth.passed[0]
        left, across, right = (truth.offset == 1), (truth.offset == 2), (truth.offset == 3)
        possible = (truth.held[0], unseen | passed * left, unseen | passed * across, unseen | passed * right)
        fill_deals(decoys, 0, possible, (13, 13, 13, 13), state)
        for index in range(1 + DECOYS):
            if index:
                positions[index] = truth
                for seat in range(4):
                    positions[index].held[seat] = decoys[index - 1, seat]
            odds[index] = np.exp(log_odds(table, positions[index], 0, cells))
        for index in range(1 + DECOYS):
            error = odds[index] / odds.sum() - (index == 0)
            for cell in cells[: list_cells(positions[index], 0, cells)]:
                slope[cell] += error
        if number % 32 == 31:
            for cell in range(CELLS):
                squares[cell] += slope[cell] ** 2
                table[cell] -= RATE * slope[cell] / np.sqrt(squares[cell])
                slope[cell] = 0
