"""A crowd plays one challenge at servers on one PostgreSQL, with its standings open meanwhile.

Each asks every server for their attempt at once, and changes server after each hand.
"""

import asyncio
import json
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tools.harness.async_player import AsyncPlayer, RefusedError


@dataclass
class Report:
    standings: list[dict[str, Any]] = field(default_factory=list)
    totals: dict[str, int] = field(default_factory=dict)
    """By name, as each player's own table showed them."""
    games: list[set[str]] = field(default_factory=list)
    """The attempts that each player was given."""
    turned_away: int = 0
    moves: list[float] = field(default_factory=list)
    looks: list[float] = field(default_factory=list)
    """Seconds to fetch the standings."""

    @property
    def is_sound(self) -> bool:
        """One attempt and one entry each, with the right total and place."""
        totals = self.totals
        expected = [
            (name, own, 1 + sum(each < own for each in totals.values())) for name, own in totals.items()
        ]
        listed = [(row["name"], row["total"], row["place"]) for row in self.standings]
        return sorted(listed) == sorted(expected) and all(len(ids) == 1 for ids in self.games)


async def simulate(ports: Sequence[int], people: int, hands: int, seconds: float, think: float) -> Report:
    """They arrive over `seconds`, and take a mean of `think` seconds a move."""
    report, maker, playing = Report(), AsyncPlayer(ports[0]), set(range(people))
    challenge = json.loads(await maker.request("POST", "/api/challenges", {"hands": hands, "level": "hard"}))[
        "id"
    ]

    async def visit(number: int) -> None:
        rng, first = random.Random(number), AsyncPlayer(ports[number % len(ports)])
        await asyncio.sleep(rng.uniform(0, seconds))
        await first.request("PATCH", "/api/me", {"name": f"Player {number}"})
        tabs = [AsyncPlayer(port, first.cookie) for port in ports]
        if all(await asyncio.gather(*(_begin(tab, challenge) for tab in tabs))):
            report.games.append({tab.state["id"] for tab in tabs})
            report.totals[f"Player {number}"] = await _play(tabs, rng, think, report)
        else:
            report.turned_away += 1
        playing.remove(number)
        while playing:
            began = time.perf_counter()
            await first.request("GET", f"/challenges/{challenge}/standings")
            report.looks.append(time.perf_counter() - began)
            # As often as the page asks.
            await asyncio.sleep(3 + 0.03 * len(report.games))
        for each in (first, *tabs):
            each.close()

    await asyncio.gather(*map(visit, range(people)))
    maker.close()
    last = AsyncPlayer(ports[-1], maker.cookie)
    await last.request("POST", f"/api/challenges/{challenge}/close")
    report.standings = json.loads(await last.request("GET", f"/api/challenges/{challenge}"))["standings"]
    last.close()
    return report


async def _begin(tab: AsyncPlayer, challenge: str) -> bool:
    try:
        await tab.ask("POST", "/api/games", {"mode": "challenge", "challenge": challenge})
    except RefusedError as error:
        if "challenge_full" not in str(error):
            raise
    return bool(tab.state)


async def _play(tabs: list[AsyncPlayer], rng: random.Random, think: float, report: Report) -> int:
    tab = tabs[0]
    while tab.state["phase"] != "over":
        await asyncio.sleep(think * rng.uniform(0.5, 1.5))
        began = time.perf_counter()
        await tab.move(rng)
        report.moves.append(time.perf_counter() - began)
        if (other := tabs[len(tab.state["sheet"]) % len(tabs)]) is not tab:
            tab = other
            await tab.catch_up()
    return int(tab.state["totals"][0])
