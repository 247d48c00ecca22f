"""Whether the database can be read and written."""

import asyncio
import os
import time

from sqlalchemy import select

from hearts.store.database import Database, timeout
from hearts.store.schema import probe

# More than a move writes, so that the check fails on any disk that is too full for a move.
_PADDING_BYTES = 65_536
_WRITE_EVERY_SECONDS = 1


class HealthCheck:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._probing = asyncio.Lock()
        self._write_again_at = 0.0

    async def run(self) -> None:
        """Raise whatever stops the database from working. It is public, so it writes only now and then."""
        async with timeout():
            await self._database.read(lambda tx: tx.scalar(select(probe.c.id)))
            async with self._probing:
                if self._database.write_failed or time.monotonic() >= self._write_again_at:
                    self._database.write_failed = False
                    fill = probe.update().values(padding=os.urandom(_PADDING_BYTES))
                    await self._database.write(lambda tx: tx.execute(fill))
                    self._write_again_at = time.monotonic() + _WRITE_EVERY_SECONDS
