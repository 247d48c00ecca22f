"""Strangers arrive at servers on one PostgreSQL, ask for open tables, and play until all have finished.

A tenth disconnect without leaving, in the lobby or within their first thirty moves. A fifth ask every server at
once, as a double tap behind a load balancer would. A request for a seat is sent again after a 503.
"""

import asyncio
import json
import random
import sys
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import psycopg

from tools.harness.async_player import AsyncPlayer, RefusedError

LONGEST_SECONDS = 1200


@dataclass
class Report:
    waits: list[float] = field(default_factory=list)
    """Seconds from arriving until the deal, for those who stayed that long."""
    moves: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    asked_again: int = 0
    walked_away: int = 0
    left_in_lobby: int = 0
    """Each of these loses their seat, unless their table dealt before they had gone."""
    seats_each: Counter[int] = field(default_factory=Counter)
    """How many profiles hold each number of seats."""
    tables: Counter[str] = field(default_factory=Counter)
    """By status."""
    stand_ins: int = 0

    @property
    def is_seating_sound(self) -> bool:
        """Everyone has exactly one seat, except that those who left in the lobby may have none."""
        return set(self.seats_each) <= {0, 1} and self.seats_each[0] <= self.left_in_lobby


async def simulate(
    ports: Sequence[int], database: str, strangers: int, seconds: float, think: float
) -> Report:
    report = Report()

    async def visit(number: int) -> None:
        rng = random.Random(number)
        await asyncio.sleep(rng.uniform(0, seconds))
        person = AsyncPlayer(ports[number % len(ports)])
        try:
            arrived = time.perf_counter()
            await _sit(person, ports if number % 5 == 1 else [person.port], report)
            moves = sys.maxsize if number % 10 else rng.randrange(30) if number % 50 else 0
            await _play(person, moves, arrived, rng, think, report)
            report.walked_away += person.state["phase"] != "over"
            report.left_in_lobby += moves == 0
        except Exception as error:
            report.errors.append(repr(error))
        finally:
            person.close()

    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_SECONDS):
            await asyncio.gather(*map(visit, range(strangers)))
            while _column(database, "SELECT id FROM games WHERE status <> 'over'"):
                await asyncio.sleep(1)
    seats = "SELECT count(seat) FROM profiles LEFT JOIN seats ON profile_id = id GROUP BY id"
    report.seats_each = Counter(_column(database, seats))
    report.tables = Counter(_column(database, "SELECT status FROM games"))
    report.stand_ins = len(_column(database, "SELECT seat FROM seats WHERE stand_in"))
    return report


async def _sit(person: AsyncPlayer, ports: Sequence[int], report: Report) -> None:
    async def ask(tap: AsyncPlayer) -> None:
        while not tap.state:
            try:
                await tap.ask("POST", "/api/games", {"mode": "public"})
            except RefusedError as error:
                if " 503 " not in str(error):
                    raise
                report.asked_again += 1
                await asyncio.sleep(1)

    await person.request("GET", "/api/me")
    taps = [AsyncPlayer(port, person.cookie) for port in ports]
    await asyncio.gather(*map(ask, taps))
    for tap in taps:
        tap.close()
    if len({(tap.state["id"], tap.state["seat"]) for tap in taps}) > 1:
        raise RefusedError("One person was given two seats.")
    person.state = taps[0].state


async def _play(
    person: AsyncPlayer, moves: int, arrived: float, rng: random.Random, think: float, report: Report
) -> None:
    """Until the match is over, or this many moves have been made."""
    news = asyncio.Event()

    async def follow() -> None:
        async for text in socket:
            await person.hear(json.loads(text))
            news.set()

    async def until_not(phase: str) -> None:
        while (
            person.state["phase"] == phase and not person.state["players"][person.state["seat"]]["stand_in"]
        ):
            news.clear()
            await news.wait()

    async with person.open_socket() as socket, asyncio.TaskGroup() as group:
        person.socket, follower = socket, group.create_task(follow())
        if moves:
            await until_not("lobby")
            report.waits.append(time.perf_counter() - arrived)
        while moves and person.state["phase"] != "over":
            await asyncio.sleep(rng.uniform(0, 2 * think))
            moves -= await _act(person, rng, report)
            await until_not("wait")
        follower.cancel()
    # Wait for any request that a socket's message started, before the connection is closed.
    await person.catch_up(0)


async def _act(person: AsyncPlayer, rng: random.Random, report: Report) -> bool:
    """Say whether a move was made. A player who timed out takes their seat back from the stand-in."""
    if person.state["players"][person.state["seat"]]["stand_in"]:
        await person.request("POST", f"/api/games/{person.state['id']}/reclaim")
        await person.catch_up()
    elif person.state["step"]:
        began = time.perf_counter()
        try:
            await person.move(rng)
        except RefusedError as error:
            if "stale_step" not in str(error):
                raise
            await person.catch_up()
            return False
        report.moves.append(time.perf_counter() - began)
        return True
    return False


def _column(database: str, query: str) -> list[Any]:
    with psycopg.connect(database) as connection:
        return [value for (value,) in connection.execute(query)]
