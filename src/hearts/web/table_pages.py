"""The page of a table, or the offer of a seat at it."""

import json
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from hearts.features.caller import Caller
from hearts.features.lobby import matchmaking, tables
from hearts.features.lobby.schemas import TableInfo
from hearts.features.requests import Visitor, state_json
from hearts.features.site import others_can_reach
from hearts.game.errors import BotFailedError, NotFoundError
from hearts.game.modes import MODES, Traits
from hearts.game.timers import turn_clock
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
        return await page_for(request, caller, await tables.latest_info(caller, game_id), unseated=unseated)
    if game.partial:
        # It has no standings to show, and can't be played on.
        return RedirectResponse("/hollow/matches", 303)
    # The page carries the state, which saves a round trip. A shared device is covered first.
    state = None if game.traits.shared_device else json.loads(state_json(caller.state(game)))
    return await table_page(request, caller, game.id, game.traits, rated=game.rated, state=state)


async def page_for(request: Request, caller: Caller, info: TableInfo, **context: Any) -> Response:
    """The caller's seat, the offer of one or, if there is none to ask for, the table to watch."""
    if info.seated:
        return RedirectResponse(f"/games/{info.id}", 303)
    if info.waiting or MODES[info.mode].public:
        return RedirectResponse(f"/games/{info.id}/watch", 303)
    return await show_page(request, caller, "join", table=info, **context)


async def table_page(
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
