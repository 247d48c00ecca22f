"""The sockets that are open on this server, by game, and passing notices on to them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from hearts.store.games import Place
from hearts.store.notices import Notice

# Spectators hear after the players, of several changes at once, and not all in the same instant.
_SPECTATORS_LAG_SECONDS = 0.25
_SPECTATORS_GAP_SECONDS = 0.002


@dataclass(eq=False)
class Subscriber:
    game_id: str
    profile_id: int
    holds_place: bool = False
    """Whether this socket shows that someone is present in a multiplayer game."""
    is_spectator: bool = False
    inbox: asyncio.Queue[Notice] = field(default_factory=lambda: asyncio.Queue(maxsize=64))

    def hear(self, notice: Notice) -> None:
        # A page too slow to keep up loses nothing, since any later notice brings it the whole state.
        with suppress(asyncio.QueueFull):
            self.inbox.put_nowait(notice)


class Subscribers:
    def __init__(self) -> None:
        self._tables: dict[str, set[Subscriber]] = {}
        self._held_back: dict[str, dict[Notice, None]] = {}
        """By game: what its spectators have yet to hear, in order."""

    @contextmanager
    def joined_by(self, subscriber: Subscriber) -> Iterator[None]:
        table = self._tables.setdefault(subscriber.game_id, set())
        table.add(subscriber)
        try:
            yield
        finally:
            table.remove(subscriber)
            if not table:
                del self._tables[subscriber.game_id]

    def tell(self, notice: Notice) -> None:
        for game_id in [notice.game_id] if notice.game_id else self._tables:
            table = self._tables.get(game_id, set())
            if notice.signed_out:
                table = {subscriber for subscriber in table if subscriber.profile_id == notice.signed_out}
            players = [subscriber for subscriber in table if not subscriber.is_spectator]
            for subscriber in players:
                subscriber.hear(notice)
            if len(players) < len(table):
                self._hold_back(game_id, notice if notice.reaction else Notice(game_id))

    def profiles_at(self, game_id: str) -> set[int]:
        return {subscriber.profile_id for subscriber in self._tables.get(game_id, ())}

    def places_held(self) -> set[Place]:
        everyone = (subscriber for table in self._tables.values() for subscriber in table)
        return {(each.game_id, each.profile_id) for each in everyone if each.holds_place}

    def _hold_back(self, game_id: str, notice: Notice) -> None:
        if game_id not in self._held_back:
            asyncio.get_running_loop().call_later(_SPECTATORS_LAG_SECONDS, self._tell_spectators, game_id)
        self._held_back.setdefault(game_id, {})[notice] = None

    def _tell_spectators(self, game_id: str) -> None:
        spectators = [subscriber for subscriber in self._tables.get(game_id, ()) if subscriber.is_spectator]
        for notice in self._held_back.pop(game_id):
            for place, subscriber in enumerate(spectators):
                asyncio.get_running_loop().call_later(
                    place * _SPECTATORS_GAP_SECONDS, subscriber.hear, notice
                )
