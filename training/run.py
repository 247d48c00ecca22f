"""The training loop: rounds of self-play, each followed by a few steps of learning.

A round's randomness comes from the seed and its number, so neither resuming nor more cores changes anything.
"""

import zipfile
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import astuple, dataclass, fields
from pathlib import Path

import numpy as np

from hearts.cpus import usable_cpus
from hearts.engine.network.model import Network, blank_network
from hearts.engine.network.observation import ROLES
from hearts.engine.weights import Weights, save
from hearts.rules import InvalidInputError
from training.hands import random_hands
from training.optimiser import Optimiser
from training.passes import fit_pass_odds
from training.samples import Samples, add_gradient
from training.selfplay import self_play

BATCH = 400
"""Hands whose samples make one step."""
STEPS = 6
"""Steps a round. Their hands are all played by the same network, and so can be played at once."""
PEAK_RATE = 2.5e-3
WARM_UP_STEPS = 30
FIRST_TEMPERATURE, LAST_TEMPERATURE = 1.5, 0.7


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    rounds: int = 5000


@dataclass(frozen=True)
class Report:
    round: int
    moons: float
    """The share of hands since the last report that ended in a moon."""


def train(plan: Plan, folder: Path, save_every: int = 100) -> Iterator[Report]:
    """Train, or carry on from the checkpoint in `folder`. Each report follows a checkpoint."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = folder / "checkpoint.npz"
    if checkpoint.exists():
        optimisers = _resume(plan, checkpoint)
    else:
        optimisers = [Optimiser.start(np.random.default_rng([plan.seed, role])) for role in ROLES]

    moons = []
    with ThreadPoolExecutor(usable_cpus()) as pool:
        for done in range(optimisers[0].steps // STEPS + 1, plan.rounds + 1):
            moons.append(_round(plan, optimisers, pool))
            if done % save_every == 0 or done == plan.rounds:
                _save(plan, optimisers, checkpoint)
                yield Report(done, float(np.mean(moons)))
                moons = []

    network, hands = _network(optimisers), plan.rounds * STEPS * BATCH // 16
    pass_odds = fit_pass_odds(network, hands, np.random.default_rng([plan.seed, len(ROLES)]))
    save(Weights(network, pass_odds), folder / "weights.npz")


def _round(plan: Plan, optimisers: list[Optimiser], pool: Executor) -> float:
    """Play a round's hands and learn from them. Returns the share that ended in a moon."""
    network, first, total = _network(optimisers), optimisers[0].steps, plan.rounds * STEPS
    temperature = FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * first / total

    def play(step: int) -> tuple[Samples, int]:
        rng = np.random.default_rng([plan.seed, 0, 1 + step])
        return self_play(network, random_hands(rng, BATCH), temperature, rng)

    def fit(role: int) -> None:
        for step, samples in enumerate(batches, first):
            gradient = blank_network(1)
            add_gradient(optimisers[role].network(), gradient, samples, role)
            optimisers[role].step(gradient, PEAK_RATE * min((step + 1) / WARM_UP_STEPS, 1 - step / total))

    batches, moons = zip(*pool.map(play, range(first, first + STEPS)), strict=True)
    list(pool.map(fit, ROLES))
    return float(np.mean(moons)) / BATCH


def _network(optimisers: list[Optimiser]) -> Network:
    network = blank_network()
    network[:] = np.concatenate([optimiser.network() for optimiser in optimisers])
    return network


def _save(plan: Plan, optimisers: list[Optimiser], path: Path) -> None:
    draft = path.with_name("draft.npz")
    states = {field.name: [getattr(each, field.name) for each in optimisers] for field in fields(Optimiser)}
    np.savez(draft, allow_pickle=False, plan=astuple(plan), **states)
    draft.replace(path)


def _resume(plan: Plan, path: Path) -> list[Optimiser]:
    try:
        with np.load(path) as saved:
            begun = Plan(*saved["plan"].tolist())
            *arrays, steps = (saved[field.name] for field in fields(Optimiser))
    except (zipfile.BadZipFile, EOFError, KeyError, TypeError, ValueError):
        raise InvalidInputError(f"{path} is damaged. Delete it to start again.") from None
    if begun != plan:
        raise InvalidInputError(
            f"{path} was begun with --seed {begun.seed} --rounds {begun.rounds}. "
            "Give the same, or choose another folder."
        )
    return [Optimiser(*state) for state in zip(*arrays, steps.tolist(), strict=True)]
