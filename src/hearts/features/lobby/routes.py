import io

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from hearts.features.bodies import Body, Name, Options
from hearts.features.lobby import tables
from hearts.features.requests import After, CurrentCaller, answer, send, site_of
from hearts.game import gathering
from hearts.game.state import State, join_url

router = APIRouter(prefix="/api")


class Join(Body):
    name: Name | None = None


class StandIn(Body):
    seat: int = Field(ge=0, le=3)


class React(Body):
    reaction: tables.Reaction


@router.get("/tables/{code}")
async def get_table(request: Request, code: str, caller: CurrentCaller) -> tables.Invitation:
    """The table that a short code names. A refusal says whether it is unknown, full or started."""
    return await tables.find(caller, site_of(request).limiter, code)


@router.post("/games/{game_id}/join", tags=["public"], response_model=State)
async def join(
    game_id: str, caller: CurrentCaller, body: Join | None = None, after: After = None
) -> Response:
    """Take the first free seat."""
    return answer(caller, await tables.join(caller, game_id, body.name if body else None), after)


@router.post("/games/{game_id}/start", tags=["public"], response_model=State)
async def start(game_id: str, request: Request, after: After = None) -> Response:
    """The host deals, and bots fill the empty seats."""
    return await send(request, game_id, after, gathering.Start)


@router.post("/games/{game_id}/options", response_model=State)
async def set_options(game_id: str, body: Options, request: Request, after: After = None) -> Response:
    """The host changes the lobby's level, target or house rules."""
    return await send(
        request,
        game_id,
        after,
        lambda who: gathering.SetOptions(who, body.level, body.target, body.house_rules),
    )


@router.post("/games/{game_id}/leave", status_code=204)
async def leave(game_id: str, caller: CurrentCaller) -> None:
    """Give up a seat in the lobby."""
    await caller.send(game_id, gathering.Leave(caller.profile_id))


@router.post("/games/{game_id}/stand-in", response_model=State)
async def stand_in(game_id: str, body: StandIn, request: Request, after: After = None) -> Response:
    """Let a bot play for someone who has been gone or idle for a minute."""
    return await send(request, game_id, after, lambda who: gathering.StandIn(who, body.seat))


@router.post("/games/{game_id}/reclaim", response_model=State)
async def reclaim(game_id: str, request: Request, after: After = None) -> Response:
    """Take one's own seat back from a bot."""
    return await send(request, game_id, after, gathering.Reclaim)


@router.post("/games/{game_id}/react", status_code=204)
async def react(request: Request, game_id: str, body: React, caller: CurrentCaller) -> None:
    """Send a preset reaction to the table's sockets."""
    site_of(request).limiter.reaction(caller.profile_id)
    await tables.react(caller, game_id, body.reaction)


@router.get(
    "/games/{game_id}/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}}
)
async def qr_code(game_id: str, caller: CurrentCaller) -> Response:
    """The table's link as a QR code."""
    game = await caller.own_game(game_id)
    gathering.gathered(game, caller.profile_id)
    return Response(await run_in_threadpool(_qr_svg, join_url(game, caller.site)), media_type="image/svg+xml")


def _qr_svg(url: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", scale=6, light="#fff")
    return image.getvalue()
