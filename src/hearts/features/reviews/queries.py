"""Stored reviews, and links to shared hands."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, cast, select

from hearts.features import codes
from hearts.game.modes import Mode
from hearts.store import locks
from hearts.store.database import insert_if_new, is_key
from hearts.store.schema import games, reviews, shares


class HandKey(NamedTuple):
    """A hand as one seat played it."""

    game_id: str
    hand_number: int
    seat: int


def load(tx: Connection, key: HandKey, engine: str | None = None) -> dict[str, Any] | None:
    """With `engine`, only a review that it made."""
    found = tx.execute(select(reviews.c.review).filter_by(**key._asdict())).scalar()
    return found if found and engine in (None, found["engine"]) else None


def reviewed(tx: Connection, game_ids: Collection[str]) -> set[HandKey]:
    """A migration may have emptied a review."""
    rows = tx.execute(
        select(*reviews.c[HandKey._fields]).where(
            reviews.c.game_id.in_(game_ids), cast(reviews.c.review, Text) != "null"
        )
    )
    return {HandKey(*row) for row in rows}


def save(tx: Connection, key: HandKey, review: dict[str, Any]) -> None:
    # Players see this column in a chart, so it holds the figure that squares with the score sheet.
    columns = {"avoidable": review["cost"], "review": review}
    if locks.games(tx, [key.game_id]) and not insert_if_new(tx, reviews, **key._asdict(), **columns):
        tx.execute(reviews.update().filter_by(**key._asdict()).values(columns))


def share(tx: Connection, key: HandKey, profile_id: int) -> str:
    """The token of the hand's link, which is the same each time."""
    locks.profile(tx, profile_id)
    insert_if_new(tx, shares, **key._asdict(), profile_id=profile_id, token=codes.new_id())
    return str(tx.scalar(select(shares.c.token).filter_by(**key._asdict())))


def shared(tx: Connection, token: str) -> HandKey | None:
    row = is_key(token) and tx.execute(select(*shares.c[HandKey._fields]).filter_by(token=token)).first()
    return HandKey(*row) if row else None


def tokens_of(tx: Connection, profile_id: int) -> list[str]:
    return list(tx.scalars(select(shares.c.token).filter_by(profile_id=profile_id)))


def links_to_imported(tx: Connection, profile_id: int, limit: int, offset: int) -> dict[str, tuple[int, str]]:
    """By game id, newest first: the seat and the token."""
    query = (
        select(*shares.c["game_id", "seat", "token"])
        .join_from(shares, games)
        .where(shares.c.profile_id == profile_id, games.c.mode == Mode.IMPORTED)
        .order_by(games.c.created_at.desc(), games.c.id)
    )
    return {game_id: (seat, token) for game_id, seat, token in tx.execute(query.limit(limit).offset(offset))}
