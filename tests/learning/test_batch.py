import subprocess
import sys

import numpy as np
import pytest

from hearts import Hand, IllegalMoveError, InvalidInputError, Rules
from hearts.batch import Batch
from hearts.observation import CARDS, FIELDS, action_mask, observe
from hearts.rules.cards import to_cards

# On a first run, the kernels take some seconds to compile.
pytestmark = pytest.mark.slow

NAMES = list(vars(Rules()))
DIRECTIONS = ["keep", "left", "across", "right"]


def dealt(batch, step, row):
    """The deal and the direction of a hand that has just begun."""
    direction = DIRECTIONS[step.observation[row, FIELDS["direction"]].argmax()]
    return [to_cards(held) for held in batch._positions["held"][row].tolist()], direction


def greedy(step):
    """Seat 0 plays high and the others low, which makes moons and suns."""
    ranks = np.where(step.seat[:, None] == 0, np.arange(52) % 13, 12 - np.arange(52) % 13)
    return ((ranks + 1) * step.action_mask).argmax(axis=1)


@pytest.mark.parametrize("names", [[], NAMES, *([name] for name in NAMES)], ids="+".join)
def test_it_agrees_with_the_referee_at_every_step(names):
    rules, size = Rules(**dict.fromkeys(names, True)), 16
    batch = Batch(size, rules=rules, seed=len(str(names)))
    step, finished = batch.reset(), 0
    hands, chosen = [Hand(*dealt(batch, step, row), rules) for row in range(size)], [[] for _ in range(size)]
    for _ in range(130):
        actions = np.where(np.arange(size) % 2, batch.sample(), greedy(step))
        before, step = step, batch.step(actions)
        for row, hand in enumerate(hands):
            seat = hand.to_pass[0] if hand.to_pass else hand.turn
            view = hand.view(seat)
            assert before.seat[row] == seat
            assert np.array_equal(before.observation[row], observe(view, chosen[row]))
            assert np.array_equal(before.action_mask[row], action_mask(view, chosen[row]))
            if not hand.to_pass:
                hand.play(CARDS[actions[row]])
            elif len(chosen[row]) < 2:
                chosen[row].append(CARDS[actions[row]])
            else:
                hand.pass_cards(seat, [*chosen[row], CARDS[actions[row]]])
                chosen[row] = []
            assert step.done[row] == hand.is_over
            assert step.rewards[row].tolist() == [-score * hand.is_over for score in hand.scores]
            if hand.is_over:
                hands[row], finished = Hand(*dealt(batch, step, row), rules), finished + 1
    assert finished == 2 * size


@pytest.mark.parametrize(
    ("names", "moons"),
    [([], {78}), (["moon_subtracts"], {-26}), (["shoot_the_sun"], {78, 156})],
)
def test_moons_follow_the_house_rules(names, moons):
    batch = Batch(20_000, rules=dict.fromkeys(names, True), passing="keep", seed=1)
    step = batch.reset()
    for _ in range(52):
        step = batch.step(greedy(step))
    assert set(-step.rewards.sum(axis=1)) == {26} | moons


@pytest.mark.parametrize("passing", DIRECTIONS)
def test_it_agrees_with_the_pettingzoo_environment(passing):
    options = {"passing": passing, "rules": {"jack_of_diamonds": True}}
    batch, table = Batch(1, seed=3, **options), pytest.importorskip("hearts.environment").env(**options)
    step = batch.reset()
    table.reset(options={"deal": dealt(batch, step, 0)[0]})
    while not step.done[0]:
        shown = table.last()[0]
        assert table.agent_selection == f"player_{step.seat[0]}"
        assert np.array_equal(shown["observation"], step.observation[0])
        assert np.array_equal(shown["action_mask"], step.action_mask[0])
        step = batch.step(actions := batch.sample())
        table.step(actions[0])
    assert list(table.rewards.values()) == step.rewards[0].tolist()


def test_deals_directions_and_sampled_actions_are_even():
    batch = Batch(20_000, seed=0)
    step = batch.reset()
    held = batch._positions["held"][..., None] >> np.arange(52) & 1
    assert np.abs(held.mean(axis=0) - 1 / 4).max() < 0.013
    assert np.abs(step.observation[:, FIELDS["direction"]].mean(axis=0) - 1 / 4).max() < 0.013
    places = step.action_mask.cumsum(axis=1)[np.arange(20_000), batch.sample()]
    places = places[step.action_mask.sum(axis=1) == 13]
    assert np.abs(np.bincount(places)[1:] / len(places) - 1 / 13).max() < 0.01


def test_a_seed_fixes_the_deals_whether_or_not_actions_are_sampled():
    one, other = Batch(8, seed=5), Batch(8, seed=6)
    assert not np.array_equal(one.reset().observation, other.reset().observation)
    assert np.array_equal(one.reset(-1).observation, other.reset(np.int64(-1)).observation)
    one.sample()
    assert np.array_equal(one.reset().observation, other.reset().observation)


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        (
            [0, 1, 0],
            IllegalMoveError,
            r"Row 1: Action 1 is illegal\. The mask rules out the 3♣. Legal: 0 \(2C",
        ),
        ([0, 0, 64], IllegalMoveError, "Row 2: Action 64 is illegal. An action is from 0 to 51"),
        ([0, 0, -64], IllegalMoveError, "Row 2: Action -64"),
        ([0, 0], InvalidInputError, r"Give 3 whole numbers.*shape \(2,\)"),
        ([0.0, 0.0, 0.0], InvalidInputError, "float64"),
    ],
)
def test_illegal_actions_are_refused_and_change_no_hand(actions, error, cause):
    batch, untouched = (Batch(3, passing="keep", seed=0) for _ in range(2))
    with pytest.raises(error, match=cause):
        batch.step(actions)
    assert np.array_equal(batch.step([0, 0, 0]).observation, untouched.step(np.zeros(3, "u1")).observation)


@pytest.mark.parametrize("size", [0, -1, 2.0, None])
def test_a_bad_size_is_refused(size):
    with pytest.raises(InvalidInputError, match="size"):
        Batch(size)


def test_it_needs_no_pettingzoo():
    without = "import sys; sys.modules.update(pettingzoo=None, gymnasium=None)"
    subprocess.run([sys.executable, "-c", f"{without}; from hearts.batch import Batch; Batch(1)"], check=True)
