from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, Field

from hearts.features import identity
from hearts.features.bodies import Body, Name
from hearts.features.profiles import archive, devices, erasing, me
from hearts.features.requests import CurrentCaller, Visitor, site_of
from hearts.hollow.unlocks import BACKS, SCENES
from hearts.words import catalogues

router = APIRouter(prefix="/api/me")


def _offered(code: str) -> str:
    if code not in (choices := [me.BROWSERS_LANGUAGE, *catalogues.codes()]):
        raise ValueError(f"choose from {', '.join(choices)}")
    return code


class SettingsChange(Body):
    language: Annotated[str, AfterValidator(_offered)] | None = None
    tap: me.Tap | None = None
    speed: me.Speed | None = None
    four_colour: bool | None = None
    sound: bool | None = None
    sort: me.Sort | None = None
    auto_play: bool | None = None
    easy_to_see: bool | None = None
    tap_to_collect: bool | None = None
    counter: bool | None = None
    all_tricks: bool | None = None
    hide_points: bool | None = None
    coach: bool | None = None
    lesson_seen: bool | None = None
    prompts_seen: Annotated[list[me.Prompt], Field(max_length=20)] | None = None


class ProfileChange(Body):
    name: Name | None = None
    scene: str | None = Field(None, examples=[scene.id for scene in SCENES])
    back: str | None = Field(None, examples=[back.id for back in BACKS])
    settings: SettingsChange | None = None


class Transfer(Body):
    code: str


@dataclass(frozen=True)
class TransferCode:
    code: str


@router.get("", tags=["public"])
async def get_me(caller: CurrentCaller) -> me.Me:
    return await caller.services.database.read(lambda tx: me.show(tx, caller))


@router.patch("")
async def change_me(request: Request, body: ProfileChange, caller: CurrentCaller) -> me.Me:
    """Change the name, the scene, the card back or some of the settings."""
    if body.name not in (None, caller.name):
        site_of(request).limiter.rename(caller.profile_id)
    await me.change(caller, **body.model_dump(exclude_none=True))
    return await get_me(caller)


@router.delete("", status_code=204)
async def delete_me(request: Request, caller: CurrentCaller) -> None:
    """Erase the profile. The next request starts a new one."""
    await erasing.erase(caller)
    request.state.token = identity.new_token()


@router.post("/code")
async def new_transfer_code(request: Request, caller: CurrentCaller) -> TransferCode:
    """Make a private code for moving to another device. Any earlier code stops working."""
    return TransferCode(await devices.new_code(caller, request.state.token))


@router.post("/transfer")
async def transfer(request: Request, body: Transfer, caller: Visitor) -> me.Me:
    """Sign this device in to the profile that a code belongs to."""
    with site_of(request).limiter.guessing("transfer", caller.address):
        request.state.token, caller = await devices.transfer(caller, request.state.token, body.code)
    return await get_me(caller)


@router.post("/device", status_code=204)
async def separate_device(request: Request, caller: CurrentCaller) -> None:
    """Give this device a cookie of its own, if others may have the same one."""
    request.state.token = await devices.own_token(caller, request.state.token)


@router.post("/sign-out-others", tags=["public"])
async def sign_out_others(request: Request, caller: CurrentCaller) -> me.Me:
    """Leave only this device signed in, and spend any transfer code."""
    request.state.token = await devices.sign_out_others(caller, request.state.token)
    return await get_me(caller)


@router.get("/export", response_model=archive.Archive)
async def export_me(request: Request, caller: CurrentCaller) -> Response:
    site_of(request).limiter.export(caller.profile_id)
    saved_as = {"content-disposition": 'attachment; filename="hearts-hollow-profile.json"'}
    return Response(await archive.export(caller), headers=saved_as, media_type="application/json")
