"""The training loop. Each step's randomness comes from the seed and its number, so a resumed run is exact."""

import zipfile
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from pathlib import Path

import numpy as np

from hearts.bots.master.network import blank_network
from hearts.bots.master.weights import Weights, save
from hearts.rules import InvalidInputError
from training.optimiser import Optimiser
from training.passes import fit_pass_odds
from training.selfplay import learn, random_hands

PEAK_RATE = 4e-3
WARM_UP_STEPS = 30
FIRST_REACH, LAST_REACH = 1.5, 0.7


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    steps: int = 12_000
    hands: int = 256
    """Hands a step."""


@dataclass(frozen=True)
class Report:
    step: int
    choices: float
    """Choices studied a hand, since the last report."""
    moons: float
    """The share of those hands that ended in a moon."""


def train(plan: Plan, folder: Path, save_every: int = 250) -> Iterator[Report]:
    """Train, or carry on from the checkpoint in `folder`. Each report follows a checkpoint."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = folder / "checkpoint.npz"
    if checkpoint.exists():
        optimiser = _resume(plan, checkpoint)
    else:
        optimiser = Optimiser.start(np.random.default_rng(plan.seed))

    tallies = []
    while optimiser.steps < plan.steps:
        rng = np.random.default_rng([plan.seed, optimiser.steps + 1])
        done = optimiser.steps / plan.steps
        reach = FIRST_REACH + (LAST_REACH - FIRST_REACH) * done
        gradient = blank_network()
        tallies.append(learn(optimiser.network(), gradient, random_hands(rng, plan.hands), reach, rng))
        optimiser.step(gradient, PEAK_RATE * min((optimiser.steps + 1) / WARM_UP_STEPS, 1 - done))
        if optimiser.steps % save_every == 0 or optimiser.steps == plan.steps:
            _save(plan, optimiser, checkpoint)
            yield Report(optimiser.steps, *np.mean(tallies, axis=0) / plan.hands)
            tallies = []

    network = optimiser.network()
    pass_odds = fit_pass_odds(network, plan.steps * plan.hands // 8, np.random.default_rng([plan.seed, 0, 1]))
    save(Weights(network, pass_odds), folder / "weights.npz")


def _save(plan: Plan, optimiser: Optimiser, path: Path) -> None:
    draft = path.with_name("draft.npz")
    np.savez(draft, plan=astuple(plan), **vars(optimiser))
    draft.replace(path)


def _resume(plan: Plan, path: Path) -> Optimiser:
    try:
        with np.load(path) as saved:
            begun = Plan(*saved["plan"].tolist())
            optimiser = Optimiser(saved["parameters"], saved["mean"], saved["square"], int(saved["steps"]))
    except (zipfile.BadZipFile, EOFError, KeyError, ValueError):
        raise InvalidInputError(f"{path} is damaged. Delete it to start again.") from None
    if begun != plan:
        raise InvalidInputError(
            f"{path} was begun with --seed {begun.seed} --steps {begun.steps} --hands {begun.hands}. "
            "Give the same, or choose another folder."
        )
    return optimiser
