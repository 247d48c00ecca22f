"""The live socket: states one way and moves the other."""

import json

import pytest
from starlette.websockets import WebSocketDisconnect

from tools.harness.player import first_choice, seat_friends


def connect(player, game):
    return player.http.websocket_connect(f"ws://localhost/api/games/{game['id']}/live")


def hear(socket, kind):
    while (message := socket.receive_json())["type"] != kind:
        assert message == {"type": "changed", "version": None}
    return message


def send_move(socket, state, number, cards=None):
    socket.send_json(
        {"type": "move", "id": number, "step": state["step"], "cards": cards or first_choice(state)}
    )


def test_a_hand_over_two_sockets_shows_each_seat_just_what_http_would(world):
    players = world.players(2)
    game = seat_friends(*players)
    states = [player.state(game) for player in players]
    with connect(players[0], game) as one, connect(players[1], game) as two:
        number = 0
        while not states[0]["sheet"]:
            mover, number = states[0]["waiting_for"][0], number + 1
            send_move((one, two)[mover], states[mover], number)
            for seat, socket in enumerate((one, two)):
                pushed = hear(socket, "state")
                assert pushed["id"] == (number if seat == mover else None)
                assert pushed["state"] == players[seat].state(game, after=states[seat]["last_event"])
                states[seat] = pushed["state"]


def test_a_refused_move_keeps_the_socket_and_a_repeated_one_is_harmless(sqlite_world):
    player = sqlite_world.player()
    state = player.create()
    with connect(player, state) as socket:
        send_move(socket, state, 1, state["legal"][:2])
        assert hear(socket, "refused") == {
            "type": "refused",
            "id": 1,
            "status": 422,
            "code": "pass_three_cards",
            "detail": "A pass is exactly three different cards.",
        }
        for number in (2, 3):
            send_move(socket, state, number)
            answer = hear(socket, "state")
            assert (answer["id"], answer["state"]["version"]) == (number, 1)


@pytest.mark.parametrize(
    "text", ["hello", "{}", json.dumps({"type": "move", "id": 1, "step": -1, "cards": []})]
)
def test_anything_else_closes_it_with_the_reason(sqlite_world, text):
    player = sqlite_world.player()
    with connect(player, player.create()) as socket:
        socket.send_text(text)
        with pytest.raises(WebSocketDisconnect) as raised:
            hear(socket, "never")
    assert (raised.value.code, "JSON move" in raised.value.reason) == (1008, True)
