"""Options raced on the same imagined deals, with the network playing out every seat."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.bots.jit import kernel
from hearts.bots.master.goals import Floats, Goal, Scores
from hearts.bots.master.network import Network, blank_minds, play_out
from hearts.bots.master.position import POSITION, move, scores
from hearts.bots.master.worlds import Worlds
from hearts.rules import bits
from hearts.rules.bits import CardSet

# The network's typical error on the difference between two options, in points. It grows with that
# difference, and with how far apart their results can be on one deal.
DOUBT = 0.25
DOUBT_PER_POINT = 0.3
DOUBT_PER_SWING = 0.2
STRANGE_DOUBT = 3.0
"""The further error when the goal is one that it wasn't trained for."""
HOPELESS = 1.8
"""An option leaves the race when it trails by this many standard errors."""
FIRST_ROUND = 24

_SURPRISE = 8.0
"""The size of a swing that the deals tried so far may have missed."""
# The other seats get a different taste in cards in every deal, so that no plan leans on exact replies.
_TASTES = np.random.default_rng(0).standard_normal((401, 4, 52), np.float32)


@dataclass(frozen=True)
class Estimate:
    """What each option gains over one of them, and the standard error of that."""

    gains: Floats
    errors: Floats


def race(
    network: Network, worlds: Worlds, options: dict[CardSet, float], goal: Goal, playouts: int
) -> CardSet:
    """The best option. Those that fall behind are dropped, which leaves more deals for the close ones."""
    moves, losses = np.array(list(options)), np.array(list(options.values()))
    worth = np.empty((len(moves), 0))
    leader = 0
    while len(moves) > 1 and (done := worth.shape[1]) < len(worlds.weights) and playouts >= len(moves):
        size = min(max(FIRST_ROUND, done // 2), playouts // len(moves))
        playouts -= size * len(moves)
        worth = np.hstack([worth, goal.worth(moves, try_moves(network, worlds, moves, done, done + size))])
        leader = int(compare(worth, worlds.weights, losses, leader, goal.strangeness).gains.argmax())
        estimate = compare(worth, worlds.weights, losses, leader, goal.strangeness)
        alive = estimate.gains >= -HOPELESS * estimate.errors
        moves, losses, worth, leader = moves[alive], losses[alive], worth[alive], int(alive[:leader].sum())
    return int(moves[leader])


def compare(worth: Floats, weights: Floats, losses: Floats, anchor: int, strangeness: float) -> Estimate:
    """Blend the playouts' paired differences with the network's, each by how sure it is."""
    played = sample_gains(worth, weights, anchor)
    expected = losses[anchor] - losses
    swing = np.average((worth - worth[anchor]) ** 2, axis=1, weights=weights[: worth.shape[1]])
    doubt = (
        DOUBT**2
        + (DOUBT_PER_POINT * expected) ** 2
        + DOUBT_PER_SWING**2 * swing
        + STRANGE_DOUBT**2 * strangeness
    )
    trust = doubt / (doubt + played.errors**2)
    return Estimate(expected + trust * (played.gains - expected), np.sqrt(trust) * played.errors)


def sample_gains(worth: Floats, weights: Floats, anchor: int) -> Estimate:
    """The playouts' own verdict. `worth` is by option and deal."""
    shares = weights[: worth.shape[1]] / weights[: worth.shape[1]].sum()
    differences = worth - worth[anchor]
    gains = (differences * shares).sum(axis=1)
    variances = (((differences - gains[:, None]) * shares) ** 2).sum(axis=1)
    return Estimate(gains, np.sqrt(variances + (_SURPRISE * (shares**2).sum()) ** 2))


def try_moves(network: Network, worlds: Worlds, moves: NDArray[np.int64], start: int, stop: int) -> Scores:
    """The four scores after each move, in each of these worlds."""
    positions = worlds.positions[start:stop]
    results = np.empty((len(moves), len(positions), 4), np.int64)
    tastes = _TASTES.take(range(start, start + len(positions)), axis=0, mode="wrap")
    whims = tastes * worlds.caprices[start:stop, :, None]
    _try_moves(network, positions, moves, whims, np.empty(1, POSITION), blank_minds(), results)
    return results


@kernel
def _try_moves(
    network: Network,
    positions: NDArray[Any],
    moves: NDArray[np.int64],
    whims: NDArray[np.float32],
    trials: NDArray[Any],
    minds: NDArray[Any],
    results: Scores,
) -> None:
    trial, mind = trials[0], minds[0]
    for world in range(len(positions)):
        for seat in range(4):
            for card in range(52):
                mind.whims[seat, card] = whims[world, seat, card]
        for option in range(len(moves)):
            trials[0] = positions[world]
            cards = moves[option]
            while cards:
                move(trial, bits.lowest(cards))
                cards &= cards - 1
            play_out(network, trial, mind)
            result = scores(trial)
            for seat in range(4):
                results[option, world, seat] = result[seat]
