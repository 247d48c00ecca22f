"""A table of friends."""

import io

import segno
from fastapi import APIRouter, Request, Response

from hearts.games import changes, friends
from hearts.games.state import State, join_url, state_of
from hearts.web.api import bodies
from hearts.web.api.answers import state_from
from hearts.web.dependencies import After, CurrentCaller, find_table, site_of

router = APIRouter(prefix="/api")


@router.get("/tables/{code}")
def get_table(request: Request, code: str, caller: CurrentCaller) -> friends.Invitation:
    """The table that a short code names. A refusal says whether it is unknown, full or started."""
    return find_table(request, caller, code)


@router.post("/games/{game_id}/join", tags=["public"])
def join(game_id: str, caller: CurrentCaller, body: bodies.Join | None = None, after: After = None) -> State:
    """Take the first free seat."""
    return state_of(caller, friends.join(caller, game_id, body.name if body else None), after)


@router.post("/games/{game_id}/start", tags=["public"])
async def start(game_id: str, request: Request, after: After = None) -> State:
    """The host deals, and bots fill the empty seats."""
    return await state_from(request, after, friends.start, game_id)


@router.post("/games/{game_id}/options")
async def set_options(game_id: str, body: bodies.Options, request: Request, after: After = None) -> State:
    """The host changes the lobby's level, target or house rules."""
    return await state_from(
        request, after, friends.set_options, game_id, body.level, body.target, body.house_rules
    )


@router.post("/games/{game_id}/leave", status_code=204)
def leave(game_id: str, caller: CurrentCaller) -> None:
    """Give up a seat in the lobby."""
    friends.leave(caller, game_id)


@router.post("/games/{game_id}/stand-in")
async def stand_in(game_id: str, body: bodies.StandIn, request: Request, after: After = None) -> State:
    """Let a bot play for someone who has been gone or idle for a minute."""
    return await state_from(request, after, friends.stand_in, game_id, body.seat)


@router.post("/games/{game_id}/reclaim")
async def reclaim(game_id: str, request: Request, after: After = None) -> State:
    """Take one's own seat back from a bot."""
    return await state_from(request, after, friends.reclaim, game_id)


@router.post("/games/{game_id}/react", status_code=204)
def react(request: Request, game_id: str, body: bodies.React, caller: CurrentCaller) -> None:
    """Send a preset reaction to the table's sockets."""
    site_of(request).limiter.reaction(caller.profile_id)
    friends.react(caller, game_id, body.reaction)


@router.get(
    "/games/{game_id}/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}}
)
def qr_code(game_id: str, caller: CurrentCaller) -> Response:
    """The table's link as a QR code."""
    game = changes.read(caller, game_id)
    friends.check_friends(game)
    image = io.BytesIO()
    segno.make_qr(join_url(caller, game), error="m").save(image, kind="svg", scale=6, light="#fff")
    return Response(image.getvalue(), media_type="image/svg+xml")
