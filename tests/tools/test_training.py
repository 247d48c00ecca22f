import numpy as np
import pytest

from hearts import HeartsError
from hearts.engine import weights
from hearts.engine.inference import clues
from hearts.engine.network.layout import LAYOUT
from hearts.engine.network.observation import ROLES
from tools.training.beliefs import belief_samples
from tools.training.floats import BIAS, HIDDEN, OUTPUT, random_lines, rounded
from tools.training.gradient import gradient_of
from tools.training.hands import random_hands
from tools.training.optimiser import Optimiser
from tools.training.run import Plan, train
from tools.training.selfplay import self_play

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[*ROLES, "belief"])
def task(request):
    """A network's layout, and the function that gives its loss and gradient on some samples."""
    rng, network = np.random.default_rng(1), weights.shipped().network
    if request.param == "belief":
        samples = belief_samples(network, 20, rng)
        return clues.LAYOUT, lambda lines: gradient_of(lines, samples, chances=True)
    samples, _ = self_play(network, random_hands(rng, 40), 1.0, rng)
    return LAYOUT, lambda lines: gradient_of(lines, samples[samples["role"] == request.param])


def test_the_gradient_matches_finite_differences(task):
    (layout, measure), rng = task, np.random.default_rng(1)
    lines = random_lines(layout.rows, rng)
    before, gradient = measure(lines)
    for layer in (slice(HIDDEN), slice(HIDDEN, BIAS), BIAS, OUTPUT):
        nudged = lines.copy()
        nudge = 1e-4 * np.sign(gradient[layer]) * rng.random(gradient[layer].shape)
        nudged[layer] += nudge
        change = measure(nudged)[0] - before
        assert change > 0
        assert change == pytest.approx((gradient[layer] * nudge).sum(), rel=0.1)


def test_the_optimiser_fits_its_samples(task):
    layout, measure = task
    optimiser = Optimiser.start(random_lines(layout.rows, np.random.default_rng(1)), layout)
    before, _ = measure(optimiser.lines(layout))
    for _ in range(100):
        loss, gradient = measure(optimiser.lines(layout))
        optimiser.step(gradient, layout, 0.003)
    assert loss < before / 10


def test_rounding_keeps_the_values():
    lines = 2 * random_lines(30, np.random.default_rng(1))
    lines[BIAS] = 0.1
    (layers,) = rounded([lines])
    hidden = layers["hidden"].swapaxes(1, 2).reshape(64, 64).astype(float)
    exact, whole = (
        np.maximum(np.maximum(rows.cumsum(axis=0), 0) @ matrix + bias, 0) @ output
        for rows, matrix, bias, output in (
            (lines[:HIDDEN], lines[HIDDEN:BIAS], lines[BIAS], lines[OUTPUT]),
            (layers["rows"], hidden, layers["bias"], layers["output"]),
        )
    )
    assert exact.std() > 0.2
    assert whole == pytest.approx(exact, abs=0.05)


def test_the_shipped_belief_network_beats_even_odds_on_fresh_hands():
    samples = belief_samples(weights.shipped().network, 200, np.random.default_rng(99))
    (layers,) = weights.shipped().belief
    used = np.arange(samples["rows"].shape[-1]) < samples["row_counts"][..., None]
    first = np.maximum((layers["rows"][samples["rows"]] * used[..., None]).sum(axis=2), 0)
    hidden = layers["hidden"].swapaxes(1, 2).reshape(64, 64).astype(float)
    values = np.maximum(first @ hidden + layers["bias"], 0) @ layers["output"]

    def surprise(logits):
        odds = np.exp(logits + samples["offsets"]) * (samples["row_counts"] > 0)
        return -np.log((odds / odds.sum(axis=1, keepdims=True))[samples["targets"] > 0]).sum() / 200

    assert surprise(values) < surprise(0) - 2


def test_a_resumed_run_makes_the_same_weights_and_a_bad_checkpoint_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.training.run.BATCH", 100)
    monkeypatch.setattr("tools.training.run.BELIEF_BATCH", 20)
    plan = Plan(seed=5, rounds=1, partner_rounds=1, belief_rounds=2)
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    assert [report.round for report in train(plan, whole)] == [4]
    assert [next(train(plan, broken, save_every=1)).round for _ in range(3)] == [1, 2, 3]
    monkeypatch.setattr("tools.training.run.usable_cpus", lambda: 1)
    assert [report.round for report in train(plan, broken)] == [4]
    first, second = (weights.load(folder / "weights.npz") for folder in (whole, broken))
    assert first.digest == second.digest
    assert first.network.tobytes() != weights.shipped().network.tobytes()

    with pytest.raises(HeartsError, match="begun with seed 5, rounds 1, partner_rounds 1"):
        next(train(Plan(), whole))
    (broken / "checkpoint.npz").write_bytes(b"half a file")
    with pytest.raises(HeartsError, match="is damaged"):
        next(train(plan, broken))


def test_no_rounds_keeps_the_shipped_network(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.training.run.BELIEF_BATCH", 20)
    list(train(Plan(rounds=0, partner_rounds=0, belief_rounds=1), tmp_path))
    assert weights.load(tmp_path / "weights.npz").network.tobytes() == weights.shipped().network.tobytes()
