from fastapi import APIRouter, Request, Response

from hearts.features import codes
from hearts.features.bodies import Options
from hearts.features.lobby import tables, watching
from hearts.features.lobby.schemas import Admit, Arrange, Ask, Break, Join, React, Remove, StandIn
from hearts.features.requests import After, CurrentCaller, answer, send, site_of
from hearts.game.lobby import host, latecomers, multiplayer
from hearts.game.view.players import join_url
from hearts.game.view.schemas import State

router = APIRouter(prefix="/api")


@router.post("/games/{game_id}/watch", tags=["public"], response_model=State)
async def watch(game_id: str, request: Request, caller: CurrentCaller, after: After = None) -> Response:
    """A spectator's state, with no `view`, or the caller's own if they have a seat. Poll it to keep up."""
    site = site_of(request)
    return watching.answer(site, caller, await watching.look(site, caller, game_id), after)


@router.post("/games/{game_id}/ask", response_model=State)
async def ask(
    game_id: str, request: Request, caller: CurrentCaller, body: Ask | None = None, after: After = None
) -> Response:
    """Wait for the next free seat at a table of friends. Once play has begun, the host must admit you."""
    body = body or Ask()
    game = await tables.ask(caller, game_id, body.name, body.seat)
    return watching.answer(site_of(request), caller, game, after)


@router.post("/games/{game_id}/admit", response_model=State)
async def admit(game_id: str, body: Admit, request: Request, after: After = None) -> Response:
    """The host gives a latecomer a bot's seat, from the next deal."""
    return await send(request, game_id, after, lambda who: latecomers.Admit(who, body.player, body.seat))


@router.post("/games/{game_id}/remove", response_model=State)
async def remove(game_id: str, body: Remove, request: Request, after: After = None) -> Response:
    """The host frees a seat in the lobby, or turns a latecomer down."""
    return await send(request, game_id, after, lambda who: host.Remove(who, body.player))


@router.post("/games/{game_id}/arrange", response_model=State)
async def arrange(game_id: str, body: Arrange, request: Request, after: After = None) -> Response:
    """The host says who sits where."""
    return await send(request, game_id, after, lambda who: host.Arrange(who, body.order))


@router.post("/games/{game_id}/join", tags=["public"], response_model=State)
async def join(
    game_id: str, caller: CurrentCaller, body: Join | None = None, after: After = None
) -> Response:
    """Take the first free seat."""
    return answer(caller, await tables.join(caller, game_id, body.name if body else None), after)


@router.post("/games/{game_id}/start", tags=["public"], response_model=State)
async def start(game_id: str, request: Request, after: After = None) -> Response:
    """The host deals, and bots fill the empty seats."""
    return await send(request, game_id, after, multiplayer.Start)


@router.post("/games/{game_id}/options", response_model=State)
async def set_options(game_id: str, body: Options, request: Request, after: After = None) -> Response:
    """The host changes the lobby's level, target, house rules or clock."""
    terms = body.level, body.target, body.house_rules, body.clock, body.clock_speed
    engines = site_of(request).services.engines.names
    return await send(request, game_id, after, lambda who: host.SetOptions(who, *terms, engines))


@router.post("/games/{game_id}/clock", response_model=State)
async def stop_clock(game_id: str, body: Break, request: Request, after: After = None) -> Response:
    """The host stops the clock for a break, or starts it again."""
    return await send(request, game_id, after, lambda who: host.StopClock(who, body.stopped))


@router.post("/games/{game_id}/leave", status_code=204)
async def leave(game_id: str, caller: CurrentCaller) -> None:
    """Give up a seat in the lobby, or stop waiting for one."""
    await caller.send(game_id, multiplayer.Leave(caller.profile_id))


@router.post("/games/{game_id}/stand-in", response_model=State)
async def stand_in(game_id: str, body: StandIn, request: Request, after: After = None) -> Response:
    """Let a bot play for someone who has been gone or idle for a minute."""
    return await send(request, game_id, after, lambda who: multiplayer.StandIn(who, body.seat))


@router.post("/games/{game_id}/reclaim", response_model=State)
async def reclaim(game_id: str, request: Request, after: After = None) -> Response:
    """Take one's own seat back from a bot."""
    return await send(request, game_id, after, multiplayer.Reclaim)


@router.post("/games/{game_id}/react", status_code=204)
async def react(request: Request, game_id: str, body: React, caller: CurrentCaller) -> None:
    """Send a preset reaction to the table's sockets."""
    site_of(request).limiter.reaction(caller.profile_id)
    await tables.react(caller, game_id, body.reaction)


@router.get("/games/{game_id}/qr.svg", response_class=Response, responses=codes.QR_ANSWER)
async def qr_code(game_id: str, caller: CurrentCaller) -> Response:
    """The table's link as a QR code."""
    game = await caller.own_game(game_id)
    multiplayer.own_seat(game, caller.profile_id)
    multiplayer.check_friends(game)
    return await codes.qr_code(join_url(game, caller.site_url))
