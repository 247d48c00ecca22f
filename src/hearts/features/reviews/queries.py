"""Stored reviews, and links to shared hands."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from hearts.features import codes
from hearts.store import locks
from hearts.store.database import insert_if_new
from hearts.store.games import is_key
from hearts.store.schema import games, reviews, shares


class HandKey(NamedTuple):
    """A hand as one seat played it."""

    game_id: str
    hand_number: int
    seat: int


def load(tx: Connection, key: HandKey) -> dict[str, Any] | None:
    return tx.execute(select(reviews.c.review).filter_by(**key._asdict())).scalar() or None


def save(tx: Connection, key: HandKey, review: dict[str, Any]) -> None:
    # Players see this column in a chart, so it holds the figure that squares with the score sheet.
    columns = {"avoidable": review["cost"], "engine": review["engine"], "review": review}
    if locks.games(tx, [key.game_id]) and not insert_if_new(tx, reviews, **key._asdict(), **columns):
        tx.execute(reviews.update().filter_by(**key._asdict()).values(columns))


def forget_names(tx: Connection, in_games: ColumnElement[bool]) -> None:
    """The first release's reviews have names in their sentences. They are made again when next opened."""
    worded = reviews.c.game_id.in_(select(games.c.id).where(in_games)) & reviews.c.engine.is_(None)
    tx.execute(reviews.update().where(worded).values(review={}))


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
