"""This server's open sockets, and passing notices on to them. It runs on the event loop."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from hearts.games.errors import TooManyError
from hearts.store.notices import Notice
from hearts.web.limits import Limits

Message = dict[str, Any]


@dataclass(eq=False)
class Watcher:
    game_id: str
    profile_id: int
    address: str
    among_friends: bool
    outbox: asyncio.Queue[Message] = field(default_factory=lambda: asyncio.Queue(maxsize=64))

    def tell(self, message: Message) -> None:
        # A page too slow to keep up loses nothing, since any later `changed` has it read the whole state.
        with suppress(asyncio.QueueFull):
            self.outbox.put_nowait(message)


def changed(version: int | None = None) -> Message:
    return {"type": "changed", "version": version}


class Hub:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._watchers: dict[str, set[Watcher]] = {}
        self._open: Counter[object] = Counter()

    @contextmanager
    def watching(self, watcher: Watcher) -> Iterator[None]:
        quotas = {
            watcher.profile_id: (self._limits.sockets_per_profile, "for one player"),
            watcher.address: (self._limits.sockets_per_address, "for one address"),
            None: (self._limits.sockets, "on this server"),
        }
        for key, (most, whose) in quotas.items():
            if self._open[key] >= most:
                raise TooManyError(f"Too many live connections: the limit {whose} is {most}.")
        self._open.update(quotas.keys())
        table = self._watchers.setdefault(watcher.game_id, set())
        table.add(watcher)
        try:
            yield
        finally:
            table.remove(watcher)
            if not table:
                del self._watchers[watcher.game_id]
            for key in quotas:
                self._open[key] -= 1
                if not self._open[key]:
                    del self._open[key]

    def deliver(self, notice: Notice) -> None:
        message = changed(notice.version)
        if notice.reaction:
            message = {"type": "reaction", "seat": notice.seat, "reaction": notice.reaction}
        for watcher in self._watchers.get(notice.game_id, ()) if notice.game_id else self._everyone():
            watcher.tell(message)

    def friends_present(self) -> set[tuple[str, int]]:
        return {(each.game_id, each.profile_id) for each in self._everyone() if each.among_friends}

    def is_watching(self, game_id: str, profile_id: int) -> bool:
        return any(watcher.profile_id == profile_id for watcher in self._watchers.get(game_id, ()))

    def _everyone(self) -> Iterator[Watcher]:
        return (watcher for table in self._watchers.values() for watcher in table)
