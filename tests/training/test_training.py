import numpy as np
import pytest

from hearts import HeartsError
from hearts.engine import weights
from hearts.engine.network.model import blank_network
from hearts.engine.network.observation import ROLES
from training.hands import random_hands
from training.optimiser import Optimiser
from training.run import Plan, train
from training.samples import add_gradient
from training.selfplay import self_play

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def samples():
    rng = np.random.default_rng(1)
    return self_play(weights.shipped().network, random_hands(rng, 40), 1.0, rng)[0]


def loss(network, samples, role):
    return add_gradient(network, blank_network(1), samples, role)


@pytest.mark.parametrize("role", ROLES)
def test_the_gradient_matches_finite_differences(samples, role):
    rng = np.random.default_rng(1)
    network, gradient = Optimiser.start(rng).network(), blank_network(1)
    before = add_gradient(network, gradient, samples, role)
    for layer in network.dtype.names:
        nudged = network.copy()
        nudge = 1e-4 * np.sign(gradient[layer]) * rng.random(gradient[layer].shape)
        nudged[layer] += nudge
        change = loss(nudged, samples, role) - before
        assert change > 0
        assert change == pytest.approx((gradient[layer] * nudge).sum(), rel=0.1)


def test_the_optimiser_fits_its_samples(samples):
    optimiser = Optimiser.start(np.random.default_rng(1))
    before = loss(optimiser.network(), samples, 0)
    for _ in range(100):
        gradient = blank_network(1)
        add_gradient(optimiser.network(), gradient, samples, 0)
        optimiser.step(gradient, 0.003)
    assert loss(optimiser.network(), samples, 0) < before / 10


def test_a_resumed_run_makes_the_same_weights_and_a_bad_checkpoint_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("training.run.BATCH", 100)
    plan = Plan(seed=5, rounds=2)
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    assert [report.round for report in train(plan, whole)] == [2]
    assert next(train(plan, broken, save_every=1)).round == 1
    monkeypatch.setattr("training.run.usable_cpus", lambda: 1)
    assert [report.round for report in train(plan, broken)] == [2]
    first, second = (weights.load(folder / "weights.npz") for folder in (whole, broken))
    assert first.network.tobytes() == second.network.tobytes()
    assert first.pass_odds.any()
    assert (first.pass_odds == second.pass_odds).all()

    with pytest.raises(HeartsError, match="begun with --seed 5 --rounds 2"):
        next(train(Plan(), whole))
    (broken / "checkpoint.npz").write_bytes(b"half a file")
    with pytest.raises(HeartsError, match="is damaged"):
        next(train(plan, broken))
