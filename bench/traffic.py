"""Simulated players for the server's benchmarks. They do what the page does, as cheaply as possible."""

import asyncio
import json
import random
import statistics
import time
import zlib
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

HOST = "127.0.0.1"
PING_SECONDS = 10

State = dict[str, Any]


class RefusedError(Exception):
    pass


class Visitor:
    """One browser: a kept-alive connection and a cookie. HTTP libraries would cost more than the server."""

    def __init__(self, port: int, cookie: str = "") -> None:
        self.port = port
        self.cookie = cookie
        self.state: State = {}
        self.socket: ClientConnection | None = None
        """One that takes moves."""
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
        answer = await reader.readexactly(int(headers["content-length"]))
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        if " 200 " not in status:
            raise RefusedError(f"{method} {path}: {status} {answer[:200]!r}")
        return zlib.decompress(answer, wbits=31) if "content-encoding" in headers else answer

    async def ask(self, method: str, path: str, body: object = None) -> None:
        async with self._busy:
            self.state = json.loads(await self.request(method, path, body))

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

    def open_socket(self, query: str) -> connect:
        url = f"ws://{HOST}:{self.port}/api/games/{self.state['id']}/live?{query}"
        return connect(url, additional_headers={"cookie": self.cookie}, proxy=None, ping_interval=None)

    def close(self) -> None:
        if self._stream:
            self._stream[1].close()

    def _keep(self, state: State) -> None:
        if state["id"] == self.state["id"] and state["version"] >= self.state["version"]:
            self.state = state

    def _path(self, action: str = "") -> str:
        return f"/api/games/{self.state['id']}{action}?after={self.state['last_event']}"


@dataclass
class Timings:
    """In seconds."""

    moves: list[float] = field(default_factory=list)
    updates: list[float] = field(default_factory=list)
    """From a move being due until another person at the table has it."""
    errors: list[str] = field(default_factory=list)


class Table:
    """Friends at a table, with bots in the other seats. It starts a rematch whenever a match ends."""

    def __init__(self, ports: list[int], people: int, level: str, seed: int, push: bool) -> None:
        self.people = [Visitor(ports[(seed + seat) % len(ports)]) for seat in range(people)]
        self._level, self._push = level, push
        self._rng = random.Random(seed)
        self._sockets: list[asyncio.Task[None]] = []
        self._timings = Timings()
        self._due = 0.0

    async def open(self, head_start: int = 0) -> None:
        """Sit down and play up to `head_start` moves, so that tables aren't all at the same point."""
        host, *guests = self.people
        await host.ask("POST", "/api/games", {"mode": "friends", "level": self._level, "target": 100})
        for guest in guests:
            await guest.ask("POST", f"/api/games/{host.state['id']}/join")
        await host.ask("POST", f"/api/games/{host.state['id']}/start")
        for _ in range(self._rng.randint(0, head_start)):
            if mover := await self._next_to_move():
                await mover.move(self._rng)
        await self._connect()

    async def play(self, timings: Timings, seconds: float, pace: float) -> None:
        """Moves are timed from when they were due, so a server that falls behind can't hide it."""
        self._timings = timings
        start = time.perf_counter()
        due = start + self._rng.uniform(0, pace)
        while due < start + seconds and time.perf_counter() < start + seconds + pace:
            await asyncio.sleep(due - time.perf_counter())
            try:
                if self._latest()["phase"] == "over":
                    await self._rematch()
                elif mover := await self._next_to_move():
                    self._due = due
                    await mover.move(self._rng)
                    timings.moves.append(time.perf_counter() - due)
            except (RefusedError, OSError, EOFError, ConnectionClosed) as error:
                timings.errors.append(repr(error))
            due += pace * self._rng.uniform(0.5, 1.5)

    def close(self) -> None:
        self._disconnect()
        for person in self.people:
            person.close()

    def _latest(self) -> State:
        return max((person.state for person in self.people), key=lambda state: state["version"])

    async def _next_to_move(self) -> Visitor | None:
        latest = self._latest()
        seat: int | None = next((seat for seat in latest["waiting_for"] if seat < len(self.people)), None)
        if seat is None:
            return None
        await self.people[seat].catch_up(latest["version"])
        return self.people[seat]

    async def _rematch(self) -> None:
        self._disconnect()
        for person in self.people:
            await person.ask("POST", f"/api/games/{person.state['id']}/rematch")
        await self._connect()

    async def _connect(self) -> None:
        for person in self.people:
            socket = await person.open_socket(f"push={self._push}")
            person.socket = socket if self._push else None
            self._sockets += map(asyncio.create_task, (self._follow(person, socket), _ping(socket)))

    def _disconnect(self) -> None:
        while self._sockets:
            self._sockets.pop().cancel()

    async def _follow(self, person: Visitor, socket: ClientConnection) -> None:
        try:
            async with socket:
                async for text in socket:
                    if await person.hear(json.loads(text)) and self._due:
                        self._timings.updates.append(time.perf_counter() - self._due)
        except Exception as error:
            self._timings.errors.append(repr(error))


async def _ping(socket: ClientConnection) -> None:
    with suppress(Exception):
        while True:
            await asyncio.sleep(PING_SECONDS)
            await socket.send("ping")


async def a_few_at_a_time(work: Iterable[Coroutine[Any, Any, None]]) -> None:
    queue = iter(work)

    async def worker() -> None:
        for job in queue:
            await job

    await asyncio.gather(*(worker() for _ in range(3)))


def percentile(seconds: list[float], rank: int) -> float:
    """In milliseconds."""
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[rank - 1]


def spread(seconds: list[float]) -> str:
    return (
        f"median {percentile(seconds, 50):.1f} ms, p99 {percentile(seconds, 99):.1f} ms (n={len(seconds):,})"
    )


def mean(seconds: list[float]) -> str:
    """With its 95% interval."""
    half_width = 1.96 * statistics.stdev(seconds) / len(seconds) ** 0.5
    return f"{1000 * statistics.mean(seconds):.2f} ± {1000 * half_width:.2f} ms (n={len(seconds):,})"
