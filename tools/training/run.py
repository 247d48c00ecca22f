"""The training loop: rounds of play, each followed by a few steps of learning.

The networks for playing alone are trained first, then those for partners, and then the belief network on
their play. A round's randomness comes from the seed and its number, so neither resuming nor more cores
changes anything.
"""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import astuple, dataclass, fields
from pathlib import Path

import numpy as np

from hearts.cpus import usable_cpus
from hearts.engine.inference import clues
from hearts.engine.network import layout
from hearts.engine.network.layers import Network
from hearts.engine.network.observation import NETWORKS, ROLES
from hearts.engine.weights import Weights, save, shipped
from hearts.rules import InvalidInputError, laws
from tools.training import checkpoints
from tools.training.beliefs import belief_samples
from tools.training.floats import lines_of, random_lines, rounded
from tools.training.gradient import Samples, gradient_of
from tools.training.hands import random_hands
from tools.training.optimiser import Optimiser
from tools.training.selfplay import self_play

BATCH, BELIEF_BATCH = 1000, 2000
"""Hands whose samples make one step."""
STEPS = 6
"""Steps in a round. Their hands are all played by the same network, and so can be played at once."""
PEAK_RATE, PARTNER_RATE, BELIEF_RATE = 1.3e-3, 4e-3, 4e-3
WARM_UP_STEPS = 30
TEMPERATURE = 0.8
ROW_STEPS = (*[4] * len(ROLES), *[16] * len(ROLES), 8)
"""Saved rows are rounded to these, which keeps the file under 2 MB: for play alone, in pairs, and belief."""

_LAYOUTS = [layout.LAYOUT] * NETWORKS + [clues.LAYOUT]


@dataclass(frozen=True)
class Plan:
    """A stage with no rounds leaves its networks as they start."""

    seed: int = 1
    rounds: int = 600
    partner_rounds: int = 160
    belief_rounds: int = 800
    afresh: bool = False
    """Whether to start from random weights, and not from the shipped ones."""

    @property
    def length(self) -> int:
        return self.rounds + self.partner_rounds + self.belief_rounds


@dataclass(frozen=True)
class Report:
    round: int
    summary: str


def train(plan: Plan, folder: Path, save_every: int = 100) -> Iterator[Report]:
    """Train, or carry on from the checkpoint in `folder`. Each report follows a checkpoint."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = folder / "checkpoint.npz"
    *networks, belief = optimisers = _resume(plan, checkpoint) if checkpoint.exists() else _start(plan)
    network, alone, paired = _rounded(networks), slice(len(ROLES)), slice(len(ROLES), None)
    steps = networks[0].steps + networks[-1].steps + belief.steps

    with ThreadPoolExecutor(usable_cpus()) as pool:
        for done in range(steps // STEPS + 1, plan.length + 1):
            if done > plan.rounds + plan.partner_rounds:
                summary = f"{_belief_round(plan, network, belief, pool):.2f} nats a view"
            else:
                part, flags = (alone, 0) if done <= plan.rounds else (paired, laws.PARTNERS)
                summary = f"{_network_round(plan, network, networks[part], flags, pool):.1%} moons"
                network[part] = _rounded(networks[part])
            if done % save_every == 0 or done == plan.length:
                checkpoints.save(astuple(plan), optimisers, checkpoint)
                yield Report(done, summary)
    save(coarsened(Weights(network, rounded([belief.lines(clues.LAYOUT)]))), folder / "weights.npz")


def coarsened(weights: Weights) -> Weights:
    for layers, step in zip((*weights.network, *weights.belief), ROW_STEPS, strict=True):
        layers["rows"] = step * np.rint(layers["rows"] / step)
    return weights


def _network_round(plan: Plan, network: Network, roles: list[Optimiser], flags: int, pool: Executor) -> float:
    """Play a round's hands and learn from them. Returns the share that ended in a moon."""
    rounds, rate = (plan.partner_rounds, PARTNER_RATE) if flags else (plan.rounds, PEAK_RATE)
    first = roles[0].steps

    def play(step: int) -> tuple[Samples, int]:
        rng = np.random.default_rng([plan.seed, flags, 1 + step])
        return self_play(network, random_hands(rng, BATCH, flags), TEMPERATURE, rng)

    def fit(role: int) -> None:
        for step, samples in enumerate(batches, first):
            _, gradient = gradient_of(roles[role].lines(layout.LAYOUT), samples[samples["role"] == role])
            roles[role].step(gradient, layout.LAYOUT, rate * _schedule(step, rounds * STEPS))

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


def _rounded(networks: list[Optimiser]) -> Network:
    return rounded([each.lines(layout.LAYOUT) for each in networks])


def _start(plan: Plan) -> list[Optimiser]:
    """An optimiser for each network that values cards, and one for the belief network."""
    if plan.afresh:
        rng = np.random.default_rng(plan.seed)
        starts = [random_lines(each.rows, rng) for each in _LAYOUTS]
    else:
        starts = [lines_of(layers) for layers in (*shipped().network, *shipped().belief)]
    return [Optimiser.start(*each) for each in zip(starts, _LAYOUTS, strict=True)]


def _resume(plan: Plan, path: Path) -> list[Optimiser]:
    begun, optimisers = checkpoints.load(path)
    if begun != list(astuple(plan)):
        values = ", ".join(f"{field.name} {value}" for field, value in zip(fields(Plan), begun, strict=False))
        raise InvalidInputError(f"{path} was begun with {values}. Give the same, or choose another folder.")
    return optimisers
