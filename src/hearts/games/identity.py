"""Who a device is. Tokens and transfer codes are long and random, and only their hashes are stored."""

import hashlib
import random
import re
import secrets
import textwrap

from hearts.games import codes
from hearts.games.errors import UnknownCodeError
from hearts.games.services import Caller, Services
from hearts.hollow.names import woodland_name
from hearts.store import profiles

is_token = re.compile("[0-9a-f]{64}").fullmatch


def new_token() -> str:
    return secrets.token_hex(32)


def recognise(services: Services, token: str, site: str = "") -> Caller | None:
    with services.database.reading() as tx:
        found = profiles.for_device(tx, hashed(token))
    return Caller(services, *found, site) if found else None


def welcome(services: Services, token: str, site: str = "") -> Caller:
    """Make a profile for a device that has none."""
    with services.database.writing() as tx:
        name = woodland_name(random.Random())
        profile_id = profiles.create(tx, name, services.clock.now())
        if profiles.add_device(tx, hashed(token), profile_id):
            return Caller(services, profile_id, name, site)
        # Another request from the same device got there first.
        profiles.delete(tx, profile_id)
    return recognise(services, token, site) or welcome(services, token, site)


def new_transfer_code(caller: Caller) -> str:
    """A code that signs another device in to this profile. It works until the next one is made."""
    code = codes.make(codes.TRANSFER_LENGTH)
    with caller.services.database.writing() as tx:
        profiles.update(tx, caller.profile_id, code_hash=hashed(code), edited=True)
    return "-".join(textwrap.wrap(code, 4))


def transfer(caller: Caller, code: str) -> tuple[str, Caller]:
    """A new token for this device, and who it now is."""
    token = new_token()
    with caller.services.database.writing() as tx:
        profile_id = profiles.for_code(tx, hashed(codes.tidy(code)))
        profile = profiles.load(tx, profile_id) if profile_id else None
        if profile is None:
            raise UnknownCodeError("That code doesn't match any profile. Check it, or make a new one.")
        profiles.add_device(tx, hashed(token), profile.id)
    return token, Caller(caller.services, profile.id, profile.name, caller.site)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
