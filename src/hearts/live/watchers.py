"""Who is watching which game through this server, and passing notices on to them."""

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
class Watcher:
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


class Watchers:
    def __init__(self) -> None:
        self._tables: dict[str, set[Watcher]] = {}
        self._held_back: dict[str, dict[Notice, None]] = {}
        """By game: what its spectators have yet to hear, in order."""

    @contextmanager
    def joined_by(self, watcher: Watcher) -> Iterator[None]:
        table = self._tables.setdefault(watcher.game_id, set())
        table.add(watcher)
        try:
            yield
        finally:
            table.remove(watcher)
            if not table:
                del self._tables[watcher.game_id]

    def tell(self, notice: Notice) -> None:
        for game_id in [notice.game_id] if notice.game_id else self._tables:
            table = self._tables.get(game_id, set())
            if notice.signed_out:
                table = {watcher for watcher in table if watcher.profile_id == notice.signed_out}
            players = [watcher for watcher in table if not watcher.is_spectator]
            for watcher in players:
                watcher.hear(notice)
            if len(players) < len(table):
                self._hold_back(game_id, notice if notice.reaction else Notice(game_id))

    def profiles_at(self, game_id: str) -> set[int]:
        return {watcher.profile_id for watcher in self._tables.get(game_id, ())}

    def places_held(self) -> set[Place]:
        everyone = (watcher for table in self._tables.values() for watcher in table)
        return {(each.game_id, each.profile_id) for each in everyone if each.holds_place}

    def _hold_back(self, game_id: str, notice: Notice) -> None:
        if game_id not in self._held_back:
            asyncio.get_running_loop().call_later(_SPECTATORS_LAG_SECONDS, self._tell_spectators, game_id)
        self._held_back.setdefault(game_id, {})[notice] = None

    def _tell_spectators(self, game_id: str) -> None:
        spectators = [watcher for watcher in self._tables.get(game_id, ()) if watcher.is_spectator]
        for notice in self._held_back.pop(game_id):
            for place, watcher in enumerate(spectators):
                asyncio.get_running_loop().call_later(place * _SPECTATORS_GAP_SECONDS, watcher.hear, notice)
