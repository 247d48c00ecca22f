"""Signing devices in to a profile, by a transfer code, and out of it. Only a code's hash is stored."""

import textwrap
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Row, select

from hearts.features import codes, identity
from hearts.features.caller import Caller
from hearts.features.identity import hashed
from hearts.game.errors import ForbiddenError, UnknownCodeError
from hearts.i18n import msg
from hearts.store import locks, profiles, schema
from hearts.store.notices import Notice
from hearts.store.profiles import Profile
from hearts.store.schema import devices

MOST_TRANSFERRED = 32
"""One more device that enters a code signs out the earliest of them. The first device always stays."""


class SignedOutError(ForbiddenError):
    code = "signed_out"

    def __init__(self) -> None:
        super().__init__(msg("This device has been signed out of the profile."))


async def new_code(caller: Caller, token: str | None) -> str:
    """It works until the next one is made, or the other devices are signed out. An operator has no token."""
    code = codes.make(codes.TRANSFER_LENGTH)

    def store(tx: Connection) -> None:
        locks.profile(tx, caller.profile_id)
        if token:
            _lock_device(tx, caller, token)
        profiles.update(tx, caller.profile_id, code_hash=hashed(code), edited=True)

    await caller.services.database.write(store)
    return "-".join(textwrap.wrap(code, 4))


async def transfer(caller: Caller, token: str, typed: str) -> tuple[str, Caller]:
    """This device's token from now on, and who it now is."""
    owner = select(schema.profiles.c.id).filter_by(code_hash=hashed(codes.tidy(typed)))
    new_token = identity.new_token()

    def sign_in(tx: Connection) -> Profile:
        found = tx.scalar(owner)
        profile = None if found is None else locks.profile(tx, found)
        # Asked again under the lock, since the code may have been spent meanwhile.
        if profile is None or tx.scalar(owner) != profile.id:
            raise UnknownCodeError(msg("That code doesn't match any profile. Check it, or make a new one."))
        if profile.id != caller.profile_id:
            _add_device(tx, profile.id, new_token, caller.services.clock.now())
        return profile

    profile = await caller.services.database.write(sign_in)
    if profile.id == caller.profile_id:
        return token, caller
    return new_token, replace(caller, profile_id=profile.id, name=profile.name)


async def own_token(caller: Caller, token: str) -> str:
    """A token that no other device has. A shared one goes on working, so a lost answer costs nothing."""
    new_token = identity.new_token()

    def swap(tx: Connection) -> str:
        if not _lock_device(tx, caller, token).shared:
            return token
        _add_device(tx, caller.profile_id, new_token, caller.services.clock.now())
        return new_token

    return await caller.services.database.write(swap)


async def sign_out_others(caller: Caller, token: str) -> str:
    """Gives the profile's one remaining token."""
    kept = await own_token(caller, token)

    def sign_out(tx: Connection) -> list[Notice]:
        _lock_device(tx, caller, kept)
        own = devices.c.profile_id == caller.profile_id
        tx.execute(devices.delete().where(own, devices.c.token_hash != hashed(kept)))
        # It is the first device from now on.
        tx.execute(devices.update().where(own).values(transferred_at=None))
        profiles.update(tx, caller.profile_id, code_hash=None)
        return [Notice(None, signed_out=caller.profile_id)]

    await caller.services.games.write_directly(sign_out)
    return kept


def _lock_device(tx: Connection, caller: Caller, token: str) -> Row[Any]:
    """A request that was under way when its device was signed out must not let that device back in."""
    locks.profile(tx, caller.profile_id)
    query = select(devices).filter_by(token_hash=hashed(token), profile_id=caller.profile_id)
    if device := tx.execute(query).first():
        return device
    raise SignedOutError


def _add_device(tx: Connection, profile_id: int, token: str, now: float) -> None:
    earlier = (
        select(devices.c.token_hash)
        .filter_by(profile_id=profile_id)
        .where(devices.c.transferred_at.is_not(None))
        .order_by(devices.c.transferred_at.desc())
    )
    tx.execute(devices.delete().where(devices.c.token_hash.in_(earlier.offset(MOST_TRANSFERRED - 1))))
    tx.execute(
        devices.insert(), {"token_hash": hashed(token), "profile_id": profile_id, "transferred_at": now}
    )
