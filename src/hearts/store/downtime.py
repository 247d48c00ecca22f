"""Stopping the turn clocks while no server is up.

Servers share a heartbeat, which they keep only while some clock is running. A gap in it is downtime,
whether from a restart, a lost database or a sleeping machine. One server's restart among several leaves none.
"""

from sqlalchemy import ColumnElement, Connection, case, select

from hearts.game.model import Status
from hearts.store import locks
from hearts.store.notices import Notice
from hearts.store.schema import games, heartbeat

_GAP_SECONDS = 2.5
"""Beats come every second or so."""
_LONGEST_DEADLINE_SECONDS = 120


def any_clock_runs(tx: Connection, now: float) -> bool:
    return tx.scalar(select(games.c.id).where(_running(now)).limit(1)) is not None


def beat(tx: Connection, now: float) -> list[Notice]:
    """Give the running clocks back any time since the last beat. The row's lock makes that happen once."""
    last = tx.execute(select(heartbeat.c.at).with_for_update()).scalar_one()
    tx.execute(heartbeat.update().values(at=max(last, now)))
    if now - last <= _GAP_SECONDS:
        return []
    versions = locks.games_where(tx, _running(now), games.c.waiting_since < now - _GAP_SECONDS)
    # A wait that began after the last beat starts afresh.
    resumed = case((games.c.waiting_since < last, games.c.waiting_since + (now - last)), else_=now)
    # Making each game due now has it recompute its deadline.
    changes = {"waiting_since": resumed, "due_at": now, "version": games.c.version + 1}
    tx.execute(games.update().where(games.c.id.in_(versions)).values(changes))
    return [Notice(game_id, version + 1) for game_id, version in versions.items()]


def _running(now: float) -> ColumnElement[bool]:
    # The bound lets the index skip lobbies, whose deadlines are a day away.
    is_near = games.c.due_at <= now + _LONGEST_DEADLINE_SECONDS
    return is_near & games.c.timed & (games.c.status == Status.PLAYING)
