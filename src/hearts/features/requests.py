"""What routes and pages ask of a request, and how they answer with a game's state."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Path, Query, Response
from pydantic import TypeAdapter
from starlette.requests import HTTPConnection

from hearts.features import identity
from hearts.features.caller import NOBODY, Caller
from hearts.features.identity import Identity
from hearts.features.limits import counted_as
from hearts.features.site import Site
from hearts.game.errors import UnknownGameError
from hearts.game.model import Game
from hearts.game.reducer import Command
from hearts.game.view.schemas import State

After = Annotated[int | None, Query(ge=0, description="Give the events after this number.")]
MOST_PLAYERS = 2**62
Player = Annotated[int, Path(ge=1, le=MOST_PLAYERS, description="A profile's number, as standings give it.")]
Page = Annotated[int, Query(ge=1, le=100_000)]

state_json = TypeAdapter(State).dump_json


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def visitor(connection: HTTPConnection) -> Caller:
    """Whoever holds the cookie, or else nobody. Pages use this, so that a link preview makes no profile."""
    token = connection.state.token
    known = await site_of(connection).services.database.read(lambda tx: identity.recognise(tx, token))
    return _caller(connection, known or Identity(NOBODY, identity.first_name(token)))


async def current_caller(connection: HTTPConnection) -> Caller:
    """Whoever holds the cookie. A profile is made for a device that has none."""
    caller, site, token = await visitor(connection), site_of(connection), connection.state.token
    if caller.profile_id != NOBODY:
        return caller
    site.limiter.new_profile(caller.address)
    now = site.services.clock.now()
    return _caller(
        connection, await site.services.database.write(lambda tx: identity.welcome(tx, token, now))
    )


Visitor = Annotated[Caller, Depends(visitor)]
CurrentCaller = Annotated[Caller, Depends(current_caller)]


def count_new_game(connection: HTTPConnection, caller: Caller) -> None:
    site_of(connection).limiter.new_game(caller.profile_id, caller.address)


def answer(caller: Caller, game: Game, after: int | None) -> Response:
    """FastAPI would check the state against its own type first, which costs more than making it."""
    return Response(state_json(caller.state(game, after)), media_type="application/json")


async def at_table(
    connection: HTTPConnection, after: int | None, use_case: Callable[[Caller], Awaitable[Game]]
) -> Response:
    """Answer a seated player. Most requests are of this kind, so the token's owner is cached."""
    site = site_of(connection)
    # A sign-out changes every key. A deleted profile needs no such care, since it has no seats.
    seated, key = site.seated, f"{site.services.games.sign_outs} {connection.state.token}"
    if remembered := seated.get(key):
        with suppress(UnknownGameError):
            caller = _caller(connection, remembered)
            return answer(caller, await use_case(caller), after)
    caller = await visitor(connection)
    if caller.profile_id == NOBODY:
        raise UnknownGameError
    seated[key] = Identity(caller.profile_id, caller.name)
    return answer(caller, await use_case(caller), after)


async def send(
    connection: HTTPConnection, game_id: str, after: int | None, command: Callable[[int], Command]
) -> Response:
    """Answer with the state after a command, which is made from the caller's profile id."""
    return await at_table(connection, after, lambda caller: caller.send(game_id, command(caller.profile_id)))


def _caller(connection: HTTPConnection, who: Identity) -> Caller:
    site = site_of(connection)
    scheme = connection.scope["scheme"].replace("ws", "http")
    url = site.url_for_links(f"{scheme}://{connection.headers['host']}", connection.state.host_name)
    return Caller(site.services, *who, url, counted_as(connection.client.host if connection.client else ""))
