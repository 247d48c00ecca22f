"""Who is here: players, spectators, and those who wait for a seat at an open table.

A player is present while their socket is open, or for a short time after a request, and that is stored.
Each server keeps its own spectators and its own line, in memory.
"""

import asyncio
import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from cachetools import TTLCache
from sqlalchemy import Connection

from hearts.game import seating
from hearts.game.errors import TooManySpectatorsError
from hearts.game.model import Game, Status
from hearts.i18n import msg
from hearts.live.clock import Clock
from hearts.live.games import LiveGames
from hearts.live.subscribers import Subscribers
from hearts.store import games
from hearts.store.games import Place
from hearts.store.notices import Notice

_RENEW_WITHIN_SECONDS = 12
# Small writes with gaps between, so that moves aren't kept waiting.
_BATCH = 100
_GAP_SECONDS = 0.1
_WATCHED_TABLES = 10_000


@dataclass(eq=False)
class Seeker:
    """Someone who has asked for a seat at an open table."""

    profile_id: int
    name: str
    outcome: str | Exception | None = None
    """The id of the table where they have been seated, or why they can't be. None while they wait."""


class Presence:
    def __init__(self, live_games: LiveGames, subscribers: Subscribers, clock: Clock) -> None:
        self._games, self._subscribers, self._clock = live_games, subscribers, clock
        self._gone: set[Place] = set()
        self._someone_left = asyncio.Event()
        self._spectators: TTLCache[str, TTLCache[int, bool]] = self._expiring(_WATCHED_TABLES)
        self.seekers: list[Seeker] = []
        self.seating_lock = asyncio.Lock()
        """Whoever holds it seats all the seekers, so a crowd takes hardly longer than one person."""

    async def visit(self, game: Game, profile_id: int) -> bool:
        """Renew a player's presence after a request, and say whether anything was stored."""
        # After the match, presence matters only for who is seated at a rematch.
        is_past = game.status is Status.OVER and (game.rematch_id or not game.traits.rematch)
        if not game.traits.multiplayer or is_past or not (person := game.attendee(profile_id)):
            return False
        until, now = person.present_until, self._clock.now()
        if until >= now + _RENEW_WITHIN_SECONDS:
            return False
        await self._set([(game.id, profile_id)], now + seating.presence_seconds(game), is_news=until <= now)
        return True

    async def renew_for_sockets(self) -> None:
        await self._set(
            self._subscribers.places_held(), self._clock.now() + seating.PRESENCE_SECONDS, is_news=False
        )

    def socket_closed(self, place: Place) -> None:
        self._gone.add(place)
        self._someone_left.set()

    async def record_departures(self) -> None:
        """When a socket closes, start the minute's wait. If this fails, presence runs out by itself."""
        await self._someone_left.wait()
        self._someone_left.clear()
        gone, self._gone = self._gone, set()
        gone = {
            (game, profile) for game, profile in gone if profile not in self._subscribers.profiles_at(game)
        }
        await self._set(gone, self._clock.now(), is_news=True)

    def add_spectator(self, game_id: str, profile_id: int, most: int) -> None:
        present = self._spectators.get(game_id) or self._expiring(math.inf)
        if profile_id not in present and len(present) >= most:
            sentence = msg(
                "This table has all the spectators that it can take: the limit is {most}. Try again soon.",
                most=most,
            )
            raise TooManySpectatorsError(sentence, seating.PRESENCE_SECONDS)
        present[profile_id] = True
        self._spectators[game_id] = present

    def remove_spectator(self, game_id: str, profile_id: int) -> None:
        if present := self._spectators.get(game_id):
            present.pop(profile_id, None)

    def spectator_count(self, game_id: str) -> int:
        return len(self._spectators.get(game_id, ()))

    def _expiring(self, size: float) -> TTLCache[Any, Any]:
        return TTLCache(size, seating.PRESENCE_SECONDS, self._clock.now)

    async def _set(self, places: Collection[Place], until: float, *, is_news: bool) -> None:
        in_order = sorted(places)
        for start in range(0, len(in_order), _BATCH):
            await asyncio.sleep(_GAP_SECONDS if start else 0)
            batch = in_order[start : start + _BATCH]

            def write(tx: Connection, batch: list[Place] = batch) -> list[Notice]:
                games.set_presence(tx, batch, until)
                return [Notice(game_id) for game_id, _ in batch if is_news]

            await self._games.write_directly(write)
            self._games.note_presence(batch, until)
