"""Requests that need the same rows at the same moment. None may deadlock, or leave a game broken."""

import random
import time
from functools import partial
from types import SimpleNamespace

import pytest
from sqlalchemy import Engine, event

from hearts.store import games
from tools.harness.player import at_once, first_choice, play_together, seat_friends

pytestmark = pytest.mark.slow

ROUNDS = 4


@pytest.fixture
def servers(make_world, postgres_url):
    with make_world(postgres_url) as one, make_world(postgres_url) as two:
        yield one, two


racing = SimpleNamespace(on=False, faults=[], rng=random.Random(1))


@pytest.fixture(scope="module", autouse=True)
def dawdling():
    """In a race each statement waits a little, so that transactions overlap as they would under load."""
    listeners = {
        "before_cursor_execute": lambda *_: racing.on and time.sleep(racing.rng.uniform(0.002, 0.01)),
        "handle_error": lambda context: racing.faults.append(context.original_exception),
    }
    for name, listener in listeners.items():
        event.listen(Engine, name, listener)
    yield
    for name, listener in listeners.items():
        event.remove(Engine, name, listener)


def race(*actions):
    racing.on, racing.faults = True, []
    try:
        results = at_once(*actions)
    finally:
        racing.on = False
    assert racing.faults == []
    return results


def statuses(*actions):
    return [answer.status_code for answer in race(*actions)]


@pytest.mark.parametrize("mode", ["solo", "friends"])
def test_a_hands_last_card_against_deleting_the_profile(servers, mode):
    one, two = servers
    for _ in range(ROUNDS):
        player, friend = one.player(), one.player()
        table = seat_friends(player, friend) if mode == "friends" else player.create()
        play_together([player, friend], table, until=lambda state: len(state["view"]["plays"]) >= 48)
        mover = [player, friend][player.state(table)["waiting_for"][0]]
        state = mover.state(table)
        moved, deleted = statuses(
            partial(mover.attempt, state, "moves", step=state["step"], cards=first_choice(state)),
            partial(two.player(player.cookies).http.delete, "/api/me"),
        )
        assert (moved in (200, 404), deleted) == (True, 204)
    assert one.count("hand_results") <= one.count("games") == (ROUNDS if mode == "friends" else 0)


def highest(state):
    return state["legal"][-3 if state["phase"] == "pass" else -1 :]


def test_finishing_a_hand_against_a_rename(servers):
    one, two = servers
    player = one.player()
    for number in range(ROUNDS):
        state = {"can_finish": False}
        while not state["can_finish"]:
            state = player.play(player.create(), lambda state: state["can_finish"], highest)
        assert statuses(
            partial(player.attempt, state, "finish", step=state["step"]),
            partial(two.player(player.cookies).http.patch, "/api/me", json={"name": f"Ada {number}"}),
        ) == [200, 200]
        after = player.state(state)
        assert (after["players"][0]["name"], len(after["sheet"])) == (
            f"Ada {number}",
            len(state["sheet"]) + 1,
        )


def test_two_servers_presence_batches(servers):
    players = servers[0].players(2)
    tables = [seat_friends(*players)["id"] for _ in range(30)]
    places = [(table, profile_id) for table in tables for profile_id in (1, 2)]

    def vouch(world, places):
        with world.services.database.writing() as tx:
            games.set_presence(tx, places, world.now + 99)

    for _ in range(ROUNDS):
        race(partial(vouch, servers[0], places), partial(vouch, servers[1], places[::-1]))
    assert {seat.present_until for seat in servers[0].everything_stored()["seats"]} == {servers[0].now + 99}


def test_deleting_a_profile_while_it_opens_a_lobby_leaves_no_empty_table(world):
    for _ in range(2 * ROUNDS):
        player = world.player()
        player.get("/api/me")
        opened, deleted = statuses(
            partial(world.player(player.cookies).http.post, "/api/games", json={"mode": "friends"}),
            partial(player.http.delete, "/api/me"),
        )
        assert (opened in (200, 404), deleted) == (True, 204)
    stored = world.everything_stored()
    assert {game.id for game in stored["games"]} == {seat.game_id for seat in stored["seats"]}


def test_each_server_has_the_others_latest_move(servers):
    here = servers[0].player()
    state = here.create()
    there = servers[1].player(here.cookies)
    while not state["sheet"]:
        here, there = there, here
        state = here.move(state)
        assert there.state(state) == state
