"""Profiles, and the devices that are signed in to them."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from sqlalchemy import Connection, bindparam, select

from hearts.hollow.record import Record
from hearts.hollow.unlocks import BACKS, SCENES
from hearts.store.database import insert_if_new
from hearts.store.schema import devices, games, profiles, seats, shares

_DEVICE = (
    select(profiles.c.id, profiles.c.name).join(devices).where(devices.c.token_hash == bindparam("hash"))
)
_PROFILE = select(profiles).where(profiles.c.id == bindparam("profile"))
_LOCKED_PROFILE = _PROFILE.with_for_update(key_share=True)
_UPDATE = profiles.update().where(profiles.c.id == bindparam("profile"))


@dataclass(frozen=True)
class Profile:
    id: int
    name: str
    created_at: float
    scene: str
    back: str
    settings: dict[str, Any]
    best_score: int | None
    record: Record


def for_device(tx: Connection, token_hash: str) -> tuple[int, str] | None:
    """The id and name of the profile that a device is signed in to."""
    row = tx.execute(_DEVICE, {"hash": token_hash}).first()
    return (row.id, row.name) if row else None


def for_code(tx: Connection, code_hash: str) -> int | None:
    return tx.execute(select(profiles.c.id).filter_by(code_hash=code_hash)).scalar()


def create(tx: Connection, name: str, now: float) -> int:
    looks = {"scene": SCENES[0].id, "back": BACKS[0].id, "settings": {}}
    values = {"name": name, "created_at": now, "edited": False, **looks, **asdict(Record())}
    return int(tx.execute(profiles.insert().returning(profiles.c.id), values).scalar_one())


def add_device(tx: Connection, token_hash: str, profile_id: int) -> bool:
    return insert_if_new(tx, devices, token_hash=token_hash, profile_id=profile_id)


def load(tx: Connection, profile_id: int, *, lock: bool = False) -> Profile | None:
    row = tx.execute(_LOCKED_PROFILE if lock else _PROFILE, {"profile": profile_id}).first()
    if row is None:
        return None
    record = Record(**{field.name: getattr(row, field.name) for field in fields(Record)})
    return Profile(
        row.id, row.name, row.created_at, row.scene, row.back, row.settings, row.best_score, record
    )


def update(tx: Connection, profile_id: int, **columns: Any) -> None:
    tx.execute(_UPDATE, {"profile": profile_id, **columns})


def delete(tx: Connection, profile_id: int) -> None:
    """The profile's devices, own games, results and links go with it."""
    tx.execute(profiles.delete().filter_by(id=profile_id))


def delete_unused(tx: Connection, made_before: float, limit: int) -> int:
    uses = (seats.c.profile_id, games.c.owner_id, shares.c.profile_id)
    unused = select(profiles.c.id).where(
        profiles.c.xp == 0,
        ~profiles.c.edited,
        profiles.c.created_at < made_before,
        *(~select(column).where(column == profiles.c.id).exists() for column in uses),
    )
    ids = tx.scalars(unused.limit(limit).with_for_update(skip_locked=True)).all()
    return tx.execute(profiles.delete().where(profiles.c.id.in_(ids))).rowcount
