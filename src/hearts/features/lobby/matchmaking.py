"""Seating strangers together at open tables."""

import asyncio
from collections.abc import Sequence
from itertools import count
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from hearts.features import codes
from hearts.features.caller import Caller
from hearts.features.lobby import queries, tables
from hearts.features.progress.queries import rating_of
from hearts.game import creation
from hearts.game.errors import ConflictError, NotFoundError, UnknownProfileError
from hearts.game.lobby import matchmaking, multiplayer
from hearts.game.lobby.matchmaking import Party, Stranger
from hearts.game.model import Game, Status
from hearts.game.modes import Mode
from hearts.live.presence import Seeker
from hearts.live.services import Services
from hearts.store import games
from hearts.store.database import timeout

TARGET = 50
_SEATED_AT_ONCE = 60

_Outcomes = dict[int, str | Exception]
"""By profile."""


async def seat(caller: Caller, typed_name: str | None) -> Game:
    """The caller's one seat at an open table, which they may have already."""
    presence, seeker = (
        caller.services.presence,
        Seeker(caller.profile_id, tables.name_for(caller, typed_name)),
    )
    await tables.adopt(caller, seeker.name)
    presence.seekers.append(seeker)
    try:
        async with timeout():
            while seeker.outcome is None:
                # The lock is let go after each try, so that those who were seated needn't wait for the rest.
                async with presence.seating_lock:
                    if seeker.outcome is None:
                        await _seat_the_line(caller.services)
    finally:
        presence.seekers.remove(seeker)
    if isinstance(seeker.outcome, Exception):
        raise seeker.outcome
    return await caller.send(seeker.outcome, multiplayer.Reclaim(caller.profile_id))


async def _seat_the_line(services: Services) -> None:
    """One try at giving everyone in line an outcome."""
    line = [each for each in services.presence.seekers if each.outcome is None][:_SEATED_AT_ONCE]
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
    existing = queries.existing_profiles(tx, names)
    known: _Outcomes = {who: UnknownProfileError() for who in names if who not in existing}
    known |= {who: own[0] for who in existing if (own := games.open_tables_of(tx, who))}
    strangers = [Stranger(who, names[who], rating_of(tx, who)) for who in names if who not in known]
    newest = queries.newest_open_tables(tx)
    lately = [row.rating for row in newest if row.created_at > now - matchmaking.BUSY_SECONDS]
    oldest_first = queries.with_status(tx, newest, Status.LOBBY)[::-1]
    return known, matchmaking.parties(strangers, oldest_first, lately), newest[0].serial if newest else 0


def _new_table(party: Party, serial: int, now: float) -> Game:
    people = [each.seated(seat, seat, now) for seat, each in enumerate(party.strangers)]
    terms: dict[str, Any] = {"target": TARGET, "timed": True, "rating": party.rating, "serial": serial}
    return creation.new_game(codes.new_id(), Mode.PUBLIC, people, now, rated=True, **terms)
