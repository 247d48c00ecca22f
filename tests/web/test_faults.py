"""Real server processes, killed and restarted."""

import threading
import time
from contextlib import suppress

import httpx

from tests.support.player import events, eventually, first_choice, play_together, refusal, seat_friends
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.sockets import hear, watch


def own_moves(state):
    moves = [event for event in state["events"] if event["type"] in ("pass", "play") and event["seat"] == 0]
    return [event.get("cards") or [event["card"]] for event in moves]


def test_a_kill_in_full_flight_loses_no_acknowledged_move_and_repeats_no_reward(tmp_path, database_url):
    with Server(tmp_path / "data", env={"HEARTS_DATABASE": database_url or ""}) as server:
        player = server.player()
        state, acknowledged = player.create(target=100), []

        def play_until_cut_off():
            nonlocal state
            with suppress(httpx.TransportError):
                while True:
                    cards = first_choice(state)
                    state = player.move(state, cards)
                    acknowledged.append(cards)

        # A hand is 14 moves, so the kill lands around the move that ends it and gives its reward.
        thread = threading.Thread(target=play_until_cut_off)
        thread.start()
        while len(acknowledged) < 13 and thread.is_alive():
            time.sleep(0.001)
        server.kill()
        thread.join()

        server.start()
        assert own_moves(player.state(state, after=0))[: len(acknowledged)] == acknowledged
        state = player.state(player.play_hands(player.move(state), 2), after=0)
        rewards = [event["reward"]["xp"] for event in events(state, "hand_end")]
        wins = sum(scores[0] == min(scores) for scores in state["sheet"])
        assert player.get("/api/me")["xp"] == sum(rewards) == 25 + 10 * len(rewards) + 10 * wins


def test_two_servers_share_a_table_through_a_kill_and_a_database_restart(tmp_path, postgres):
    with Postgres() as cluster:
        options = ("--database", cluster.new_database())
        with Server(tmp_path / "one", *options) as one, Server(tmp_path / "two", *options) as two:
            host, guest = one.player(), two.player()
            game = seat_friends(host, guest)
            with watch(guest, game) as socket:
                hear(socket, type="changed", version=host.move(game)["version"])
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
                hear(socket, type="changed", version=host.move(host.state(state))["version"])
            assert "Traceback" not in two.output
