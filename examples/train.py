"""Train a small bot by self-play with NumPy alone, and then try it against Medium.

    python examples/train.py [--rounds N] [--save weights.npz]

One network scores each legal card from a few facts about it, and learns by policy gradient (REINFORCE).
"""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts import Card, arena
from hearts.batch import Batch
from hearts.observation import FIELDS, PolicyBot

Array = NDArray[Any]

HANDS = 256
HIDDEN = 48
RATE = 0.01
RANK, SUIT = np.arange(52) % 13, np.arange(52) // 13
QUEEN = Card("QS").number
POINTS = ((SUIT == 3) + 13 * (np.arange(52) == QUEEN)).astype(np.float32)
# A set of cards times one of these counts, for every card, those of its suit, or those below it.
SAME_SUIT = (SUIT[:, None] == SUIT).astype(np.float32)
BELOW = SAME_SUIT * (RANK[:, None] < RANK)


def facts(observation: Array, rows: Array, cards: Array) -> Array:
    """A row of numbers for each pair of an observation and a card that could be chosen in it."""
    hand, trick, winning, passing = (
        observation[:, FIELDS[name]].astype(np.float32) for name in ("hand", "trick", "winning", "passing")
    )
    unseen = 1 - hand - observation[:, FIELDS["played"]].reshape(-1, 4, 52).sum(axis=1, dtype=np.int8)
    voids = observation[:, FIELDS["voids"]].reshape(-1, 4, 4)
    seated, is_pass = trick.sum(axis=1)[rows], passing[rows, 0]
    follows, wins = (winning @ SAME_SUIT)[rows, cards], (winning @ BELOW)[rows, cards]
    unseen_below = (unseen @ BELOW)[rows, cards]
    columns = [
        *(is_pass, (seated == 0) - is_pass, wins, follows - wins, (seated > 0) - follows, seated == 3),
        *(RANK[cards] / 6 - 1, SUIT[cards] == 2, SUIT[cards] == 3),
        *(cards == QUEEN, (cards > QUEEN) & (SUIT[cards] == 2)),
        *(unseen_below / 5, ((unseen @ SAME_SUIT)[rows, cards] - unseen_below) / 5),
        *((hand @ BELOW)[rows, cards] / 3, (hand @ SAME_SUIT)[rows, cards] / 3 - 1),
        *(hand[rows, QUEEN], unseen[rows, QUEEN], (trick @ POINTS)[rows] / 6),
        *(voids[:, 1:].sum(axis=1)[rows, SUIT[cards]], hand.sum(axis=1)[rows] / 6 - 1, np.ones(len(rows))),
    ]
    return np.array(columns, np.float32).T


@dataclass
class Network:
    first: Array
    second: Array

    def score(self, inputs: Array) -> tuple[Array, Array]:
        """The hidden layer, and a score for each row."""
        hidden = np.maximum(inputs @ self.first, 0)
        return hidden, hidden @ self.second

    def __call__(self, observation: Array, mask: Array) -> int:
        cards = np.flatnonzero(mask)
        return int(cards[self.score(facts(observation[None], 0 * cards, cards))[1].argmax()])


def self_play(network: Network, batch: Batch, rng: np.random.Generator) -> list[Array]:
    """Play each hand of the batch, and give the direction in which to move each layer."""
    step, history = batch.reset(), []
    # Every hand has a pass, so they all end together.
    while not step.done.any():
        rows, cards = np.nonzero(step.action_mask)
        inputs = facts(step.observation, rows, cards)
        hidden, scores = network.score(inputs)
        odds, starts = np.exp(scores), np.flatnonzero(np.diff(rows, prepend=-1))
        chances = odds / np.add.reduceat(odds, starts)[rows]
        # The least of these exponential variates, each divided by its chance, is a draw from the softmax.
        clocks = np.full((batch.size, 52), np.inf)
        clocks[rows, cards] = rng.exponential(size=len(rows)) / chances
        actions = clocks.argmin(axis=1)
        surprise = (cards == actions[rows]) - chances
        taken = step.observation[:, FIELDS["taken"]][:, :52] @ POINTS
        history.append((step.seat, taken, rows, inputs, hidden, surprise, inputs * chances[:, None], starts))
        step = batch.step(actions)

    first, second = np.zeros_like(network.first), np.zeros_like(network.second)
    for seat, taken, rows, inputs, hidden, surprise, weighted, starts in history:
        # A choice's return leaves out points already taken, and a baseline fitted to the position.
        result = step.rewards[np.arange(batch.size), seat] + taken
        position = np.add.reduceat(weighted, starts)
        fit = np.linalg.solve(position.T @ position + np.eye(len(first)), position.T @ result)
        pull = (surprise * (result - position @ fit)[rows]).astype(np.float32)
        first += (inputs.T * pull) @ (hidden > 0).astype(np.float32) * network.second
        second += pull @ hidden
    return [first, second]


def train(rounds: int, seed: int) -> Network:
    rng, batch = np.random.default_rng(seed), Batch(HANDS, passing="left", seed=seed)
    inputs = facts(batch.reset().observation, np.zeros(1, int), np.zeros(1, int)).shape[1]
    layers = [rng.normal(0, 0.2, (inputs, HIDDEN)), rng.normal(0, 0.1, HIDDEN)]
    network = Network(*(layer.astype(np.float32) for layer in layers))
    means, squares = [np.zeros_like(layer) for layer in layers], [np.zeros_like(layer) for layer in layers]
    for done in range(1, rounds + 1):
        gradients = self_play(network, batch, rng)
        # Adam, with a learning rate that falls to zero.
        rate = RATE * (1 - (done - 1) / rounds) * np.sqrt(1 - 0.99**done) / (1 - 0.9**done)
        for layer, gradient, mean, square in zip(
            vars(network).values(), gradients, means, squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            layer += rate * mean / (np.sqrt(square) + 1e-8)
        if done % 100 == 0:
            print(f"{done * HANDS:,} hands played", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a small bot, and try it against Medium.")
    parser.add_argument("--rounds", type=int, default=800, help=f"of {HANDS} hands each")
    parser.add_argument("--deals", type=int, default=1000, help="in the contest with Medium")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", type=Path, help="a .npz file for the weights")
    options = parser.parse_args()
    network = train(options.rounds, options.seed)
    if options.save:
        np.savez(options.save, **vars(network))
    result = arena.play(PolicyBot(network), "medium", deals=max(options.deals, 2), jobs=1)
    print(f"Margin over Medium: {result.margin:+.2f} ± {result.ci95:.2f} points a hand (95%)")


if __name__ == "__main__":
    main()
