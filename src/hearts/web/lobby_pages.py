"""The pages for joining and watching other people's tables."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from hearts.features.challenges import attempts
from hearts.features.lobby import tables
from hearts.features.lobby.queries import tables_to_watch
from hearts.features.requests import Visitor, site_of
from hearts.game.errors import NotFoundError, UnknownGameError, UnknownTableError
from hearts.game.modes import MODES
from hearts.web.problems import diagnose
from hearts.web.rendering import show_page
from hearts.web.table_pages import page_for, table_page

router = APIRouter()


@router.get("/games/{game_id}/watch")
async def watch(request: Request, game_id: str, caller: Visitor) -> Response:
    try:
        info = await tables.info(caller, game_id)
    except UnknownGameError:
        raise UnknownTableError from None
    if info.seated:
        return RedirectResponse(f"/games/{info.id}", 303)
    return await table_page(request, caller, info.id, MODES[info.mode], watching=True)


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
    return await page_for(request, caller, info, name=name.strip())
