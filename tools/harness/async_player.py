"""A player who sends what the page sends, cheaply enough that one process can run thousands of them."""

import asyncio
import json
import random
import zlib
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from tools.harness.player import State

HOST = "127.0.0.1"


class RefusedError(Exception):
    pass


class AsyncPlayer:
    """One kept-alive connection and a cookie. An HTTP library would use more CPU than the server does."""

    def __init__(self, port: int, cookie: str = "") -> None:
        self.port = port
        self.cookie = cookie
        self.state: State = {}
        self.socket: ClientConnection | None = None
        """Moves are sent over this if it is set, and otherwise by POST."""
        self._answer: asyncio.Future[State] | None = None
        self._busy = asyncio.Lock()
        self._stream: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def request(self, method: str, path: str, body: object = None) -> bytes:
        payload = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\nCookie: {self.cookie}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(payload)}\r\n\r\n"
        )
        if self._stream is None or self._stream[0].at_eof():
            self._stream = await asyncio.open_connection(HOST, self.port)
        reader, writer = self._stream
        writer.write(head.encode() + payload)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        answer = await reader.readexactly(int(headers.get("content-length", 0)))
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        if not status.split()[1].startswith("2"):
            raise RefusedError(f"{method} {path}: {status} {answer[:200]!r}")
        return zlib.decompress(answer, wbits=31) if "content-encoding" in headers else answer

    async def ask(self, method: str, path: str, body: object = None) -> None:
        async with self._busy:
            self.state = json.loads(await self.request(method, path, body))

    async def tell(self, action: str, body: object = None, method: str = "POST") -> Any:
        """A request about the game, whose answer isn't kept as its state."""
        async with self._busy:
            return json.loads(
                await self.request(method, f"/api/games/{self.state['id']}{action}", body) or "null"
            )

    async def move(self, rng: random.Random) -> None:
        cards = rng.sample(self.state["legal"], 3 if self.state["phase"] == "pass" else 1)
        move = {"step": self.state["step"], "cards": cards}
        if self.socket is None:
            return await self.ask("POST", self._path("/moves"), move)
        self._answer = asyncio.get_running_loop().create_future()
        await self.socket.send(json.dumps({"type": "move", "id": 0, **move}))
        if (answer := await asyncio.wait_for(self._answer, 30))["type"] != "state":
            raise RefusedError(answer)
        return None

    async def hear(self, message: State) -> bool:
        """Act on a socket's message, and say whether it brought someone else's move."""
        if message["type"] == "changed":
            # Shielded, or a rematch could cut a request short and leave its answer unread.
            return await asyncio.shield(self.catch_up(message["version"])) and bool(message["version"])
        if message["type"] == "state":
            self._keep(message["state"])
        if message.get("id") is not None and self._answer and not self._answer.done():
            self._answer.set_result(message)
        return message["type"] == "state" and message["id"] is None

    async def catch_up(self, version: int | None = None) -> bool:
        """Fetch the state unless this version of it is already here, and say whether it was fetched."""
        async with self._busy:
            if version is not None and version <= self.state["version"]:
                return False
            self._keep(json.loads(await self.request("GET", self._path())))
            return True

    def open_socket(self, query: str = "") -> connect:
        url = f"ws://{HOST}:{self.port}/api/games/{self.state['id']}/live?{query}".rstrip("?")
        return connect(url, additional_headers={"cookie": self.cookie}, proxy=None, ping_interval=None)

    def close(self) -> None:
        if self._stream:
            self._stream[1].close()

    def _keep(self, state: State) -> None:
        if state["id"] == self.state["id"] and state["version"] >= self.state["version"]:
            self.state = state

    def _path(self, action: str = "") -> str:
        return f"/api/games/{self.state['id']}{action}?after={self.state['last_event']}"
