"""One tap finishes a hand in which no scoring card is left."""

import pytest

from hearts.rules.cards import DECK
from tools.harness.player import play_together, refusal, seat_friends

MOON = [0, 26, 26, 26]


@pytest.fixture
def players(world):
    """After the pass, seat 0 holds every club, and the others can throw their points on them."""
    clubs, diamonds, rest = DECK[:13], DECK[13:26], DECK[26:]
    world.always_deal(
        [
            clubs[:10] + diamonds[:3],
            diamonds[3:7] + rest[0::3],
            diamonds[7:11] + rest[1::3],
            clubs[10:] + diamonds[11:] + rest[2::3],
        ]
    )
    return world.players(4)


def throw_points(state):
    cards = state["legal"]
    if state["phase"] == "pass":
        return cards[-3:] if state["seat"] == 0 else cards[:3]
    return ["QS"] if "QS" in cards else cards[-1:]


def test_on_one_device_it_plays_everyones_cards(players):
    player = players[0]
    state = player.act(player.create("shared", players=list("ABCD")), "reveal")
    assert refusal(player.attempt(state, "finish", step=state["step"])) == (409, "not_settled")

    state = player.play(state, until=lambda state: state["can_finish"], choose=throw_points)
    after = player.act(state, "finish", step=state["step"])
    assert (state["sheet"], after["sheet"], after["phase"]) == ([], [MOON], "cover")
    assert player.act(state, "finish", step=state["step"]) == after


def test_among_friends_it_plays_only_ones_own(players):
    game = seat_friends(*players)
    play_together(players, game, lambda _: players[0].state(game)["can_finish"], throw_points)
    for seat, player in enumerate(players):
        state = player.state(game)
        assert (state["waiting_for"], state["sheet"]) == ([seat], [])
        state = player.act(game, "finish", step=state["step"])
    assert (state["sheet"], state["waiting_for"]) == ([MOON], [0, 1, 2, 3])
