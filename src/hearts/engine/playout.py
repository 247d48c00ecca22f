"""Positions played to the end, by any policy."""

from typing import NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import as_method, inline, kernel
from hearts.engine.position import POSITION, Position, Positions, is_settled, lantern, move, move_all, scores

Scores: TypeAlias = NDArray[np.int64]
"""Hand scores, with the four seats on the last axis."""


class Results(NamedTuple):
    """By move and position."""

    scores: Scores
    shooters: NDArray[np.int64]
    """Who shot the moon, or `NOBODY`. The mover stands for its own side."""


class Policy(Protocol):
    """A `NamedTuple` with this method. A kernel is compiled once a class, with the method inlined."""

    def choose(self, position: Position, deal: int) -> int:
        """The card to play or pass, from what the seat to move knows. `deal` is the position's index."""


@as_method
def choose(policy: Policy, position: Position, deal: int) -> int:
    return policy.choose(position, deal)


@inline
def play_out(policy: Policy, position: Position, deal: int) -> None:
    """Let the policy play every seat until no score can change."""
    while not is_settled(position):
        move(position, choose(policy, position, deal))


def try_moves(
    policy: Policy, positions: Positions, moves: NDArray[np.int64], ends: Positions | None = None
) -> Results:
    """A move is a card set: one card, or a pass. `ends` is given each position as the last move left it."""
    shape = len(moves), len(positions)
    results = Results(np.empty((*shape, 4), np.int64), np.empty(shape, np.int64))
    _try_moves(policy, positions, moves, np.empty(1, POSITION) if ends is None else ends, results)
    return results


@kernel
def pass_for_others(policy: Policy, positions: Positions, seat: int) -> None:
    """Make the other three seats' passes, which leaves `seat` to move."""
    for deal in range(len(positions)):
        position = positions[deal]
        position.turn = (seat + 1) & 3
        while position.turn != seat:
            move(position, choose(policy, position, deal))


@kernel
def _try_moves(
    policy: Policy, positions: Positions, moves: NDArray[np.int64], trials: Positions, results: Results
) -> None:
    """`trials` is where the playouts happen: one record for them all, or one a deal."""
    for deal in range(len(positions)):
        slot = min(deal, len(trials) - 1)
        trial = trials[slot]
        for option in range(len(moves)):
            trials[slot] = positions[deal]
            move_all(trial, moves[option])
            play_out(policy, trial, deal)
            result = scores(trial)
            for seat in range(4):
                results.scores[option, deal, seat] = result[seat]
            results.shooters[option, deal] = lantern(trial, positions[deal].turn)
