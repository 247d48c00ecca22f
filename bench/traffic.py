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
RESULT_SECONDS = 10
"""How long a player looks at the result before playing again."""


@dataclass
class Timings:
    """In seconds."""

    moves: list[float] = field(default_factory=list)
    updates: list[float] = field(default_factory=list)
    """From a move being due until another person at the table has it."""
    waits: int = 0
    """How often a move was due, but the bots were still thinking."""
    results: int = 0
    errors: list[str] = field(default_factory=list)


class Table:
    """One person or some friends, with bots in the other seats. It sends what their pages would."""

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
        mode = "friends" if guests else "solo"
        await host.ask("POST", "/api/games", {"mode": mode, "level": self._level, "target": 100})
        for guest in guests:
            await guest.ask("POST", f"/api/games/{host.state['id']}/join")
        if guests:
            await host.ask("POST", f"/api/games/{host.state['id']}/start")
        for _ in range(self._rng.randint(0, head_start)):
            if self._latest()["phase"] == "over":
                await self._rematch()
            elif mover := await self._next_to_move():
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
                    timings.results += 1
                    await asyncio.gather(*map(_look_at_the_result, self.people))
                    await self._rematch()
                    self._disconnect()
                    await self._connect()
                    due = time.perf_counter()
                elif mover := await self._next_to_move():
                    self._due, hands = due, len(mover.state["sheet"])
                    await mover.move(self._rng)
                    timings.moves.append(time.perf_counter() - due)
                    if len(mover.state["sheet"]) > hands:
                        await mover.tell("/seen", {"hands": hands + 1, "result": False})
                else:
                    timings.waits += 1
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
        """Any sockets must still be open, as a rematch waits only for those who are there."""
        for person in self.people:
            await person.ask("POST", f"/api/games/{person.state['id']}/rematch")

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


async def _look_at_the_result(person: AsyncPlayer) -> None:
    """The page asks once for the match's reviews, which then wait for idle time."""
    await person.tell("/seen", {"hands": len(person.state["sheet"]), "result": True})
    await person.tell("/summary?wait=false", method="GET")
    await asyncio.sleep(RESULT_SECONDS)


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
