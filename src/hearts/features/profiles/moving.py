"""Transfer codes, which sign another device in to a profile. Only a code's hash is stored."""

import hmac
import textwrap
from dataclasses import replace

from sqlalchemy import Connection, select

from hearts.features import codes
from hearts.features.caller import Caller
from hearts.features.identity import hashed
from hearts.game.errors import UnknownCodeError
from hearts.store import locks, profiles, schema
from hearts.store.database import insert_if_new
from hearts.store.profiles import Profile
from hearts.words import msg

CODES_REMEMBERED = 32
"""Using more codes than this signs out the devices that used the oldest. The first device always stays."""


async def new_code(caller: Caller) -> str:
    """It works until the next one is made."""
    code = codes.make(codes.TRANSFER_LENGTH)

    def store(tx: Connection) -> None:
        profile = locks.profile(tx, caller.profile_id)
        profiles.update(tx, profile.id, code_hash=hashed(code), edited=True)

    await caller.services.database.write(store)
    return "-".join(textwrap.wrap(code, 4))


async def transfer(caller: Caller, token: str, typed: str) -> tuple[str, Caller]:
    """This device's token from now on, and who it now is."""
    services, code, devices = caller.services, codes.tidy(typed), schema.devices
    # One code always gives one token, so using it again stores nothing.
    new_token = hmac.digest(services.installation.secret.encode(), f"device/{code}".encode(), "sha256").hex()

    def sign_in(tx: Connection) -> Profile:
        found = tx.scalar(select(schema.profiles.c.id).filter_by(code_hash=hashed(code)))
        if found is None:
            raise UnknownCodeError(msg("That code doesn't match any profile. Check it, or make a new one."))
        profile, now = locks.profile(tx, found), services.clock.now()
        if profile.id != caller.profile_id:
            insert_if_new(
                tx, devices, token_hash=hashed(new_token), profile_id=profile.id, transferred_at=now
            )
            earlier = (
                select(devices.c.token_hash)
                .filter_by(profile_id=profile.id)
                .where(devices.c.transferred_at.is_not(None), devices.c.token_hash != hashed(new_token))
                .order_by(devices.c.transferred_at.desc())
            )
            tx.execute(devices.delete().where(devices.c.token_hash.in_(earlier.offset(CODES_REMEMBERED - 1))))
        return profile

    profile = await services.database.write(sign_in)
    if profile.id == caller.profile_id:
        return token, caller
    return new_token, replace(caller, profile_id=profile.id, name=profile.name)
