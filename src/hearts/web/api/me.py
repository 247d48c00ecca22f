"""The caller's profile, the Hollow and the leaderboards."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hearts.games import archive, identity, me, play, progress
from hearts.store.boards import Board
from hearts.web.api import bodies
from hearts.web.dependencies import CurrentCaller, address_of, site_of

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class TransferCode:
    code: str


@router.get("/me", tags=["public"])
def get_me(caller: CurrentCaller) -> me.Me:
    return me.show(caller)


@router.patch("/me")
def change_me(body: bodies.ProfileChange, caller: CurrentCaller) -> me.Me:
    """Change the name, the scene, the card back or some of the settings."""
    return me.change(caller, **body.model_dump(exclude_none=True))


@router.delete("/me", status_code=204)
def delete_me(request: Request, caller: CurrentCaller) -> None:
    """Erase the profile. The next request starts a new one."""
    me.delete(caller)
    request.state.token = identity.new_token()


@router.get("/me/games")
def unfinished_games(caller: CurrentCaller) -> list[play.UnfinishedGame]:
    return play.unfinished(caller)


@router.get("/me/hollow")
def hollow(caller: CurrentCaller, page: Annotated[int, Query(ge=1, le=100_000)] = 1) -> progress.Hollow:
    """Ranks, unlocks, stats, charts and one page of history."""
    return progress.hollow(caller, page)


@router.post("/me/code")
def new_transfer_code(caller: CurrentCaller) -> TransferCode:
    """Make a private code for moving to another device. Any earlier code stops working."""
    return TransferCode(identity.new_transfer_code(caller))


@router.post("/me/transfer")
def transfer(request: Request, body: bodies.Transfer, caller: CurrentCaller) -> me.Me:
    """Sign this device in to the profile that a code belongs to."""
    with site_of(request).limiter.guessing("transfer", address_of(request)):
        request.state.token, caller = identity.transfer(caller, body.code)
    return me.show(caller)


@router.get("/me/export")
def export_me(request: Request, response: Response, caller: CurrentCaller) -> archive.Archive:
    site_of(request).limiter.export(caller.profile_id)
    response.headers["content-disposition"] = 'attachment; filename="hearts-hollow-profile.json"'
    return archive.export(caller)


@router.get("/daily")
def daily(caller: CurrentCaller, day: date | None = None) -> progress.Daily:
    """A day's board and the caller's attempt at it. The default is today."""
    return progress.daily(caller, day)


@router.get("/leaderboard")
def leaderboard(caller: CurrentCaller) -> Board:
    """The best match scores."""
    return progress.leaderboard(caller)
