import numpy as np
import pytest
from numba import njit

from hearts import HeartsError
from hearts.bots.master import weights
from hearts.bots.master.network import blank_minds, blank_network, evaluate
from hearts.bots.master.worlds import own_position
from tests.bots.master.positions import random_choices
from training.optimiser import Optimiser
from training.run import Plan, train
from training.selfplay import add_gradient


@njit
def value_and_gradient(network, gradient, positions, card, minds, slope):
    add_gradient(network, gradient, positions[0], card, 1.0, minds[0], slope)
    evaluate(network, positions[0], 1 << card, minds[0])
    return minds[0].values[card]


def test_the_gradient_matches_finite_differences():
    rng = np.random.default_rng(1)
    network = Optimiser.start(rng).network()
    for view in random_choices(5):
        rest = own_position(view), view.legal_cards()[0].number, blank_minds(), np.zeros(64, np.float32)
        gradient = blank_network()
        before = value_and_gradient(network, gradient, *rest)
        for layer in network.dtype.names:
            nudged = network.copy()
            nudge = 1e-4 * np.sign(gradient[layer]) * rng.random(gradient[layer].shape)
            nudged[layer] += nudge
            change = value_and_gradient(nudged, blank_network(), *rest) - before
            assert change > 0
            assert change == pytest.approx((gradient[layer] * nudge).sum(), rel=0.1)


def test_a_resumed_run_makes_the_same_weights_and_a_bad_checkpoint_is_refused(tmp_path):
    plan = Plan(seed=5, steps=6, hands=80)
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    assert [report.step for report in train(plan, whole, save_every=4)] == [4, 6]
    assert next(train(plan, broken, save_every=2)).step == 2
    assert [report.step for report in train(plan, broken, save_every=2)] == [4, 6]
    first, second = (weights.load(folder / "weights.npz") for folder in (whole, broken))
    assert first.network.tobytes() == second.network.tobytes()
    assert first.pass_odds.any()
    assert (first.pass_odds == second.pass_odds).all()

    with pytest.raises(HeartsError, match="begun with --seed 5 --steps 6 --hands 80"):
        next(train(Plan(), whole))
    (broken / "checkpoint.npz").write_bytes(b"half a file")
    with pytest.raises(HeartsError, match="is damaged"):
        next(train(plan, broken))
