"""Grouped commits. Changes that arrive while one commit is being written all go in the next."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from hearts.game.reducer import Change
from hearts.live.clock import Clock
from hearts.store import commit
from hearts.store.database import Database
from hearts.store.notices import Notice

_LARGEST_GROUP = 200
# A commit costs more CPU than the move in it, so a busy server waits a little for a group to gather.
_GATHER_SECONDS = 0.008


class _Waiting(NamedTuple):
    changes: list[Change]
    outcome: asyncio.Future[None]


class Committer:
    def __init__(self, database: Database, clock: Clock, committed: Callable[[Change], None]) -> None:
        self._database, self._clock, self._committed = database, clock, committed
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    def commit(self, changes: list[Change]) -> asyncio.Future[None]:
        """Done once they are all on disk. If it is cancelled before their turn, they are dropped."""
        loop = asyncio.get_running_loop()
        outcome = loop.create_future()
        self._waiting.append(_Waiting(changes, outcome))
        if self._task is None or self._task.done():
            self._task = loop.create_task(self._drain())
        return outcome

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:_LARGEST_GROUP], self._waiting[_LARGEST_GROUP:]
            is_busy = len(group) > 1
            await self._write([each for each in group if not each.outcome.done()])
            if (is_busy or self._waiting) and len(self._waiting) < _LARGEST_GROUP:
                await asyncio.sleep(_GATHER_SECONDS)

    async def _write(self, group: list[_Waiting]) -> None:
        changes = [change for each in group for change in each.changes]
        try:
            await self._database.write_first(lambda tx: self._save(tx, changes))
        except Exception as error:
            for each in group:
                # One game's fault, such as being out of date, must not fail the others.
                if len(group) > 1 and not isinstance(error, OperationalError):
                    await self._write([each])
                elif not each.outcome.done():
                    each.outcome.set_exception(error)
            return
        # Whoever asked is woken first, so that their answer goes out before the others are told.
        for each in group:
            if not each.outcome.done():
                each.outcome.set_result(None)
        for change in changes:
            self._committed(change)

    def _save(self, tx: Connection, changes: list[Change]) -> None:
        commit.write(tx, changes, self._clock.today())
        self._database.announce(tx, [notice_of(change) for change in changes if change.before])


def notice_of(change: Change) -> Notice:
    return Notice(change.after.id, change.after.version if change.after.people else None)
