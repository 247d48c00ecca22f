"""Who is watching which game through this server, and passing notices on to them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from hearts.store.games import Place
from hearts.store.notices import Notice


@dataclass(eq=False)
class Watcher:
    game_id: str
    profile_id: int
    among_friends: bool
    inbox: asyncio.Queue[Notice] = field(default_factory=lambda: asyncio.Queue(maxsize=64))


class Watchers:
    def __init__(self) -> None:
        self._tables: dict[str, set[Watcher]] = {}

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
        for watcher in self._tables.get(notice.game_id, ()) if notice.game_id else self._everyone():
            # A page too slow to keep up loses nothing, since any later notice brings it the whole state.
            with suppress(asyncio.QueueFull):
                watcher.inbox.put_nowait(notice)

    def profiles_at(self, game_id: str) -> set[int]:
        return {watcher.profile_id for watcher in self._tables.get(game_id, ())}

    def friends_present(self) -> set[Place]:
        return {(each.game_id, each.profile_id) for each in self._everyone() if each.among_friends}

    def _everyone(self) -> Iterator[Watcher]:
        return (watcher for table in self._tables.values() for watcher in table)
