"""Keeping stored deadlines, and the other chores that come round with time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from hearts.game.errors import NotFoundError
from hearts.game.timers.deadlines import Tick
from hearts.live.services import Services
from hearts.store import downtime, games
from hearts.store.errors import StoreError

log = logging.getLogger(__name__)

_DEADLINES_AT_ONCE = 100


async def keep_deadlines(services: Services) -> None:
    """Every server does this. If two meet the same deadline, the second one's tick finds nothing to do."""

    async def tick(game_id: str) -> None:
        with suppress(NotFoundError):
            await services.games.change(game_id, Tick())

    now = services.clock.now()
    # The heartbeat comes first, so that downtime is given back before any clock can run out.
    if await services.database.read(lambda tx: downtime.any_clock_runs(tx, now)):
        await services.games.write_directly(lambda tx: downtime.beat(tx, now))
    due = await services.database.read(lambda tx: games.due_ids(tx, now, _DEADLINES_AT_ONCE))
    await asyncio.gather(*map(tick, due))


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    """Do a chore for ever, with a pause after each time. A run of failures is logged once."""
    failing = False
    while True:
        try:
            await chore()
            failing = False
        except Exception as error:
            if not failing:
                unexpected = not isinstance(error, StoreError | SQLAlchemyError)
                log.warning(
                    "A chore will be tried again: %s", str(error).partition("\n")[0], exc_info=unexpected
                )
            failing = True
        await asyncio.sleep(seconds)
