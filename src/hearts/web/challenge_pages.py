"""The pages of challenges and of the Daily Deal."""

from dataclasses import asdict
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from hearts.features.boards import queries as boards
from hearts.features.challenges import daily, par, queries, standings
from hearts.features.requests import MOST_PLAYERS, Visitor
from hearts.features.site import others_can_reach
from hearts.game.challenge import Challenge
from hearts.web.pages import review_page
from hearts.web.rendering import Context, render, show_page

router = APIRouter()


@router.get("/daily")
async def boards_page(request: Request, caller: Visitor, day: date | None = None) -> Response:
    def read(tx: Connection) -> Context:
        found = daily.daily(tx, caller, day)
        challenge = standings.state(tx, caller, Challenge.of_day(found.day))
        return {"daily": found, "challenge": challenge, "best": boards.best_matches(tx, caller.profile_id)}

    return await show_page(request, caller, "boards", queries=read)


async def _standings(
    challenge_id: str, caller: Visitor, screen: bool = False, everyone: bool = False
) -> Context:
    """With `screen`, they are for a projector."""
    found = await caller.services.database.read(
        lambda tx: standings.state(tx, caller, queries.find(tx, caller, challenge_id), is_public=screen)
    )
    return {"challenge": found, "screen": screen, "everyone": everyone}


Standings = Annotated[Context, Depends(_standings)]


@router.get("/challenges/{challenge_id}")
async def challenge_page(request: Request, caller: Visitor, found: Standings) -> Response:
    if day := found["challenge"].day:
        return RedirectResponse(f"/daily?day={day}", 303)
    page = "projector" if found["screen"] else "challenge"
    return await show_page(request, caller, page, is_reachable=others_can_reach(caller.site_url), **found)


@router.get("/challenges/{challenge_id}/standings")
def live_part(request: Request, found: Standings) -> Response:
    """The part of a page that is kept up to date. It may be long, so it is drawn on a thread."""
    return render(request, "parts/standings", **found)


@router.get("/challenges/{challenge_id}/hands/{number}")
async def side_by_side(
    request: Request,
    challenge_id: str,
    number: int,
    caller: Visitor,
    beside: Annotated[int | None, Query(ge=1, le=MOST_PLAYERS)] = None,
) -> Response:
    """The caller's hand beside a player's, or else Master's, on the analysis board."""
    lines = await par.beside(caller, challenge_id, number, beside)
    return await show_page(
        request,
        caller,
        "analysis",
        lines=[*map(asdict, lines)],
        number=number,
        back=f"/challenges/{challenge_id}",
    )


@router.get("/challenges/{challenge_id}/par/{number}")
@router.get("/daily/{challenge_id}/par/{number}")
async def par_review(request: Request, challenge_id: str, number: int, caller: Visitor) -> Response:
    finished = await par.hand(caller, challenge_id, number)
    shown = {"path": f"/api{finished.page}", "query": "", "game": finished.game, "number": number}
    shown["own_hands"] = range(1, len(finished.game.sheet) + 1)
    return await review_page(request, caller, finished, par=True, **shown)
