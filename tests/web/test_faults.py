"""Real server processes, killed and restarted."""

from contextlib import ExitStack, suppress
from functools import partial

import httpx
import pytest

from tests.support.sockets import hear, hear_version, watch
from tools.harness.player import (
    at_once,
    events,
    eventually,
    first_choice,
    play_together,
    refusal,
    seat_friends,
)
from tools.harness.postgres import Postgres
from tools.harness.server import Server

pytestmark = pytest.mark.slow


def own_moves(state):
    moves = [event for event in state["events"] if event["type"] in ("pass", "play") and event["seat"] == 0]
    return [event.get("cards") or [event["card"]] for event in moves]


@pytest.mark.parametrize("survivor", ["sqlite", "postgresql", "a second server"])
def test_a_kill_under_load_loses_no_acknowledged_move_and_repeats_no_reward(request, tmp_path, survivor):
    env = {"HEARTS_DATABASE": "" if survivor == "sqlite" else request.getfixturevalue("postgres_url")}
    with ExitStack() as running:
        server = running.enter_context(Server(tmp_path / "data", env=env))
        second = survivor == "a second server" and running.enter_context(Server(tmp_path / "other", env=env))
        players = [server.player() for _ in range(8)]
        states = {player: player.create(target=100, rated=True) for player in players}
        acknowledged = {player: [] for player in players}

        def play_until_cut_off(player):
            # With two servers, each has every game in memory, and the second's copy falls behind.
            if second:
                second.player(player.cookies).state(states[player])
            with suppress(httpx.TransportError):
                while states[player]["phase"] != "over":
                    cards = first_choice(states[player])
                    states[player] = player.move(states[player], cards)
                    acknowledged[player].append(cards)

        def kill():
            # A hand is 14 moves, so the kill lands around the moves that end hands and give rewards.
            eventually(lambda: sum(map(len, acknowledged.values())) >= 12 * len(players))
            server.kill()

        at_once(kill, *(partial(play_until_cut_off, player) for player in players))
        after = second or server.start()
        for old, state in states.items():
            player, made = after.player(old.cookies), acknowledged[old]
            assert own_moves(player.state(state, after=0))[: len(made)] == made
            state = player.state(player.play_hands(player.move(state), 2), after=0)
            rewards = [event["reward"]["xp"] for event in events(state, "hand_end")]
            wins = sum(scores[0] == min(scores) for scores in state["sheet"])
            assert player.get("/api/me")["xp"] == sum(rewards) == 25 + 10 * len(rewards) + 10 * wins
            rated = player.get(f"/api/games/{state['id']}/rating")
            assert (rated["hands"], rated["rating"]["value"]) == (len(rewards), 1500 + rated["change"])


def test_two_servers_share_a_table_through_a_kill_and_a_database_restart(tmp_path, postgres):
    with Postgres() as cluster:
        options = ("--database", cluster.new_database())
        with Server(tmp_path / "one", *options) as one, Server(tmp_path / "two", *options) as two:
            host, guest = one.player(), two.player()
            game = seat_friends(host, guest)
            with watch(guest, game) as socket:
                hear_version(socket, host.move(game)["version"])
                host.act(game, "react", reaction="hello")
                hear(socket, type="reaction", seat=0)
                play_together([host, guest], game, until=lambda state: len(state["view"]["plays"]) > 20)

                acknowledged = host.state(game)
                one.kill()
                host = two.player(host.cookies)
                assert host.state(game)["events"] == acknowledged["events"]

                cluster.stop()
                assert refusal(host.http.get(f"/api/games/{game['id']}")) == (503, "database_unavailable")
                assert host.http.get("/healthz").status_code == 503
                cluster.start()
                eventually(lambda: "The database is back" in two.output)
                assert host.state(game)["events"] == acknowledged["events"]

                host = one.start().player(host.cookies)
                state = play_together([host, guest], game, until=lambda state: state["sheet"])
                hear_version(socket, host.move(host.state(state))["version"])
            assert "Traceback" not in two.output
