"""Steps a second from Python, for `hearts.batch` against OpenSpiel's `hearts`: `python -m bench.batch`.

A step is one player's action: choosing a legal one at random, taking it, and getting the next player's
observation and legal actions. Dealing and scoring take time on both sides, and count as no step.
"""

import argparse
import random
import time
from collections.abc import Callable
from statistics import geometric_mean
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from hearts.arena.results import half_width
from hearts.batch import Batch

GAME = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})


def ours(size: int, seed: int) -> float:
    batch, steps = Batch(size, seed=seed), 2_000_000 // max(size, 256)
    began = time.process_time()
    for _ in range(steps):
        batch.step(batch.sample())
    return steps * size / (time.process_time() - began)


def theirs(observe: Callable[[Any, int], object], hands: int, seed: int) -> float:
    rng, deck, steps = random.Random(seed), list(range(52)), 0
    began = time.process_time()
    for _ in range(hands):
        state = GAME.new_initial_state()
        state.apply_action(rng.randrange(4))  # the pass direction
        # Shuffling here is quicker than drawing each card from `chance_outcomes`.
        rng.shuffle(deck)
        for card in deck:
            state.apply_action(card)
        while (player := state.current_player()) >= 0:
            observe(state, player)
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
        state.returns()
    return steps / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=4096, help="hands in the batch")
    parser.add_argument("--rounds", type=int, default=20)
    options = parser.parse_args()
    buffer = make_observation(GAME, pyspiel.IIGObservationType(perfect_recall=True))
    sides: dict[str, Callable[[int], float]] = {
        "hearts.batch": lambda seed: ours(options.size, seed),
        "OpenSpiel, into one NumPy buffer": lambda seed: theirs(buffer.set_from, 400, seed),
        "OpenSpiel, information_state_tensor": lambda seed: theirs(
            pyspiel.State.information_state_tensor, 20, seed
        ),
    }
    ours(options.size, 0)
    speeds = np.array([[side(seed) for side in sides.values()] for seed in range(options.rounds)]).T
    for name, speed in zip(sides, speeds, strict=True):
        line = f"{name:37}{geometric_mean(speed):12,.0f} steps a second"
        ratios = speeds[0] / speed
        if width := half_width(np.log(ratios).tolist()):
            ratio, spread = geometric_mean(ratios), np.exp(width)
            line += f"; ours is {ratio:,.0f} times that (95%: {ratio / spread:,.0f} to {ratio * spread:,.0f})"
        print(line)


if __name__ == "__main__":
    main()
