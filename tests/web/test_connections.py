"""Sockets and raw connections, on one real server."""

import json
import re
from contextlib import suppress
from pathlib import Path
from socket import create_connection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hearts.web.protocol import HEADER_BYTES
from tests.support.sockets import hear, watch
from tools.harness.player import eventually, refusal, seat_friends
from tools.harness.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("live") / "data", "--limit", "sockets_per_profile=2") as server:
        yield server
    assert "Traceback" not in server.output


def refused(player, game, **options):
    with pytest.raises(InvalidStatus) as raised, watch(player, game, **options):
        pass
    return raised.value.response.status_code, json.loads(raised.value.response.body)["code"]


def test_a_socket_tells_of_moves_reactions_and_who_is_there(server):
    host, guest = server.player(), server.player()
    game = seat_friends(host, guest)
    with watch(host, game) as socket:
        assert hear(socket) == {"type": "changed", "version": None}
        socket.send("ping")
        assert hear(socket) == {"type": "pong"}
        state = guest.move(guest.state(game))
        pushed = hear(socket)
        assert (pushed["type"], pushed["state"]["version"]) == ("state", state["version"])
        guest.act(game, "react", reaction="nice")
        assert hear(socket) == {"type": "reaction", "seat": 1, "reaction": "nice"}

        for _ in range(2):
            with watch(guest, game):
                assert host.state(game)["players"][1]["connected"]
            eventually(lambda: not host.state(game)["players"][1]["connected"])
            assert hear(socket)["type"] == "changed"


def test_sockets_are_refused_to_strangers_other_sites_and_past_the_limit(server):
    player, stranger = server.player(), server.player()
    game = player.create()
    assert refused(stranger, game) == (404, "unknown_game")
    stranger.get("/api/me")
    assert refused(stranger, game) == (404, "unknown_game")
    assert refused(player, game, origin="http://other.test") == (403, "cross_site")
    with watch(player, game, origin=server.url), watch(player, game):
        assert refused(player, game) == (429, "rate_limited")


@pytest.mark.parametrize(
    ("messages", "code"),
    [(["x" * 2000], 1009), (["hello"], 1008), ([b"ping"], 1008), (["ping"] * 60, 1008)],
    ids=["oversized", "chat", "binary", "flood"],
)
def test_a_socket_that_says_anything_else_is_closed(server, messages, code):
    player = server.player()

    def talk():
        with watch(player, player.create()) as socket:
            with suppress(ConnectionClosed):
                for message in messages:
                    socket.send(message)
            hear(socket, type="never")

    with pytest.raises(ConnectionClosed) as raised:
        talk()
    assert raised.value.rcvd.code == code


def test_an_open_socket_keeps_its_seat_present_and_a_quiet_table_is_nudged(make_world, monkeypatch):
    monkeypatch.setattr("hearts.web.app._PRESENCE_SECONDS", 0.02)
    monkeypatch.setattr("hearts.web.socket._QUIET_SECONDS_AMONG_FRIENDS", 0.02)
    with make_world() as world:
        host, guest = world.players(2)
        game = seat_friends(host, guest)
        with guest.http.websocket_connect(f"ws://localhost/api/games/{game['id']}/live") as socket:
            assert [socket.receive_json()["type"] for _ in range(3)] == ["changed"] * 3
            world.now += 1000
            eventually(lambda: host.state(game)["players"][1]["connected"])


def test_the_example_in_the_api_guide_plays_a_match(server, monkeypatch, capsys):
    guide = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", guide, re.S)[1]
    assert "http://127.0.0.1:8026" in example
    monkeypatch.setenv("no_proxy", "*")
    exec(example.replace("http://127.0.0.1:8026", server.url), {})
    assert re.fullmatch(r"[0-3] -?\d+\n", capsys.readouterr().out)


def test_an_offer_of_h2c_and_a_malformed_request_leave_the_log_alone(server):
    before, offer = server.output, {"connection": "upgrade", "upgrade": "h2c"}
    assert server.player().http.post("/api/games", json={}, headers=offer).status_code == 200
    with create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(b"Hello!\r\n\r\n")
        assert connection.makefile("rb").read().startswith(b"HTTP/1.1 400")
    assert server.output == before


def test_endless_headers_and_a_huge_body_are_cut_short(server):
    with create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nX-Padding: ".ljust(HEADER_BYTES + 1, b"x"))
        assert connection.makefile("rb").read().endswith(b"at most 65,536 bytes.")
    player = server.player()
    assert refusal(player.http.post("/api/games", content=b" " * 5_000_000)) == (413, "body_too_large")
    assert player.create()["phase"] == "pass"
