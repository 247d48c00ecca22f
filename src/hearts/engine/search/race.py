"""Options raced on the same sampled deals, with the network playing out every seat."""

from dataclasses import dataclass

import numpy as np

from hearts.engine.inference.particles import Belief
from hearts.engine.search.goals import Floats, Goal
from hearts.rules.bits import CardSet

# The network's typical error on the difference between two options, in points. It grows with that
# difference, and with how far apart their results can be on one deal.
PRIOR_ERROR = 0.2
ERROR_PER_POINT = 0.5
ERROR_PER_SWING = 0.1
MISMATCH_ERROR = 3.0
"""The further error when the goal is one that it wasn't trained for."""
FIRST_ROUND = 24
PRICE = 0.125
"""An option leaves the race when it promises fewer points than this × √(its deals ÷ the budget)."""

_UNSEEN_SWING = 8.0
"""The size of a swing that the deals tried so far may have missed."""


@dataclass(frozen=True)
class Estimate:
    """What each option gains over one of them, and the standard error of that."""

    gains: Floats
    errors: Floats


def race(belief: Belief, options: dict[CardSet, float], goal: Goal, playouts: int) -> CardSet:
    """The best option. Those that fall behind, or that differ too little to matter, are dropped."""
    moves, losses = np.array(list(options), np.int64), np.array(list(options.values()))
    worth, leader, left = np.empty((len(moves), 0)), 0, playouts
    while 1 < len(moves) <= left:
        size = min(max(FIRST_ROUND, worth.shape[1] // 2), left // len(moves))
        left -= size * len(moves)
        particles = belief.draw(size)
        worth = np.hstack([worth, goal.worth(moves, particles.try_moves(moves))])
        leader = int(compare(worth, losses, leader, goal.mismatch).gains.argmax())
        alive = _hope(compare(worth, losses, leader, goal.mismatch)) > PRICE * np.sqrt(
            worth.shape[1] / playouts
        )
        alive[leader] = True
        moves, losses, worth, leader = moves[alive], losses[alive], worth[alive], int(alive[:leader].sum())
    return int(moves[leader])


def compare(worth: Floats, losses: Floats, anchor: int, mismatch: float) -> Estimate:
    """Blend the playouts' paired differences with the network's, each by how sure it is."""
    played = sample_gains(worth, anchor)
    expected = losses[anchor] - losses
    swing = ((worth - worth[anchor]) ** 2).mean(axis=1)
    prior_variance = (
        PRIOR_ERROR**2
        + (ERROR_PER_POINT * expected) ** 2
        + ERROR_PER_SWING**2 * swing
        + MISMATCH_ERROR**2 * mismatch
    )
    weight = prior_variance / (prior_variance + played.errors**2)
    return Estimate(expected + weight * (played.gains - expected), np.sqrt(weight) * played.errors)


def sample_gains(worth: Floats, anchor: int) -> Estimate:
    """The playouts' own verdict. `worth` is by option and deal."""
    differences, deals = worth - worth[anchor], worth.shape[1]
    variances = differences.var(axis=1) / deals + (_UNSEEN_SWING / deals) ** 2
    return Estimate(differences.mean(axis=1), np.sqrt(variances))


def _hope(estimate: Estimate) -> Floats:
    """What knowing each option's true value would gain: a close fit to the normal's expected improvement."""
    z = estimate.gains / estimate.errors
    return np.asarray(0.4 * estimate.errors * np.exp(1.25 * z - 0.3 * np.minimum(z, 0) ** 2))
