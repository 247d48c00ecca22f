from functools import partial

import pytest

from tests.support.pages import hollow_of, leaderboard_of
from tools.harness.player import at_once, events, play_together, seat_friends
from tools.harness.world import keep_own_suit, one_suit_each


def before_the_last_card(player):
    return player.play(player.create(), until=lambda state: len(state["view"]["hand"]) == 1)


def test_a_hand_is_rewarded_once_under_races_and_retries(world):
    player = world.player()
    state = before_the_last_card(player)
    answers = at_once(*(partial(world.player(player.cookies).move, state) for _ in range(6)))
    answers.append(player.move(state))

    scores, me = answers[0]["sheet"][0], player.get("/api/me")
    assert (me["xp"], me["stats"]["hands"]) == (45 if scores[0] == min(scores) else 35, 1)
    assert {events(answer, "hand_end")[0]["reward"]["after"]["xp"] for answer in answers} == {me["xp"]}


def test_hands_that_end_together_both_count_and_only_one_is_the_days_first(world):
    player = world.player()
    states = [before_the_last_card(player) for _ in range(3)]
    answers = at_once(*(partial(world.player(player.cookies).move, state) for state in states))
    wins = sum(answer["sheet"][0][0] == min(answer["sheet"][0]) for answer in answers)
    assert player.get("/api/me")["xp"] == 30 + 25 + 10 * wins


def test_a_move_that_cant_be_saved_earns_nothing(world, monkeypatch):
    player = world.player()
    state = before_the_last_card(player)
    stored = world.everything_stored()
    with monkeypatch.context() as patch:
        patch.setattr("hearts.store.locks.add_to_tallies", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            player.move(state)
    assert world.everything_stored() == stored
    player.move(state)
    assert player.get("/api/me")["stats"]["hands"] == 1


def test_moons_win_a_match_and_unlock_backs(world):
    players = world.players(4)
    world.always_deal(one_suit_each(offset=1))
    game = seat_friends(*players)
    world.set_records(xp=240)
    world.always_deal(one_suit_each(offset=3))
    state = players[0].state(play_together(players, game, choose=keep_own_suit), after=0)

    endings = events(state, "hand_end")
    assert [(ending["moon"], ending["scores"]) for ending in endings] == [(0, [0, 26, 26, 26])] * 2
    assert [[prize["id"] for prize in ending["reward"]["unlocked"]] for ending in endings] == [
        ["clover", "autumn-glade", "moon"],
        ["toadstool"],
    ]
    assert {event["lantern"] for event in events(state, "trick")} == {0}
    assert [player.get("/api/me")["xp"] for player in players] == [240 + 65, *[240 + 45] * 3]
    assert players[0].get("/api/me")["stats"]["levels"]["people"] == {"matches": 1, "wins": 1}
    assert events(players[1].state(game, after=0), "hand_end")[0]["reward"]["xp"] == 35


def test_the_leaderboard_keeps_the_best_match_under_standard_rules(world):
    player = world.player()
    house = player.play(player.create(rules={"points_on_first_trick": True}))
    assert leaderboard_of(player)["rows"] == []

    states = []
    for _ in range(2):
        world.now += 1
        states.append(player.play(player.create()))
    board = leaderboard_of(player)
    assert (board["you"]["score"], board["players"]) == (max(state["result"]["score"] for state in states), 1)

    hollow = hollow_of(player)
    assert [(game["id"], game["house_rules"], game["hands"]) for game in hollow["history"]] == [
        (state["id"], state is house, len(state["sheet"])) for state in (states[1], states[0], house)
    ]
    assert [hand["score"] for hand in hollow["form"]] == [
        row[0] for state in (house, *states) for row in state["sheet"]
    ]
