"""Random playouts a second, for the engine against OpenSpiel's C++: `python -m bench.playouts`.

Both start from the same deals, play all 52 cards uniformly at random, and score the hand, on one core.
"""

import random
import time
from statistics import median
from typing import Any

import numpy as np
import pyspiel
import typer
from numba import njit
from numpy.typing import NDArray

from hearts.engine.determinize import openings
from hearts.engine.jit import inline
from hearts.engine.position import POSITION, legal, move, scores
from hearts.engine.randomness import RandomState, random_bits, random_state
from hearts.rules import Hand, bits, random_deal
from hearts.rules.bits import CardSet
from hearts.rules.cards import Deal, to_set

OUR_PLAYOUTS, THEIR_PLAYOUTS = 200_000, 10_000
ABREAST = 8
"""Hands played in step, so that the processor has another to work on while one waits for a result."""

# The place of each set bit in each 13-bit suit.
_NTH = np.argsort(~np.arange(1 << 13)[:, None] >> np.arange(16) & 1, axis=1, kind="stable").astype(np.uint8)


@inline
def _random_card(cards: CardSet, draw: int) -> int:
    """A uniform pick from 31 random bits, with no branch to mispredict."""
    place = draw * bits.count(cards) >> 31
    shift = 0
    for boundary in (13, 26, 39):
        shift += place >= bits.count(cards & (1 << boundary) - 1)
    shift *= 13
    place -= bits.count(cards & (1 << shift) - 1)
    return shift + int(_NTH[cards >> shift & bits.ALL_CLUBS, place & 15])


@njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _mean_score(start: NDArray[Any], playouts: int, state: RandomState) -> float:
    positions, cards = np.empty(ABREAST, POSITION), np.empty(ABREAST, np.int64)
    total = 0
    for _ in range(playouts // ABREAST):
        for index in range(ABREAST):
            positions[index] = start[0]
        for _ in range(52):
            for index in range(0, ABREAST, 2):
                draws = random_bits(state)
                cards[index] = _random_card(legal(positions[index]), draws >> 32)
                cards[index + 1] = _random_card(legal(positions[index + 1]), draws & (1 << 31) - 1)
            for index in range(ABREAST):
                move(positions[index], cards[index])
        for index in range(ABREAST):
            total += scores(positions[index])[start[0].turn]
    return total / playouts


def ours(deal: Deal) -> tuple[float, float]:
    """Playouts a second, and the leader's mean score."""
    start = openings(Hand(deal, "keep").view(0), np.array([[to_set(cards) for cards in deal]]))
    _mean_score(start, ABREAST, random_state(0))
    began = time.process_time()
    score = _mean_score(start, OUR_PLAYOUTS, random_state(1))
    return OUR_PLAYOUTS / (time.process_time() - began), score


def theirs(deal: Deal) -> tuple[float, float]:
    state = pyspiel.load_game("hearts", {"qs_breaks_hearts": False}).new_initial_state()
    state.apply_action(0)  # no pass
    for cards in zip(*deal, strict=True):
        for card in cards:
            state.apply_action(4 * card.rank + "CDHS".index(card[1]))
    # Python can't call the evaluator itself, but a search of one simulation does nothing else.
    evaluator = pyspiel.RandomRolloutEvaluator(THEIR_PLAYOUTS, 1)
    bot = pyspiel.MCTSBot(state.get_game(), evaluator, 1.0, 1, 100, False, 1, False)
    began = time.process_time()
    root = bot.mcts_search(state)
    return THEIR_PLAYOUTS / (time.process_time() - began), 26 - root.total_reward


def main(deals: int = 15) -> None:
    rng = random.Random(1)
    pairs = [(ours(deal), theirs(deal)) for deal in (random_deal(rng) for _ in range(deals))]
    for side, name in enumerate(("Hearts Hollow", "OpenSpiel")):
        speeds, means = zip(*(pair[side] for pair in pairs), strict=True)
        print(f"{name:14}{median(speeds):12,.0f} playouts a second; the leader scores {np.mean(means):.2f}")
    ratios = sorted(our[0] / their[0] for our, their in pairs)
    print(f"{median(ratios):.1f} times as fast (from {ratios[0]:.1f} to {ratios[-1]:.1f} over {deals} deals)")


if __name__ == "__main__":
    typer.run(main)
