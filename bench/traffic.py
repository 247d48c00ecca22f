"""Tables of simulated players, for the server's benchmarks."""

import asyncio
import json
import random
import time
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from tools.harness.async_player import AsyncPlayer, RefusedError
from tools.harness.player import State

PING_SECONDS = 10


@dataclass
class Timings:
    """In seconds."""

    moves: list[float] = field(default_factory=list)
    updates: list[float] = field(default_factory=list)
    """From a move being due until another person at the table has it."""
    errors: list[str] = field(default_factory=list)


class Table:
    """Friends at a table, with bots in the other seats. It starts a rematch whenever a match ends."""

    def __init__(self, ports: list[int], people: int, level: str, seed: int) -> None:
        self.people = [AsyncPlayer(ports[(seed + seat) % len(ports)]) for seat in range(people)]
        self._level = level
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

    async def _next_to_move(self) -> AsyncPlayer | None:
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
            socket = person.socket = await person.open_socket()
            self._sockets += map(asyncio.create_task, (self._follow(person, socket), _ping(socket)))

    def _disconnect(self) -> None:
        while self._sockets:
            self._sockets.pop().cancel()

    async def _follow(self, person: AsyncPlayer, socket: ClientConnection) -> None:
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
