"""The one lock order, which keeps PostgreSQL's writers from deadlocking. SQLite has only one writer anyway.

0. The heartbeat.
1. Profiles, by id. A profile's lock covers its devices, results and links, and seating it anywhere.
2. Games, by id. A game's lock covers its seats and its log.
3. Tallies, by board and score.
4. One challenge. Its lock covers the count of its entries.

A transaction may skip a kind, but never goes back to one. A foreign key locks the row that it points at, so
a profile is locked before any row that names it is inserted.
"""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, bindparam, select

from hearts.game.errors import UnknownProfileError
from hearts.store import schema
from hearts.store.database import insert_if_new
from hearts.store.profiles import Profile, from_row

Tally = Counter[tuple[str, int]]
"""By board and score: a change in the number of players."""

_PROFILES = (
    select(schema.profiles)
    .where(schema.profiles.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(schema.profiles.c.id)
    .with_for_update(key_share=True)
)
_VERSIONS = (
    select(*schema.games.c["id", "version"]).order_by(schema.games.c.id).with_for_update(key_share=True)
)
_VERSIONS_BY_ID = _VERSIONS.where(schema.games.c.id.in_(bindparam("ids", expanding=True)))


def profiles(tx: Connection, ids: Collection[int]) -> dict[int, Profile]:
    """Lock and load the profiles that exist."""
    return {row.id: from_row(row) for row in tx.execute(_PROFILES, {"ids": list(ids)})} if ids else {}


def profile(tx: Connection, profile_id: int) -> Profile:
    if found := profiles(tx, [profile_id]):
        return found[profile_id]
    raise UnknownProfileError


def games(tx: Connection, ids: Collection[str]) -> dict[str, int]:
    """Lock the games that exist, and give their versions."""
    return dict(tx.execute(_VERSIONS_BY_ID, {"ids": list(ids)}).all()) if ids else {}


def games_where(tx: Connection, *conditions: ColumnElement[bool]) -> dict[str, int]:
    return dict(tx.execute(_VERSIONS.where(*conditions)).all())


def challenge(tx: Connection, challenge_id: str) -> None:
    tx.execute(select(schema.challenges.c.id).filter_by(id=challenge_id).with_for_update(key_share=True))


def add_to_tallies(tx: Connection, changes: Tally) -> None:
    table = schema.tallies
    for (board, score), change in sorted(changes.items()):
        insert_if_new(tx, table, board=board, score=score, players=0)
        tx.execute(
            table.update().filter_by(board=board, score=score).values(players=table.c.players + change)
        )
