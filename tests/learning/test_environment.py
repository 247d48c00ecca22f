import importlib
import random
import sys

import numpy as np
import pytest

from hearts import Hand, IllegalMoveError, InvalidInputError, Rules, bots, random_deal
from hearts.observation import CARDS, FIELDS
from tests.bots.test_custom import Plain

conformance = pytest.importorskip("pettingzoo.test")
env = importlib.import_module("hearts.environment").env

EVERY_RULE = dict.fromkeys(vars(Rules()), True)
OPTIONS = [
    {},
    {"rules": EVERY_RULE, "render_mode": "ansi"},
    {"opponents": "easy", "seat": 2},
    {"opponents": ["hard", None, Plain], "passing": "across"},
]


def play_lowest(table):
    """All that the agents are shown, when each takes its first legal action."""
    shown = []
    for agent in table.agent_iter():
        observation, reward, is_over, _, _ = table.last()
        shown.append((agent, observation["observation"].tobytes(), reward))
        table.step(None if is_over else observation["action_mask"].argmax())
    return shown


# PettingZoo keeps a list of its own games that may have action masks, and warns of any other.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
@pytest.mark.parametrize("options", OPTIONS)
def test_it_passes_pettingzoos_tests(options):
    conformance.api_test(env(**options), num_cycles=100)
    conformance.seed_test(lambda: env(**options), num_cycles=100)


def test_a_seed_fixes_the_deals_that_follow_and_the_opponents():
    def episodes(seed):
        table = env(opponents="easy")
        return [table.reset(each) or play_lowest(table) for each in (seed, None)]

    first, second = episodes(1)
    assert episodes(np.int64(1)) == [first, second] != episodes(2)
    assert first != second


@pytest.mark.parametrize("level", ["medium", "hard", pytest.param("expert", marks=pytest.mark.slow)])
def test_the_rewards_are_minus_the_referees_scores(level):
    rules, deal = Rules(jack_of_diamonds=True), random_deal(random.Random(4))
    bot = bots.create(level, seed=1)
    table = env(opponents=bot if level == "expert" else level, seat=1, passing="left", rules=rules)
    table.reset(options={"deal": deal})
    hand, players = Hand(deal, "left", rules), [bot, Plain(), bot, bot]
    for seat in range(4):
        hand.pass_cards(seat, players[seat].choose_pass(hand.view(seat)))
    while not hand.is_over:
        hand.play(players[hand.turn].choose_card(hand.view(hand.turn)))
    rewards = [(agent, reward) for agent, _, reward in play_lowest(table)]
    assert rewards == [("player_1", 0)] * 16 + [("player_1", -hand.scores[1])]
    assert hand.scores[1] != 0


def test_hidden_cards_cant_change_an_observation():
    """Two seats swap a card that seat 0 never sees, and every action stays the same."""
    compared = 0
    for seed in range(12):
        rng = random.Random(seed)
        deal = [list(cards) for cards in random_deal(rng)]
        tables = [env(passing="left"), env(passing="left")]
        tables[0].reset(options={"deal": deal})
        swapped = deal[1][-1], deal[2][-1]
        deal[2][-1], deal[1][-1] = swapped
        tables[1].reset(options={"deal": deal})
        while True:
            one, other = (table.observe("player_0") for table in tables)
            assert all(np.array_equal(one[key], other[key]) for key in one)
            compared += 1
            common = np.flatnonzero(tables[0].last()[0]["action_mask"] & tables[1].last()[0]["action_mask"])
            if not (actions := [action for action in common if CARDS[action] not in swapped]):
                break
            action = rng.choice(actions)
            for table in tables:
                table.step(action)
    assert compared > 400


def test_a_pass_in_the_making_is_seen_by_its_maker_alone():
    table = env(passing="left")
    table.reset(seed=0)
    before, action = table.observe("player_1"), table.last()[0]["action_mask"].argmax()
    table.step(action)
    assert np.flatnonzero(table.last()[0]["observation"][FIELDS["passed"]]).tolist() == [action]
    assert np.array_equal(table.observe("player_1")["observation"], before["observation"])
    assert not before["action_mask"].any()
    with pytest.raises(IllegalMoveError, match="You don't hold"):
        table.step(action)


@pytest.mark.parametrize("action", [-1, 52, 0.0, "2C", None, False, [0], 10**30, 51])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table, untouched = env(passing="keep"), env(passing="keep")
    table.reset(seed=0)
    untouched.reset(seed=0)
    with pytest.raises(IllegalMoveError, match=r"is illegal\..* Legal: 0 \(2C\)"):
        table.step(action)
    assert play_lowest(table) == play_lowest(untouched)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": "genius"}, "not a level"),
        ({"opponents": ["easy"]}, "or three, not 1"),
        ({"seat": 4}, "A seat is"),
        ({"rules": {"jack": True}}, "not a house rule"),
        ({"passing": "up"}, "Passing is"),
        ({"render_mode": "rgb_array"}, "render mode"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(InvalidInputError, match=cause):
        env(**options)


def test_it_renders_every_hand():
    table = env(render_mode="ansi")
    table.reset(seed=0)
    assert all(table.render().count(symbol) == 13 for symbol in "♣♦♠♥")


def test_without_the_extra_the_import_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "hearts.environment")
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r"needs PettingZoo.*\[rl\]"):
        importlib.import_module("hearts.environment")
