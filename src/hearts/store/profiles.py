"""Profiles to and from their rows."""

from dataclasses import dataclass, field, fields
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from hearts.progression.rating import Skill
from hearts.progression.record import Record
from hearts.progression.unlocks import BACKS, SCENES
from hearts.store.schema import profiles

_PROFILE = select(profiles).where(profiles.c.id == bindparam("profile"))
_UPDATE = profiles.update().where(profiles.c.id == bindparam("profile"))
_RECORD = [each.name for each in fields(Record)]


@dataclass(frozen=True)
class Profile:
    id: int
    name: str
    created_at: float
    scene: str = SCENES[0].id
    back: str = BACKS[0].id
    settings: dict[str, Any] = field(default_factory=dict)
    best_score: int | None = None
    record: Record = field(default_factory=Record)
    skill: Skill = field(default_factory=Skill)


def create(tx: Connection, name: str, now: float) -> int:
    new = Profile(0, name, now)
    looks = {"scene": new.scene, "back": new.back, "settings": new.settings}
    values = {"name": name, "created_at": now, "edited": False, **looks, **vars(new.record)}
    key: Any = tx.execute(profiles.insert(), values).inserted_primary_key
    return int(key.id)


def load(tx: Connection, profile_id: int) -> Profile | None:
    row = tx.execute(_PROFILE, {"profile": profile_id}).first()
    return from_row(row) if row else None


def update(tx: Connection, profile_id: int, **columns: Any) -> None:
    tx.execute(_UPDATE, {"profile": profile_id, **columns})


def from_row(row: Row[Any]) -> Profile:
    record = Record(**{name: getattr(row, name) for name in _RECORD})
    skill = Skill(**row.skill or {})
    return Profile(
        row.id, row.name, row.created_at, row.scene, row.back, row.settings, row.best_score, record, skill
    )
