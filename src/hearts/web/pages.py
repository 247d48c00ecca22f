"""The HTML pages. Each reads through the same use cases as the API, and none makes a profile."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from hearts.features.caller import Caller
from hearts.features.challenges.daily import daily
from hearts.features.challenges.news import news
from hearts.features.play import queries as listing
from hearts.features.progress import hollow
from hearts.features.puzzles.progress import summary
from hearts.features.requests import Page, Visitor, site_of
from hearts.features.reviews import hands
from hearts.features.reviews.hands import FinishedHand
from hearts.features.site import others_can_reach
from hearts.game import seating
from hearts.web.rendering import Context, render, show_page

router = APIRouter()


def error_page(request: Request, status: int, sentence: str) -> Response:
    return render(request, "error", status, sentence=sentence)


@router.get("/")
async def home(request: Request, caller: Visitor) -> Response:
    def queries(tx: Connection) -> Context:
        own: Context = {
            "unfinished": listing.unfinished(tx, caller.profile_id),
            "unseen": listing.unseen(tx, caller.profile_id),
        }
        if site_of(request).on_device:
            return own | {"news": []}
        return own | {"daily": daily(tx, caller), "news": news(tx, caller)}

    return await show_page(
        request, caller, "home", queries=queries, is_open=others_can_reach(caller.site_url)
    )


@router.get("/hollow")
async def progress_page(request: Request, caller: Visitor) -> Response:
    return await hollow_page(request, caller, "progress")


@router.get("/hollow/{tab}")
async def hollow_page(
    request: Request,
    caller: Visitor,
    tab: Literal["progress", "matches", "prizes", "profile"],
    page: Page = 1,
) -> Response:
    def queries(tx: Connection) -> Context:
        found = hollow.hollow(tx, caller, page)
        puzzles = summary(tx, caller.profile_id, caller.services.clock.now())
        return {"me": found.me, "hollow": found, "puzzles": puzzles}

    return await show_page(request, caller, f"hollow/{tab}", queries=queries, tab=tab, page=page)


@router.get("/help")
async def help_page(request: Request, caller: Visitor) -> Response:
    return await show_page(request, caller, "help")


@router.get("/games/{game_id}/hands")
async def first_review(game_id: str, caller: Visitor) -> Response:
    """The first hand that the caller played, or the game itself if they finished none."""
    played = seating.hands_played(await caller.played_game(game_id), caller.profile_id)
    return RedirectResponse(f"/games/{game_id}/hands/{played[0]}" if played else f"/games/{game_id}", 303)


@router.get("/games/{game_id}/hands/{number}")
async def review(
    request: Request, game_id: str, number: int, caller: Visitor, seat: int | None = None
) -> Response:
    finished = await hands.own(caller, game_id, number, seat)
    path, query = f"/api/games/{game_id}/hands/{number}", "" if seat is None else f"?seat={seat}"
    own = {
        "game": finished.game,
        "number": number,
        "seat": finished.seat,
        "names": seating.names(finished.game, number),
        "own_hands": seating.hands_played(finished.game, caller.profile_id),
    }
    return await review_page(request, caller, finished, path=path, query=query, **own)


@router.get("/hands/{token}")
async def shared_review(request: Request, token: str, caller: Visitor) -> Response:
    return await review_page(
        request, caller, await hands.linked(caller, token), path=f"/api/hands/{token}", query=""
    )


async def review_page(request: Request, caller: Caller, finished: FinishedHand, **context: Any) -> Response:
    level = caller.services.engines.level_to_replay(finished.game)
    return await show_page(request, caller, "review", imported=finished.is_imported, level=level, **context)
