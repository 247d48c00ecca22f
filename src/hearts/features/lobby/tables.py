"""Opening a table, finding one and sitting down at it."""

import re
from typing import Any

from hearts.features import codes
from hearts.features.caller import Caller
from hearts.features.limits import Limiter
from hearts.features.lobby import queries
from hearts.features.lobby.schemas import Reaction, TableInfo, TableStatus
from hearts.features.profiles import me
from hearts.game import seating
from hearts.game.errors import UnknownGameError, UnknownTableError
from hearts.game.lobby import multiplayer
from hearts.game.lobby.latecomers import Ask
from hearts.game.model import Game, Status
from hearts.game.modes import Mode
from hearts.game.reducer import Command
from hearts.progression.names import clean_name, is_woodland_name
from hearts.store.notices import Notice

_LINK = re.compile(r"/join/(?P<code>\w+)|/games/(?P<id>\w+)")


async def host(caller: Caller, typed_name: str | None, **terms: Any) -> Game:
    """`terms` are fields of the game."""
    name, now = name_for(caller, typed_name), caller.services.clock.now()
    await adopt(caller, name)
    people = [multiplayer.newcomer(0, caller.profile_id, name, now)]
    game = caller.new_game(Mode.FRIENDS, people, code=await _free_code(caller), **terms)
    return await caller.services.games.add(game)


async def join(caller: Caller, game_id: str, typed_name: str | None) -> Game:
    name = name_for(caller, typed_name)
    return await _enter(caller, game_id, multiplayer.Join(caller.profile_id, name, typed_name is not None))


async def ask(caller: Caller, game_id: str, typed_name: str | None, seat: int | None) -> Game:
    return await _enter(caller, game_id, Ask(caller.profile_id, name_for(caller, typed_name), seat))


async def find(caller: Caller, limiter: Limiter, typed: str) -> TableInfo:
    """The table that a code or a pasted link names."""
    link = _LINK.search(typed)
    code = codes.tidy(link["code"] or "" if link else typed)
    with limiter.guessing("table", caller.address):
        game_id = (link and link["id"]) or await caller.services.database.read(
            lambda tx: queries.id_for(tx, code)
        )
        try:
            return await latest_info(caller, game_id or "")
        except UnknownGameError:
            raise UnknownTableError from None


async def latest_info(caller: Caller, game_id: str) -> TableInfo:
    """Like `info`, for the match that this table is playing now, so that one link serves all evening."""
    last_id, _ = await caller.services.database.read(lambda tx: queries.last_rematch(tx, game_id))
    return await info(caller, last_id)


async def info(caller: Caller, game_id: str) -> TableInfo:
    game = await caller.services.games.get(game_id)
    if not game.traits.multiplayer:
        raise UnknownGameError
    seated = bool(game.seats_of(caller.profile_id))
    host_seat = seating.host(game, caller.services.clock.now())
    return TableInfo(
        id=game.id,
        host=None if game.traits.public else seating.names(game)[host_seat],
        seated=seated,
        waiting=not seated and game.attendee(caller.profile_id) is not None,
        mode=game.mode,
        status=_status(game),
    )


async def react(caller: Caller, game_id: str, reaction: Reaction) -> None:
    seat = multiplayer.own_seat(await caller.visit(game_id), caller.profile_id).seat
    await caller.services.games.write_directly(lambda _: [Notice(game_id, seat=seat, reaction=reaction)])


async def _free_code(caller: Caller) -> str:
    code = codes.make(codes.TABLE_LENGTH)
    return (
        await _free_code(caller)
        if await caller.services.database.read(lambda tx: queries.id_for(tx, code))
        else code
    )


def name_for(caller: Caller, typed: str | None) -> str:
    return caller.name if typed is None else clean_name(typed)


async def adopt(caller: Caller, name: str) -> None:
    """For someone who has never chosen a name, the one that they sit down with becomes their own.

    A rename changes the version of all their games, so it must come before they sit down.
    """
    if is_woodland_name(caller.name) and not is_woodland_name(name):
        await me.change(caller, name)


async def _enter(caller: Caller, game_id: str, command: Command) -> Game:
    try:
        # Tried on a copy first, so that whoever is turned away keeps their name.
        trial = (await caller.services.games.get(game_id)).copy()
        command.run(trial, caller.services.clock.now())
        if person := trial.attendee(caller.profile_id):
            await adopt(caller, person.name)
        return await caller.send(game_id, command)
    except UnknownGameError:
        raise UnknownTableError from None


def _status(game: Game) -> TableStatus:
    if game.status is Status.LOBBY:
        return "open" if seating.free_seats(game) else "full"
    return "over" if game.status is Status.OVER else "started"
