"""Finding tables."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from hearts.features.lobby.schemas import OpenTable
from hearts.game import seating
from hearts.game.model import Game, Status
from hearts.store import games, schema

_LISTED = 20
_NEWEST = (
    select(*schema.games.c["id", "status", "serial", "rating", "created_at"])
    .where(schema.games.c.serial.is_not(None))
    .order_by(schema.games.c.serial.desc())
    .limit(200)
)


def id_for(tx: Connection, code: str) -> str | None:
    return tx.execute(select(schema.games.c.id).filter_by(code=code)).scalar()


def newest_open_tables(tx: Connection) -> Sequence[Row[Any]]:
    return tx.execute(_NEWEST).all()


def with_status(tx: Connection, rows: Sequence[Row[Any]], status: Status) -> list[Game]:
    return games.outlines(tx, [row.id for row in rows if row.status == status][:_LISTED])


def tables_to_watch(tx: Connection) -> list[OpenTable]:
    """The newest open tables that are in play."""
    return [
        OpenTable(game.id, seating.names(game), len(game.people), len(game.sheet) + 1, game.totals)
        for game in with_status(tx, newest_open_tables(tx), Status.PLAYING)
    ]


def existing_profiles(tx: Connection, ids: Collection[int]) -> set[int]:
    return set(tx.scalars(select(schema.profiles.c.id).where(schema.profiles.c.id.in_(ids))))
