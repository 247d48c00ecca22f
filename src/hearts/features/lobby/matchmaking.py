"""Open tables: seating strangers together, and listing the tables for those who would watch."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from sqlalchemy import Connection, Row, select
from sqlalchemy.exc import IntegrityError

from hearts.features import codes
from hearts.features.caller import Caller
from hearts.features.lobby import tables
from hearts.features.ratings import queries as ratings
from hearts.game import creation, seating
from hearts.game.errors import ConflictError, NotFoundError, UnknownProfileError
from hearts.game.lobby import matchmaking, multiplayer
from hearts.game.lobby.matchmaking import Party, Stranger
from hearts.game.model import Game, Status
from hearts.game.modes import Mode
from hearts.live.seekers import Seeker
from hearts.live.services import Services
from hearts.store import games, schema
from hearts.store.database import timeout

TARGET = 50
_SEATED_AT_ONCE = 60
_LISTED = 20

_Outcomes = dict[int, str | Exception]
"""By profile."""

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
    seekers, seeker = caller.services.seekers, Seeker(caller.profile_id, tables.name_for(caller, typed_name))
    await tables.adopt(caller, seeker.name)
    seekers.line.append(seeker)
    try:
        async with timeout():
            while seeker.outcome is None:
                # The lock is let go after each try, so that those who were seated needn't wait for the rest.
                async with seekers.lock:
                    if seeker.outcome is None:
                        await _seat_the_line(caller.services)
    finally:
        seekers.line.remove(seeker)
    if isinstance(seeker.outcome, Exception):
        raise seeker.outcome
    return await caller.send(seeker.outcome, multiplayer.Reclaim(caller.profile_id))


def open_tables(tx: Connection) -> OpenTables:
    newest = tx.execute(_NEWEST).all()
    filling, playing = _with_status(tx, newest, Status.LOBBY), _with_status(tx, newest, Status.PLAYING)
    return OpenTables(
        sum(len(game.people) for game in filling),
        [
            OpenTable(game.id, seating.names(game), len(game.people), len(game.sheet) + 1, game.totals)
            for game in playing
        ],
    )


async def _seat_the_line(services: Services) -> None:
    """One try at giving everyone in line an outcome."""
    line = [each for each in services.seekers.line if each.outcome is None][:_SEATED_AT_ONCE]
    now = services.clock.now()
    outcomes, parties, serial = await services.database.read(lambda tx: _plan(tx, line, now))
    # Serials are unique, so of two servers that open a table at once, one fails and finds the other's.
    serials = count(serial + 1)

    async def sit(party: Party) -> None:
        outcome: str | Exception
        try:
            if party.game_id:
                game = await services.games.change(party.game_id, matchmaking.Sit(party.strangers))
            else:
                game = await services.games.add(_new_table(party, next(serials), now))
            outcome = game.id
        except (ConflictError, NotFoundError, IntegrityError):
            # A table or a profile has changed since the plan was made. The next plan allows for that.
            return
        except Exception as error:
            outcome = error
        outcomes.update({each.profile_id: outcome for each in party.strangers})

    await asyncio.gather(*map(sit, parties))
    for seeker in line:
        seeker.outcome = outcomes.get(seeker.profile_id)


def _plan(tx: Connection, line: Sequence[Seeker], now: float) -> tuple[_Outcomes, list[Party], int]:
    """The outcomes of those who are seated already or deleted, where the rest sit, and the latest serial."""
    names = {each.profile_id: each.name for each in line}
    existing = set(tx.scalars(select(schema.profiles.c.id).where(schema.profiles.c.id.in_(names))))
    known: _Outcomes = {who: UnknownProfileError() for who in names if who not in existing}
    known |= {who: own[0] for who in existing if (own := games.open_tables_of(tx, who))}
    strangers = [Stranger(who, names[who], ratings.value_of(tx, who)) for who in names if who not in known]
    newest = tx.execute(_NEWEST).all()
    lately = [row.rating for row in newest if row.created_at > now - matchmaking.BUSY_SECONDS]
    oldest_first = _with_status(tx, newest, Status.LOBBY)[::-1]
    return known, matchmaking.parties(strangers, oldest_first, lately), newest[0].serial if newest else 0


def _new_table(party: Party, serial: int, now: float) -> Game:
    people = [each.seated(seat, seat, now) for seat, each in enumerate(party.strangers)]
    terms: dict[str, Any] = {"target": TARGET, "timed": True, "rating": party.rating, "serial": serial}
    return creation.new_game(codes.new_id(), Mode.PUBLIC, people, now, rated=True, **terms)


def _with_status(tx: Connection, rows: Sequence[Row[Any]], status: Status) -> list[Game]:
    return games.outlines(tx, [row.id for row in rows if row.status == status][:_LISTED])
