"""The house rules that depend on the totals, from the table to the hand file and back."""

import pytest

from tests.support.pages import hollow_of
from tools.harness.player import events, seat_friends
from tools.harness.world import one_suit_each

SEAT_0_SWEEPS = one_suit_each(offset=0)
SEAT_1_SWEEPS = [SEAT_0_SWEEPS[-1], *SEAT_0_SWEEPS[:-1]]


def match_of(world, deals, target, *rules):
    """A solo match in which each hand can go only one way."""
    world.services.dealer.deal = lambda day, number: deals[min(number, len(deals)) - 1]
    player = world.player()
    state = player.create(target=target, rules=dict.fromkeys(["no_passing", *rules], True))
    return player, player.state(player.play_hands(state, len(deals)), after=0)


def test_a_halving_is_told_apart_from_the_hands_score(sqlite_world):
    player, state = match_of(sqlite_world, [SEAT_1_SWEEPS], 52, "shoot_the_sun", "exact_target")
    (ending,) = events(state, "hand_end")
    assert (ending["moon"], ending["sun"], ending["safe"], ending["halved"]) == (1, True, False, [0, 2, 3])
    assert (state["sheet"], state["halved"]) == ([[52, 0, 52, 52]], [[0, 2, 3]])
    assert state["totals"] == ending["totals"] == state["view"]["totals"] == [26, 0, 26, 26]
    assert (state["phase"], state["view"]["passing"]) == ("play", "keep")
    assert player.get("/api/me/games")[0]["totals"] == [26, 0, 26, 26]
    assert sqlite_world.everything_stored()["profiles"][0].points == 52


def test_a_safe_moon_is_the_same_in_a_file_an_import_and_a_replay(world):
    player, state = match_of(world, [SEAT_1_SWEEPS, SEAT_1_SWEEPS, SEAT_0_SWEEPS], 75, "safe_moon")
    safe = [-26, 0, 0, 0]
    assert [ending["safe"] for ending in events(state, "hand_end")] == [False, False, True]
    assert (state["sheet"][2], state["totals"]) == (safe, [26, 0, 52, 52])

    text = player.http.get(f"/api/games/{state['id']}/hands/3/export").text
    assert "Totals: 52 0 52 52\nTarget: 75\n" in text
    link = f"/api/hands/{player.http.post('/api/hands', content=text).json()['token']}"
    replay = player.post(f"{link}/replay")
    world.services.games._held.clear()
    assert (player.get(link)["scores"], player.http.get(f"{link}/export").text) == (safe, text)
    assert (replay["view"]["totals"], replay["view"]["target"]) == ([52, 0, 52, 52], 75)
    replay = player.play(replay)
    assert replay["totals"] == replay["result"]["original"] == safe
    assert player.play(player.act(replay, "rematch"))["totals"] == safe


@pytest.mark.parametrize(("target", "ranked"), [(25, False), (50, True), (51, False)])
def test_only_the_usual_targets_go_on_the_board(sqlite_world, target, ranked):
    player = sqlite_world.player()
    state = player.play(player.create(target=target))
    assert max(state["totals"]) >= target
    assert state["ranked"] == bool(sqlite_world.count("tallies")) == ranked
    assert hollow_of(player)["history"][0]["house_rules"] != ranked


def test_a_lobby_takes_any_target_in_range(sqlite_world):
    host = sqlite_world.player()
    lobby = seat_friends(host, start=False)
    assert host.act(lobby, "options", target=500)["target"] == 500
    assert "25 to 500" in host.attempt(lobby, "options", target=0).json()["detail"]
    assert host.state(lobby)["target"] == 500
