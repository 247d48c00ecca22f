"""Listing profiles."""

from sqlalchemy import Connection, select

from hearts.features.admin.schemas import Member
from hearts.store.schema import profiles

PAGE = 500

_MEMBERS = select(*profiles.c["id", "name", "created_at", "last_hand_day", "hands"]).order_by(profiles.c.id)


def members_after(tx: Connection, profile_id: int) -> list[Member]:
    return [Member(*row) for row in tx.execute(_MEMBERS.where(profiles.c.id > profile_id).limit(PAGE))]


def member(tx: Connection, profile_id: int) -> list[Member]:
    """Empty if there is none."""
    return [Member(*row) for row in tx.execute(_MEMBERS.filter_by(id=profile_id))]
