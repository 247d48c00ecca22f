"""The live socket of a real server, as a page uses it."""

import json

from websockets.sync.client import connect


def watch(player, game, query="", **options):
    url = player.http.base_url.copy_with(scheme="ws", path=f"/api/games/{game['id']}/live")
    cookie = "; ".join(f"{name}={value}" for name, value in player.cookies.items())
    return connect(f"{url}?{query}".rstrip("?"), additional_headers={"cookie": cookie}, proxy=None, **options)


def hear(socket, **wanted):
    """The next message that has these fields."""
    while True:
        message = json.loads(socket.recv(timeout=30))
        if wanted.items() <= message.items():
            return message


def hear_version(socket, version):
    """The next state of this version."""
    while (state := hear(socket, type="state")["state"])["version"] != version:
        pass
    return state
