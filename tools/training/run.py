"""The training loop: rounds of play, each followed by a few steps of learning.

The network is trained first, and then the belief network on its play. A round's randomness comes from the
seed and its number, so neither resuming nor more cores changes anything.
"""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import astuple, dataclass
from pathlib import Path

import numpy as np

from hearts.cpus import usable_cpus
from hearts.engine.inference import clues
from hearts.engine.network import layout
from hearts.engine.network.layers import Network
from hearts.engine.network.observation import ROLES
from hearts.engine.weights import Weights, save, shipped
from hearts.rules import InvalidInputError
from tools.training import checkpoints
from tools.training.beliefs import belief_samples
from tools.training.floats import random_lines, rounded
from tools.training.gradient import Samples, gradient_of
from tools.training.hands import random_hands
from tools.training.optimiser import Optimiser
from tools.training.selfplay import self_play

BATCH, BELIEF_BATCH = 400, 1000
"""Hands whose samples make one step."""
STEPS = 6
"""Steps in a round. Their hands are all played by the same network, and so can be played at once."""
PEAK_RATE, BELIEF_RATE = 2.5e-3, 4e-3
WARM_UP_STEPS = 30
FIRST_TEMPERATURE, LAST_TEMPERATURE = 1.5, 0.7


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    rounds: int = 5000
    """At 0, the shipped network is kept."""
    belief_rounds: int = 1000


@dataclass(frozen=True)
class Report:
    round: int
    summary: str


def train(plan: Plan, folder: Path, save_every: int = 100) -> Iterator[Report]:
    """Train, or carry on from the checkpoint in `folder`. Each report follows a checkpoint."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, last = folder / "checkpoint.npz", plan.rounds + plan.belief_rounds
    *roles, belief = optimisers = _resume(plan, checkpoint) if checkpoint.exists() else _start(plan)

    with ThreadPoolExecutor(usable_cpus()) as pool:
        for done in range((roles[0].steps + belief.steps) // STEPS + 1, last + 1):
            if done <= plan.rounds:
                summary = f"{_network_round(plan, roles, pool):.1%} moons"
            else:
                summary = f"{_belief_round(plan, _network(plan, roles), belief, pool):.2f} nats a view"
            if done % save_every == 0 or done == last:
                checkpoints.save(astuple(plan), optimisers, checkpoint)
                yield Report(done, summary)
    save(Weights(_network(plan, roles), rounded([belief.lines(clues.LAYOUT)])), folder / "weights.npz")


def _network_round(plan: Plan, roles: list[Optimiser], pool: Executor) -> float:
    """Play a round's hands and learn from them. Returns the share that ended in a moon."""
    network, first, total = _network(plan, roles), roles[0].steps, plan.rounds * STEPS
    temperature = FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * first / total

    def play(step: int) -> tuple[Samples, int]:
        rng = np.random.default_rng([plan.seed, 0, 1 + step])
        return self_play(network, random_hands(rng, BATCH), temperature, rng)

    def fit(role: int) -> None:
        for step, samples in enumerate(batches, first):
            _, gradient = gradient_of(roles[role].lines(layout.LAYOUT), samples[samples["role"] == role])
            roles[role].step(gradient, layout.LAYOUT, PEAK_RATE * _schedule(step, total))

    batches, moons = zip(*pool.map(play, range(first, first + STEPS)), strict=True)
    list(pool.map(fit, ROLES))
    return float(np.mean(moons)) / BATCH


def _belief_round(plan: Plan, network: Network, belief: Optimiser, pool: Executor) -> float:
    """Returns the mean loss."""

    def play(step: int) -> Samples:
        return belief_samples(network, BELIEF_BATCH, np.random.default_rng([plan.seed, 1, 1 + step]))

    losses = []
    for samples in pool.map(play, range(belief.steps, belief.steps + STEPS)):
        loss, gradient = gradient_of(belief.lines(clues.LAYOUT), samples, chances=True)
        belief.step(gradient, clues.LAYOUT, BELIEF_RATE * _schedule(belief.steps, plan.belief_rounds * STEPS))
        losses.append(loss)
    return float(np.mean(losses)) / BELIEF_BATCH


def _schedule(step: int, total: int) -> float:
    return min((step + 1) / WARM_UP_STEPS, 1 - step / total)


def _network(plan: Plan, roles: list[Optimiser]) -> Network:
    return rounded([role.lines(layout.LAYOUT) for role in roles]) if plan.rounds else shipped().network


def _start(plan: Plan) -> list[Optimiser]:
    """An optimiser for each role, and one for the belief network."""
    sizes = [layout.LAYOUT.rows] * len(ROLES) + [clues.LAYOUT.rows]
    return [
        Optimiser.start(random_lines(rows, np.random.default_rng([plan.seed, number])))
        for number, rows in enumerate(sizes)
    ]


def _resume(plan: Plan, path: Path) -> list[Optimiser]:
    (seed, rounds, belief_rounds), optimisers = checkpoints.load(path)
    if Plan(seed, rounds, belief_rounds) != plan:
        raise InvalidInputError(
            f"{path} was begun with --seed {seed} --rounds {rounds} --belief-rounds {belief_rounds}. "
            "Give the same, or choose another folder."
        )
    return optimisers
