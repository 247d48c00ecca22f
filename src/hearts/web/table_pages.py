"""The pages of a table: playing at it, joining it and watching it."""

import json
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from hearts.features.caller import Caller
from hearts.features.challenges import attempts
from hearts.features.lobby import matchmaking, tables
from hearts.features.lobby.queries import tables_to_watch
from hearts.features.lobby.schemas import TableInfo
from hearts.features.requests import Visitor, site_of, state_json
from hearts.features.site import others_can_reach
from hearts.game.errors import BotFailedError, NotFoundError, UnknownGameError, UnknownTableError
from hearts.game.modes import MODES, Traits
from hearts.game.timers import turn_clock
from hearts.web.problems import diagnose
from hearts.web.rendering import show_page

router = APIRouter()


@router.get("/games/{game_id}")
async def table(request: Request, game_id: str, caller: Visitor, unseated: bool = False) -> Response:
    try:
        game = await caller.visit(game_id)
    except BotFailedError:
        # The table will say so itself.
        game = await caller.own_game(game_id)
    except NotFoundError:
        # A host may well share the address in the browser's bar, in place of the invitation.
        return await _page_for(request, caller, await tables.latest_info(caller, game_id), unseated=unseated)
    if game.partial:
        # It has no standings to show, and can't be played on.
        return RedirectResponse("/hollow/matches", 303)
    # The page carries the state, which saves a round trip. A shared device is covered first.
    state = None if game.traits.shared_device else json.loads(state_json(caller.state(game)))
    return await _table_page(request, caller, game.id, game.traits, rated=game.rated, state=state)


@router.get("/games/{game_id}/watch")
async def watch(request: Request, game_id: str, caller: Visitor) -> Response:
    try:
        info = await tables.info(caller, game_id)
    except UnknownGameError:
        raise UnknownTableError from None
    if info.seated:
        return RedirectResponse(f"/games/{info.id}", 303)
    return await _table_page(request, caller, info.id, MODES[info.mode], watching=True)


@router.get("/watch")
async def open_tables(request: Request, caller: Visitor) -> Response:
    return await show_page(request, caller, "watch", queries=lambda tx: {"tables": tables_to_watch(tx)})


@router.get("/missed")
async def missed_table(request: Request, caller: Visitor) -> Response:
    return await show_page(request, caller, "missed")


@router.get("/join")
async def ask_for_code(request: Request, caller: Visitor, code: str = "", name: str = "") -> Response:
    if code:
        return await join(request, code, caller, name)
    return await show_page(request, caller, "join", name=name.strip())


@router.get("/join/{code}")
async def join(request: Request, code: str, caller: Visitor, name: str = "") -> Response:
    try:
        if challenge_id := await attempts.named_by(caller, site_of(request).limiter, code):
            return RedirectResponse(f"/challenges/{challenge_id}", 303)
        info = await tables.find(caller, site_of(request).limiter, code)
    except NotFoundError as error:
        status, problem, _ = diagnose(error)
        return await show_page(
            request, caller, "join", status, name=name.strip(), refusal=problem.detail, code=code
        )
    return await _page_for(request, caller, info, name=name.strip())


async def _page_for(request: Request, caller: Caller, info: TableInfo, **context: Any) -> Response:
    """The caller's seat, the offer of one or, if there is none to ask for, the table to watch."""
    if info.seated:
        return RedirectResponse(f"/games/{info.id}", 303)
    if info.waiting or MODES[info.mode].public:
        return RedirectResponse(f"/games/{info.id}/watch", 303)
    return await show_page(request, caller, "join", table=info, **context)


async def _table_page(
    request: Request, caller: Caller, game_id: str, traits: Traits, **context: Any
) -> Response:
    return await show_page(
        request,
        caller,
        "table",
        game_id=game_id,
        traits=traits,
        is_reachable=others_can_reach(caller.site_url),
        speeds=turn_clock.SPEEDS,
        target=matchmaking.TARGET,
        **context,
    )
