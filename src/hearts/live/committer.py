"""Grouped commits. Changes that arrive while one commit is being written all go in the next."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from hearts.game.reducer import Change
from hearts.live.clock import Clock
from hearts.rules import HeartsError
from hearts.store import commit
from hearts.store.commit import Unit
from hearts.store.database import Database
from hearts.store.notices import Notice

_LARGEST_GROUP = 200
# A commit costs more CPU than the move in it, so a busy server waits a little for a group to gather.
_GATHER_SECONDS = 0.008


class _Waiting(NamedTuple):
    unit: Unit
    outcome: asyncio.Future[None]


class Committer:
    def __init__(self, database: Database, clock: Clock, committed: Callable[[Change], None]) -> None:
        self._database, self._clock, self._committed = database, clock, committed
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    def commit(self, unit: Unit) -> asyncio.Future[None]:
        """Done once the changes are on disk. If it is cancelled before their turn, they are dropped."""
        loop = asyncio.get_running_loop()
        outcome = loop.create_future()
        self._waiting.append(_Waiting(unit, outcome))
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
        units = [each.unit for each in group]
        try:
            faults: list[Exception | None] = [
                *await self._database.write_first(lambda tx: self._save(tx, units))
            ]
        except Exception as error:
            if len(group) > 1 and not isinstance(error, OperationalError):
                # One game's fault, such as a table code that is taken, must not fail the others.
                for each in group:
                    await self._write([each])
                return
            faults = [error] * len(group)
        for (unit, outcome), fault in zip(group, faults, strict=True):
            # Whoever asked is woken first, so that their answer goes out before the others are told.
            if not outcome.done():
                outcome.set_exception(fault) if fault else outcome.set_result(None)
            for change in () if fault else unit:
                self._committed(change)

    def _save(self, tx: Connection, units: list[Unit]) -> list[HeartsError | None]:
        refusals = commit.write(tx, units, self._clock.today())
        kept = [
            change for unit, refusal in zip(units, refusals, strict=True) if not refusal for change in unit
        ]
        self._database.announce(tx, [notice_of(change) for change in kept if change.before])
        return refusals


def notice_of(change: Change) -> Notice:
    return Notice(change.after.id, change.after.version if change.after.people else None)
