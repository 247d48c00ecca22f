"""The HTML pages. Each reads through the same use cases as the API, and changes nothing."""

from dataclasses import asdict
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from hearts.games import changes, friends, hands, me, play, progress
from hearts.games.errors import ConflictError, NotFoundError
from hearts.games.services import Caller
from hearts.web.dependencies import CurrentCaller, find_table
from hearts.web.problems import diagnose
from hearts.web.rendering import render

router = APIRouter()


def _page(request: Request, caller: Caller, name: str, status: int = 200, **context: Any) -> Response:
    profile = me.show(caller)
    return render(request, name, status, me=profile, settings=asdict(profile.settings), **context)


def error_page(request: Request, status: int, sentence: str) -> Response:
    return render(request, "error", status, sentence=sentence)


@router.get("/")
def home(request: Request, caller: CurrentCaller) -> Response:
    return _page(request, caller, "home", unfinished=play.unfinished(caller), daily=progress.daily(caller))


@router.get("/games/{game_id}")
def table(request: Request, game_id: str, caller: CurrentCaller) -> Response:
    try:
        game = changes.read(caller, game_id)
    except NotFoundError:
        # A host may well share the address in the browser's bar, in place of the invitation.
        return _page(request, caller, "join", table=friends.invitation(caller, game_id))
    return _page(request, caller, "table", game_id=game.id, mode=game.mode)


@router.get("/join")
def ask_for_code(request: Request, caller: CurrentCaller, code: str = "") -> Response:
    return join(request, code, caller) if code else _page(request, caller, "join")


@router.get("/join/{code}")
def join(request: Request, code: str, caller: CurrentCaller) -> Response:
    try:
        invitation = find_table(request, caller, code)
    except (NotFoundError, ConflictError) as error:
        return _page(request, caller, "join", diagnose(error)[0], refusal=str(error), code=code)
    if invitation.seated:
        return RedirectResponse(f"/games/{invitation.id}", 303)
    return _page(request, caller, "join", table=invitation)


@router.get("/hollow")
def hollow(
    request: Request, caller: CurrentCaller, page: Annotated[int, Query(ge=1, le=100_000)] = 1
) -> Response:
    found = progress.hollow(caller, page)
    return render(request, "hollow", me=found.me, settings=asdict(found.me.settings), hollow=found, page=page)


@router.get("/daily")
def boards(request: Request, caller: CurrentCaller, day: date | None = None) -> Response:
    return _page(
        request, caller, "boards", daily=progress.daily(caller, day), best=progress.leaderboard(caller)
    )


@router.get("/help")
def help_page(request: Request, caller: CurrentCaller) -> Response:
    return _page(request, caller, "help")


@router.get("/games/{game_id}/hands/{number}")
def review(
    request: Request, game_id: str, number: int, caller: CurrentCaller, seat: int | None = None
) -> Response:
    finished = hands.own(caller, game_id, number, seat)
    query = "" if seat is None else f"?seat={seat}"
    path = f"/api/games/{finished.game.id}/hands/{number}"
    return _page(
        request,
        caller,
        "review",
        path=path,
        query=query,
        game=finished.game,
        number=number,
        seat=finished.seat,
    )


@router.get("/hands/{token}")
def shared_review(request: Request, token: str, caller: CurrentCaller) -> Response:
    hands.linked(caller, token)
    return _page(request, caller, "review", path=f"/api/hands/{token}", query="")
