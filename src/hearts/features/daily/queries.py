"""A player's games of one day's deal. Copies from an imported profile don't count."""

from datetime import date

from sqlalchemy import Connection, select

from hearts.game.model import Status
from hearts.game.modes import Mode
from hearts.store.schema import games

_PLAYED_HERE = select(games.c.id).filter_by(origin=None)


def attempt_ids(tx: Connection, profile_id: int, day: date) -> list[str]:
    """There is one at most."""
    return list(tx.scalars(_PLAYED_HERE.filter_by(owner_id=profile_id, day=day, mode=Mode.DAILY)))


def has_finished(tx: Connection, profile_id: int, day: date) -> bool:
    """Either the attempt or a practice."""
    query = _PLAYED_HERE.filter_by(owner_id=profile_id, day=day, status=Status.OVER)
    return tx.scalar(query.limit(1)) is not None
