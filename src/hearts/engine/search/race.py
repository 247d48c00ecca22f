"""Options raced on the same sampled deals, with the network playing out every seat."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hearts.engine.inference.particles import Particles
from hearts.engine.network.model import Network
from hearts.engine.network.policy import NetworkPolicy, noisy_policy
from hearts.engine.playout import Scores, try_moves
from hearts.engine.search.goals import Floats, Goal
from hearts.rules.bits import CardSet

# The network's typical error on the difference between two options, in points. It grows with that
# difference, and with how far apart their results can be on one deal.
PRIOR_ERROR = 0.25
ERROR_PER_POINT = 0.3
ERROR_PER_SWING = 0.2
MISMATCH_ERROR = 3.0
"""The further error when the goal is one that it wasn't trained for."""
CUTOFF = 1.8
"""An option leaves the race when it trails by this many standard errors."""
FIRST_ROUND = 24

_UNSEEN_SWING = 8.0
"""The size of a swing that the deals tried so far may have missed."""
# The other seats get different policy noise in every deal, so that no plan leans on exact replies.
_NOISE = np.random.default_rng(0).standard_normal((401, 4, 52), np.float32)


@dataclass(frozen=True)
class Estimate:
    """What each option gains over one of them, and the standard error of that."""

    gains: Floats
    errors: Floats


def race(
    network: Network, particles: Particles, options: dict[CardSet, float], goal: Goal, playouts: int
) -> CardSet:
    """The best option. Those that fall behind are dropped, which leaves more deals for the close ones."""
    moves, losses = np.array(list(options)), np.array(list(options.values()))
    worth = np.empty((len(moves), 0))
    leader = 0
    while len(moves) > 1 and (done := worth.shape[1]) < len(particles.weights) and playouts >= len(moves):
        size = min(max(FIRST_ROUND, done // 2), playouts // len(moves))
        playouts -= size * len(moves)
        scores = simulate(network, particles, moves, done, done + size)
        worth = np.hstack([worth, goal.worth(moves, scores)])
        leader = int(compare(worth, particles.weights, losses, leader, goal.mismatch).gains.argmax())
        estimate = compare(worth, particles.weights, losses, leader, goal.mismatch)
        alive = estimate.gains >= -CUTOFF * estimate.errors
        moves, losses, worth, leader = moves[alive], losses[alive], worth[alive], int(alive[:leader].sum())
    return int(moves[leader])


def compare(worth: Floats, weights: Floats, losses: Floats, anchor: int, mismatch: float) -> Estimate:
    """Blend the playouts' paired differences with the network's, each by how sure it is."""
    played = sample_gains(worth, weights, anchor)
    expected = losses[anchor] - losses
    swing = np.average((worth - worth[anchor]) ** 2, axis=1, weights=weights[: worth.shape[1]])
    prior_variance = (
        PRIOR_ERROR**2
        + (ERROR_PER_POINT * expected) ** 2
        + ERROR_PER_SWING**2 * swing
        + MISMATCH_ERROR**2 * mismatch
    )
    weight = prior_variance / (prior_variance + played.errors**2)
    return Estimate(expected + weight * (played.gains - expected), np.sqrt(weight) * played.errors)


def sample_gains(worth: Floats, weights: Floats, anchor: int) -> Estimate:
    """The playouts' own verdict. `worth` is by option and deal."""
    shares = weights[: worth.shape[1]] / weights[: worth.shape[1]].sum()
    differences = worth - worth[anchor]
    gains = (differences * shares).sum(axis=1)
    variances = (((differences - gains[:, None]) * shares) ** 2).sum(axis=1)
    return Estimate(gains, np.sqrt(variances + (_UNSEEN_SWING * (shares**2).sum()) ** 2))


def simulate(
    network: Network, particles: Particles, moves: NDArray[np.int64], start: int, stop: int
) -> Scores:
    """The four scores after each move, in each of these particles."""
    return try_moves(seating(network, particles, start, stop), particles.positions[start:stop], moves)


def seating(network: Network, particles: Particles, start: int, stop: int) -> NetworkPolicy:
    """The network in every seat of these particles, with the policy noise of each seat's kind."""
    scales = particles.noise_scales[start:stop, :, None]
    return noisy_policy(network, _NOISE.take(range(start, start + len(scales)), axis=0, mode="wrap") * scales)
