"""A replay compares choices, not luck."""

import itertools
from types import SimpleNamespace

import pytest

from hearts import bots
from tests.support.pages import hollow_of
from tools.harness.player import events, first_choice


@pytest.fixture
def fickle_world(world):
    """Its bots never answer alike twice, so only the replay's script can make them."""
    seeds = itertools.count()
    world.services.workers.await_kernels = lambda level: None
    world.services.dealer.bot = lambda level: SimpleNamespace(
        choose=lambda view: bots.create("easy", next(seeds)).choose(view)
    )
    return world


def plays(player, state):
    return [[event["seat"], event["card"]] for event in events(player.state(state, after=0), "play")][:52]


@pytest.mark.parametrize("level", ["easy", "master"])
def test_the_same_choices_meet_the_same_replies(fickle_world, level):
    player = fickle_world.player()
    original = player.play_hands(player.create(level=level))
    for at in (None, 0, 21):
        replay = player.act(original, "hands/1/replay", at=at)
        fickle_world.services.games._held.clear()
        replay = player.play(replay)
        assert plays(player, replay) == plays(player, original)
        assert replay["sheet"] == [replay["result"]["original"]]


def test_the_others_keep_their_passes_and_think_afresh_once_the_player_departs(fickle_world):
    player = fickle_world.player()
    original = player.play_hands(player.create())
    replay = player.act(original, "hands/1/replay")
    replay = player.play(player.move(replay, replay["legal"][-3:]), choose=first_choice)
    hands = [player.get(f"/api/games/{game['id']}/hands/1") for game in (original, replay)]
    assert hands[0]["passes"][1:] == hands[1]["passes"][1:]
    assert hands[0]["plays"] != hands[1]["plays"]


def test_a_replay_says_whose_hand_it_was_and_can_be_tried_again(world):
    player, friend = world.players(2)
    game = player.play_hands(player.create())
    token = player.act(game, "hands/1/share")["token"]
    text = player.http.get(f"/api/hands/{token}/export").text
    imported = friend.http.post("/api/hands", content=text).json()

    assert [
        player.act(game, "hands/1/replay")["replay"],
        player.post(f"/api/hands/{token}/replay")["replay"],
        friend.post(f"/api/hands/{token}/replay", at=8)["replay"],
        friend.post(f"/api/hands/{imported['token']}/replay")["replay"],
    ] == [
        {"hand_url": f"/games/{game['id']}/hands/1", "source": "own", "at": None},
        {"hand_url": f"/hands/{token}", "source": "own", "at": None},
        {"hand_url": f"/hands/{token}", "source": "shared", "at": 8},
        {"hand_url": f"/hands/{imported['token']}", "source": "imported", "at": None},
    ]

    first = friend.post(f"/api/hands/{token}/replay", at=8)
    again = friend.act(friend.play(first), "rematch")
    assert again["id"] != first["id"]
    assert again | {"id": None} == first | {"id": None}

    (listed,) = hollow_of(friend)["imported"]
    assert (listed["url"], listed["score"]) == (imported["url"], game["sheet"][0][0])
    assert hollow_of(player)["imported"] == []
