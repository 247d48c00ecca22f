from fastapi import APIRouter, Request

from hearts.features import identity
from hearts.features.profiles import devices, erasing, me
from hearts.features.profiles.schemas import Me, ProfileChange, Transfer, TransferCode
from hearts.features.requests import CurrentCaller, Visitor, site_of

router = APIRouter(prefix="/api/me")


@router.get("", tags=["public"])
async def get_me(caller: CurrentCaller) -> Me:
    return await caller.services.database.read(lambda tx: me.show(tx, caller))


@router.patch("")
async def change_me(request: Request, body: ProfileChange, caller: CurrentCaller) -> Me:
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
async def transfer(request: Request, body: Transfer, caller: Visitor) -> Me:
    """Sign this device in to the profile that a code belongs to."""
    with site_of(request).limiter.guessing("transfer", caller.address):
        request.state.token, caller = await devices.transfer(caller, request.state.token, body.code)
    return await get_me(caller)


@router.post("/device", status_code=204)
async def separate_device(request: Request, caller: CurrentCaller) -> None:
    """Give this device a cookie of its own, if others may have the same one."""
    request.state.token = await devices.own_token(caller, request.state.token)


@router.post("/sign-out-others", tags=["public"])
async def sign_out_others(request: Request, caller: CurrentCaller) -> Me:
    """Leave only this device signed in, and spend any transfer code."""
    request.state.token = await devices.sign_out_others(caller, request.state.token)
    return await get_me(caller)
