"""Open tables: seating strangers together, and listing the tables for those who would watch."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, select
from sqlalchemy.exc import IntegrityError

from hearts.features.caller import Caller
from hearts.features.lobby import tables
from hearts.features.ratings import queries as ratings
from hearts.game import gathering, seating
from hearts.game.errors import ConflictError, UnknownGameError
from hearts.game.model import Game, Status
from hearts.game.modes import Mode
from hearts.store import games, schema
from hearts.store.database import patience

TARGET = 50
NEAR = 200
"""Ratings this close are a good match."""

# With this many tables of one's own strength opened in the last minute, another is likely to fill.
_BUSY_TABLES = 2
_BUSY_SECONDS = 60
_TRIES = 20
_LISTED = 20

_NEWEST = (
    select(*schema.games.c["id", "status", "serial", "rating", "created_at"])
    .where(schema.games.c.serial.is_not(None))
    .order_by(schema.games.c.serial.desc())
    .limit(200)
)


@dataclass(frozen=True)
class OpenTable:
    id: str
    names: list[str]
    people: int
    hand_number: int
    totals: list[int]


@dataclass(frozen=True)
class OpenTables:
    waiting: int
    """How many people are at tables that have yet to start."""
    tables: list[OpenTable]
    """The newest of those in play."""


async def seat(caller: Caller, typed_name: str | None) -> Game:
    """The caller's one seat at an open table, which they may have already."""
    name = tables.name_for(caller, typed_name)
    await tables.adopt(caller, name)
    # One at a time, or all who came at once would try for the same seat. Other servers can still race.
    async with patience(), caller.services.matchmaking:
        for _ in range(_TRIES):
            with suppress(ConflictError, UnknownGameError, IntegrityError):
                return await _try_to_seat(caller, name)
    raise ConflictError("Every table filled just as you reached it. Try again.")


def open_tables(tx: Connection) -> OpenTables:
    newest = tx.execute(_NEWEST).all()
    filling = games.outlines(tx, [row.id for row in newest if row.status == Status.LOBBY])
    playing = games.outlines(tx, [row.id for row in newest if row.status == Status.PLAYING][:_LISTED])
    return OpenTables(
        sum(len(game.people) for game in filling),
        [
            OpenTable(game.id, seating.names(game), len(game.people), len(game.sheet) + 1, game.totals)
            for game in playing
        ],
    )


async def _try_to_seat(caller: Caller, name: str) -> Game:
    who, now = caller.profile_id, caller.services.clock.now()
    own, rating, newest = await caller.services.database.read(
        lambda tx: (games.open_tables_of(tx, who), ratings.value_of(tx, who), tx.execute(_NEWEST).all())
    )
    if own:
        return await caller.send(own[0], gathering.Reclaim(who))
    if game_id := _best_table(newest, rating, now):
        return await caller.send(game_id, gathering.Join(who, name, is_typed=False, is_matched=True))
    # Serials are unique, so of two servers that open a table at once, one fails and finds the other's.
    terms = {
        "target": TARGET,
        "timed": True,
        "rating": rating,
        "serial": newest[0].serial + 1 if newest else 1,
    }
    people = [gathering.newcomer(0, who, name, now)]
    return await caller.services.games.add(caller.new_game(Mode.PUBLIC, people, **terms))


def _best_table(newest: Sequence[Row[Any]], rating: int, now: float) -> str | None:
    """The nearest in rating. Any company beats bots, so a far one is passed over only on a busy site."""
    filling = [row for row in newest if row.status == Status.LOBBY]
    if not filling:
        return None
    nearest = min(filling, key=lambda row: (abs(row.rating - rating), row.serial))
    alike = sum(abs(row.rating - rating) <= NEAR and row.created_at > now - _BUSY_SECONDS for row in newest)
    return nearest.id if abs(nearest.rating - rating) <= NEAR or alike < _BUSY_TABLES else None
