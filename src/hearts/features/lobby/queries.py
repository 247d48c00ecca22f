"""Finding tables."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Integer, Row, literal_column, select

from hearts.features.lobby.schemas import OpenTable
from hearts.game import seating
from hearts.game.model import Game, Status
from hearts.store import games, schema
from hearts.store.database import is_key

_LISTED = 20
_NEWEST = (
    select(*schema.games.c["id", "status", "serial", "rating", "created_at"])
    .where(schema.games.c.serial.is_not(None))
    .order_by(schema.games.c.serial.desc())
    .limit(200)
)


def id_for(tx: Connection, code: str) -> str | None:
    """Of the newest game that has this code."""
    game = schema.games.c
    return tx.execute(select(game.id).filter_by(code=code).order_by(game.created_at.desc()).limit(1)).scalar()


def last_rematch(tx: Connection, game_id: str) -> tuple[str, str | None]:
    """The last game in a chain of rematches, and the id of a deleted one that followed it, if any."""
    game = schema.games.c
    first = select(game.id, game.rematch_id, literal_column("0", Integer).label("depth"))
    links = first.filter_by(id=game_id).cte(recursive=True)
    links = links.union_all(
        select(game.id, game.rematch_id, links.c.depth + 1).join(links, game.id == links.c.rematch_id)
    )
    query = select(links).order_by(links.c.depth.desc()).limit(1)
    last = tx.execute(query).first() if is_key(game_id) else None
    return (last.id, last.rematch_id) if last else (game_id, None)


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
