"""Spectators and latecomers see what is public. The checks read the raw text of all that they are sent."""

import json
import random
import re

import pytest

from hearts import random_deal
from hearts.features.limits import Limits
from hearts.features.lobby import watching
from tests.support.sockets import hear, watch
from tools.harness.player import events, play_together, refusal, seat_friends
from tools.harness.server import Server

# Any card's code that stands alone, however it is quoted.
_CARD = re.compile(r"(?<![\w#%.-])[2-9TJQKA][CDSH](?![\w-])")
_ROUTES = ("/hint", "/verdict", "/summary", "/hands/1", "/hands/1/export", "/hands/1/review", "/hands/2")


def hidden_cards(text):
    """All the cards in a state, or in a socket's message, but those in the events of cards being played."""
    message = json.loads(text)
    for event in message.get("state", message).get("events", []):
        event.pop({"play": "card", "hand_end": "taken"}.get(event["type"]), None)
    return set(_CARD.findall(json.dumps(message)))


def plays(state):
    return [[event["seat"], event["card"]] for event in events(state, "play")]


def all_else_sent(player, game):
    """The answers of every other route that could name this game's cards."""
    paths = [f"/api/games/{game['id']}{route}" for route in _ROUTES]
    paths += ["/watch", f"/join/{game['lobby']['code']}", "/api/me/export", "/api/me/games"]
    answers = [player.http.get(path) for path in paths]
    answers += [player.attempt(game, f"hands/1/{action}") for action in ("replay", "share")]
    return "".join(f"{answer.headers} {answer.text}" for answer in answers)


@pytest.mark.slow
def test_no_hidden_card_reaches_a_spectator_or_a_latecomer(tmp_path):
    with Server(tmp_path / "data") as server:
        host, guest, spectator, late = (server.player() for _ in range(4))
        game = seat_friends(host, guest, target=100)
        old_step = game["step"] + 2
        spectator.act(game, "watch")
        host.act(game, "admit", player=late.act(game, "ask")["latecomers"][0]["id"])
        query = "watch=true"

        def sent_until(socket, version):
            texts = [socket.recv(timeout=30)]
            while json.loads(texts[-1]).get("state", {}).get("version") != version:
                texts.append(socket.recv(timeout=30))
            return texts

        with (
            watch(spectator, game, query, max_queue=None) as spectators_socket,
            watch(late, game, query, max_queue=None) as latecomers_socket,
        ):
            while not (state := host.state(game))["sheet"]:
                for player in (spectator, late):
                    answer = player.http.post(f"/api/games/{game['id']}/watch?after=0")
                    assert (hidden_cards(answer.text), plays(answer.json())) == (
                        set(),
                        state["view"]["plays"],
                    )
                if len(state["view"]["hand"]) == 7:
                    assert not _CARD.findall(all_else_sent(spectator, game) + all_else_sent(late, game))
                mover = (host, guest)[state["waiting_for"][0]]
                mover.move(mover.state(game))
            heard, latecomers = (
                sent_until(each, state["version"]) for each in (spectators_socket, latecomers_socket)
            )

        assert set().union(*map(hidden_cards, heard + latecomers[:-1])) == set()
        own = late.state(game, after=0)
        assert hidden_cards(latecomers[-1]) == hidden_cards(json.dumps(own)) == set(own["view"]["hand"])
        assert [len(event["cards"]) for event in events(own, "deal")] == [0, 13]
        assert events(own, "hand_end")[0]["reward"] is None
        assert not _CARD.findall(all_else_sent(spectator, game) + all_else_sent(late, game))
        guess = late.attempt(game, "moves", step=old_step, cards=own["legal"][:3])
        assert refusal(guess) == (409, "not_your_seat"), "or a right guess would show what the bot had passed"


def test_redealing_the_cards_changes_no_byte_for_a_spectator(world):
    players, spectator, deal = world.players(4), world.player(), random_deal(random.Random(3))

    def watched(deal):
        world.always_deal(deal)
        table = [player.post("/api/games", mode="public") for player in players][-1]
        for player in players[1:]:
            player.move(player.state(table))
        text = spectator.http.post(f"/api/games/{table['id']}/watch?after=0").text
        for player in players:
            player.act(table, "abandon")
        return text.replace(table["id"], "")

    first = watched(deal)
    assert first == watched(deal[::-1])
    assert (json.loads(first)["view"], hidden_cards(first)) == (None, set())


def test_a_spectator_can_only_watch_and_only_a_multiplayer_game(sqlite_world):
    host, spectator = sqlite_world.players(2)
    game = seat_friends(host)
    state = spectator.act(game, "watch")
    assert (state["watching"], state["phase"], state["step"], state["legal"]) == (True, "wait", None, [])
    assert host.act(game, "watch") == host.state(game) == game | {"spectators": 1}

    refused = [spectator.attempt(game, action) for action in ("abandon", "reclaim", "rematch", "decline")]
    refused += [spectator.attempt(game, "moves", step=game["step"], cards=game["legal"][:3])]
    refused += [
        spectator.attempt(game, "react", reaction="nice"),
        spectator.http.get(f"/api/games/{game['id']}"),
    ]
    refused += [spectator.attempt(each, "watch") for each in (host.create(), {"id": "abc"})]
    assert {refusal(each) for each in refused} == {(404, "unknown_game")}


def test_past_the_limit_spectators_are_refused_until_one_goes(make_world):
    with make_world(limits=Limits(spectators_per_table=2)) as world:
        host, stays, goes, third, late = world.players(5)
        game = seat_friends(host)
        assert [each.act(game, "watch")["spectators"] for each in (stays, goes, stays)] == [1, 2, 2]
        refused = third.attempt(game, "watch")
        assert (refusal(refused), refused.headers["retry-after"]) == ((429, "too_many_spectators"), "25")
        assert "the limit is 2" in refused.text
        assert late.act(game, "ask")["id"] == late.act(game, "watch")["id"] == host.act(game, "watch")["id"]

        world.now += 20
        stays.act(game, "watch")
        world.now += 6
        assert third.act(game, "watch")["spectators"] == 2


def test_one_state_is_made_for_all_spectators(sqlite_world, monkeypatch):
    host, *crowd = sqlite_world.players(6)
    game, made, state_of = seat_friends(host), [], watching.state_of
    for each in crowd:
        each.act(game, "watch")
    monkeypatch.setattr(watching, "state_of", lambda *arguments: made.append(1) or state_of(*arguments))
    moved = host.move(game)
    assert ({each.act(game, "watch")["version"] for each in crowd}, made) == ({moved["version"]}, [1])


@pytest.mark.slow
def test_a_spectators_socket_hears_another_server_and_plays_on_once_seated(tmp_path, postgres_url):
    env = {"HEARTS_DATABASE": postgres_url}
    with Server(tmp_path / "one", env=env) as one, Server(tmp_path / "two", env=env) as two:
        host, late = one.player(), two.player()
        game = seat_friends(host)
        late.act(game, "watch")
        with watch(late, game, "watch=true") as socket:
            host.act(game, "react", reaction="hello")
            assert hear(socket, type="reaction")["seat"] == 0
            host.act(game, "admit", player=late.act(game, "ask")["latecomers"][0]["id"])
            play_together([host], game, until=lambda state: state["sheet"])
            while (state := hear(socket, type="state")["state"])["watching"]:
                pass
            socket.send(
                json.dumps({"type": "move", "id": 7, "step": state["step"], "cards": state["legal"][:3]})
            )
            assert hear(socket, id=7)["state"]["view"]["passed"] == state["legal"][:3]
