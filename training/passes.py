"""Fits the table of pass odds, by having it pick the true deal from among uniformly drawn ones."""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.engine.inference.pass_odds import CELLS, MOST_CELLS, PassOdds, list_cells, log_odds
from hearts.engine.network.model import Network
from hearts.engine.network.policy import NetworkPolicy, noisy_policy
from hearts.engine.playout import choose
from hearts.engine.position import POSITION, move
from hearts.engine.randomness import RandomState, random_state
from hearts.engine.sampling import MOST_SPLITS, fill_deals
from hearts.rules import bits
from training.hands import random_hands, set_up

NEGATIVES = 7
RATE = 0.1
_BATCH = 10_000


def fit_pass_odds(network: Network, count: int, rng: np.random.Generator) -> PassOdds:
    """Adagrad, over the passes of `count` hands."""
    table, squares = np.zeros(CELLS, np.float32), np.ones(CELLS)
    state = random_state(int(rng.integers(2**63)))
    for done in range(0, count, _BATCH):
        hands = random_hands(rng, min(_BATCH, count - done))
        hands = hands[hands["offset"] > 0]
        _fit(noisy_policy(network, hands["noise"]), hands, table, squares, state)
    return table


@njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _fit(
    policy: NetworkPolicy,
    hands: NDArray[Any],
    table: PassOdds,
    squares: NDArray[np.float64],
    state: RandomState,
) -> None:
    positions = np.zeros(1 + NEGATIVES, POSITION)
    negatives, cells = np.empty((NEGATIVES, 4), np.int64), np.empty(MOST_CELLS, np.int64)
    odds, grad = np.empty(1 + NEGATIVES), np.zeros(CELLS)
    splits = np.empty(MOST_SPLITS, np.int64)
    for number, hand in enumerate(hands):
        truth = positions[0]
        set_up(hand, truth)
        while truth.passing:
            move(truth, choose(policy, truth, number))

        # Seats are alike, so seat 0 can be the viewer.
        passed, unseen = truth.passed[0], bits.ALL_CARDS & ~truth.held[0] & ~truth.passed[0]
        left, across, right = (truth.offset == 1), (truth.offset == 2), (truth.offset == 3)
        possible = (truth.held[0], unseen | passed * left, unseen | passed * across, unseen | passed * right)
        fill_deals(negatives, 0, possible, (13, 13, 13, 13), state, splits)
        for index in range(1 + NEGATIVES):
            if index:
                positions[index] = truth
                for seat in range(4):
                    positions[index].held[seat] = negatives[index - 1, seat]
            odds[index] = np.exp(log_odds(table, positions[index], 0, cells))
        for index in range(1 + NEGATIVES):
            error = odds[index] / odds.sum() - (index == 0)
            for cell in cells[: list_cells(positions[index], 0, cells)]:
                grad[cell] += error
        if number % 32 == 31:
            for cell in range(CELLS):
                squares[cell] += grad[cell] ** 2
                table[cell] -= RATE * grad[cell] / np.sqrt(squares[cell])
                grad[cell] = 0
