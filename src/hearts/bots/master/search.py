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

DOUBT = 0.45
"""The network's typical error, in points, on the difference between two options that it finds equal."""
DOUBT_PER_POINT = 0.3
MATCH_DOUBT = 3.0
"""The further error when the goal has nothing to do with the margin."""
HOPELESS = 1.8
"""An option leaves the race when it trails by this many standard errors."""
FIRST_ROUND = 24

_SURPRISE = 8.0
"""The size of a swing that the deals tried so far may have missed."""
# The other seats each get a slightly different taste in every deal, so that no plan leans on exact replies.
_STYLES = np.random.default_rng(0).normal(0, 0.3, (101, 4, 52)).astype(np.float32)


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
        worth = np.hstack([worth, goal.worth(try_moves(network, worlds, moves, done, done + size))])
        leader = int(compare(worth, worlds.weights, losses, leader, goal.novelty).gains.argmax())
        estimate = compare(worth, worlds.weights, losses, leader, goal.novelty)
        alive = estimate.gains >= -HOPELESS * estimate.errors
        moves, losses, worth, leader = moves[alive], losses[alive], worth[alive], int(alive[:leader].sum())
    return int(moves[leader])


def compare(worth: Floats, weights: Floats, losses: Floats, anchor: int, novelty: float = 0.0) -> Estimate:
    """Blend the playouts' paired differences with the network's, each by how sure it is."""
    played = sample_gains(worth, weights, anchor)
    expected = losses[anchor] - losses
    doubt = (DOUBT + DOUBT_PER_POINT * abs(expected)) ** 2 + MATCH_DOUBT**2 * novelty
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
    _try_moves(network, positions, moves, _STYLES, start, np.empty(1, POSITION), blank_minds(), results)
    return results


@kernel
def _try_moves(
    network: Network,
    positions: NDArray[Any],
    moves: NDArray[np.int64],
    styles: NDArray[np.float32],
    first_style: int,
    trials: NDArray[Any],
    minds: NDArray[Any],
    results: Scores,
) -> None:
    trial, mind = trials[0], minds[0]
    for world in range(len(positions)):
        style = styles[(first_style + world) % len(styles)]
        for seat in range(4):
            for card in range(52):
                mind.whims[seat, card] = 0 if seat == positions[world].turn else style[seat, card]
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
