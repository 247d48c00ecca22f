"""Stored reviews, and links to shared hands."""

import secrets
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from hearts.store.database import insert_if_new
from hearts.store.games import is_key
from hearts.store.schema import reviews, shares


class HandKey(NamedTuple):
    """A hand as one seat played it."""

    game_id: str
    hand_number: int
    seat: int


def load(tx: Connection, key: HandKey) -> dict[str, Any] | None:
    return tx.execute(select(reviews.c.review).filter_by(**key._asdict())).scalar()


def save(tx: Connection, key: HandKey, review: dict[str, Any]) -> None:
    insert_if_new(tx, reviews, **key._asdict(), avoidable=review["avoidable"], review=review)


def forget(tx: Connection, game_id: str) -> None:
    tx.execute(reviews.delete().filter_by(game_id=game_id))


def share(tx: Connection, key: HandKey, profile_id: int) -> str:
    """The token of the hand's link, which is the same each time."""
    insert_if_new(tx, shares, **key._asdict(), profile_id=profile_id, token=secrets.token_hex(10))
    return str(tx.scalar(select(shares.c.token).filter_by(**key._asdict())))


def shared(tx: Connection, token: str) -> HandKey | None:
    row = is_key(token) and tx.execute(select(*shares.c[HandKey._fields]).filter_by(token=token)).first()
    return HandKey(*row) if row else None


def tokens_of(tx: Connection, profile_id: int) -> list[str]:
    return list(tx.scalars(select(shares.c.token).filter_by(profile_id=profile_id)))
