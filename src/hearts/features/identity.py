"""Who a device is. Its token is long and random, and only the token's hash is stored."""

import hashlib
import random
import re
import secrets
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from hearts.progression.names import woodland_name
from hearts.store import profiles, schema
from hearts.store.database import insert_if_new

is_token = re.compile("[0-9a-f]{64}").fullmatch

_DEVICE = (
    select(*schema.profiles.c["id", "name"])
    .join(schema.devices)
    .where(schema.devices.c.token_hash == bindparam("hash"))
)


class Identity(NamedTuple):
    profile_id: int
    name: str


def new_token() -> str:
    return secrets.token_hex(32)


def first_name(token: str) -> str:
    """It follows from the token, so a page can show it before the profile exists."""
    return woodland_name(random.Random(hashed(token)))


def recognise(tx: Connection, token: str) -> Identity | None:
    row = tx.execute(_DEVICE, {"hash": hashed(token)}).first()
    return Identity(*row) if row else None


def welcome(tx: Connection, token: str, now: float) -> Identity:
    """Make a profile for a device that has none."""
    profile_id = profiles.create(tx, first_name(token), now)
    if insert_if_new(tx, schema.devices, token_hash=hashed(token), profile_id=profile_id):
        return Identity(profile_id, first_name(token))
    # Another request from the same device got there first.
    tx.execute(schema.profiles.delete().filter_by(id=profile_id))
    return recognise(tx, token) or welcome(tx, token, now)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
