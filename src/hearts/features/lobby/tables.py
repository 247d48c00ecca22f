"""Opening a table, finding one and sitting down at it."""

import re
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, select

from hearts.features import codes
from hearts.features.caller import Caller
from hearts.features.limits import Limiter
from hearts.game import gathering, seating
from hearts.game.errors import UnknownGameError, UnknownTableError
from hearts.game.model import Game
from hearts.game.modes import Mode
from hearts.hollow.names import clean_name, is_woodland_name
from hearts.rules import Rules
from hearts.store import profiles, schema
from hearts.store.notices import Notice

Reaction = Literal["hello", "nice", "oops", "ouch", "thanks", "moon"]

_LINK = re.compile(r"/join/(?P<code>\w+)|/games/(?P<id>\w+)")


@dataclass(frozen=True)
class Invitation:
    id: str
    host: str
    seated: bool


async def host(caller: Caller, typed_name: str | None, level: str, target: int, rules: Rules) -> Game:
    name, now = _name(caller, typed_name), caller.services.clock.now()
    people = [gathering.newcomer(0, caller.profile_id, name, now)]
    terms = {"level": level, "rules": rules, "target": target, "code": await free_code(caller)}
    game = await caller.services.games.add(caller.new_game(Mode.FRIENDS, people, **terms))
    await _adopt(caller, name)
    return game


async def join(caller: Caller, game_id: str, typed_name: str | None) -> Game:
    name = _name(caller, typed_name)
    try:
        game = await caller.send(game_id, gathering.Join(caller.profile_id, name, typed_name is not None))
    except UnknownGameError:
        raise UnknownTableError from None
    await _adopt(caller, seating.own_person(game, caller.profile_id).name)
    return game


async def find(caller: Caller, limiter: Limiter, typed: str) -> Invitation:
    """The table that a code or a pasted link names, if the caller has a seat there or could take one."""
    link = _LINK.search(typed)
    code = codes.tidy(link["code"] or "" if link else typed)
    with limiter.guessing("table", caller.address):
        game_id = (link and link["id"]) or await caller.services.database.read(lambda tx: _id_for(tx, code))
        try:
            return await invitation(caller, game_id or "")
        except UnknownGameError:
            raise UnknownTableError from None


async def invitation(caller: Caller, game_id: str) -> Invitation:
    """The same by a game's id, since hosts share their address bar as readily as the link."""
    game = await caller.services.games.get(game_id)
    if not game.traits.gathering:
        raise UnknownGameError
    gathering.check_open(game, caller.profile_id)
    host_name = seating.names(game)[seating.host(game, caller.services.clock.now())]
    return Invitation(game.id, host_name, bool(game.seats_of(caller.profile_id)))


async def react(caller: Caller, game_id: str, reaction: Reaction) -> None:
    seat = gathering.gathered(await caller.visit(game_id), caller.profile_id).seat
    await caller.services.games.write_directly(lambda _: [Notice(game_id, seat=seat, reaction=reaction)])


async def free_code(caller: Caller) -> str:
    code = codes.make(codes.TABLE_LENGTH)
    return (
        await free_code(caller) if await caller.services.database.read(lambda tx: _id_for(tx, code)) else code
    )


def _id_for(tx: Connection, code: str) -> str | None:
    return tx.execute(select(schema.games.c.id).filter_by(code=code)).scalar()


def _name(caller: Caller, typed: str | None) -> str:
    return caller.name if typed is None else clean_name(typed)


async def _adopt(caller: Caller, name: str) -> None:
    """For someone who has never chosen a name, the one that they sit down with becomes their own."""
    if name != caller.name and is_woodland_name(caller.name):
        await caller.services.database.write(lambda tx: profiles.update(tx, caller.profile_id, name=name))
