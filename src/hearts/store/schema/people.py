"""Profiles and their devices."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Double,
    Index,
    Integer,
    Table,
    Text,
    false,
)

from hearts.store.schema.columns import ProfileId, metadata, profile_id, required

profiles = Table(
    "profiles",
    metadata,
    Column("id", ProfileId, primary_key=True),
    required("name", Text),
    required("created_at", Double),
    required("edited", Boolean),
    required("scene", Text),
    required("back", Text),
    required("settings", JSON),
    Column("code_hash", Text),
    required("xp", Integer),
    required("hands", Integer),
    required("points", Integer),
    required("moons", Integer),
    required("clean_hands", Integer),
    required("queens_dodged", Integer),
    Column("last_hand_day", Date),
    required("matches", JSON),
    required("wins", JSON),
    Column("best_score", Integer),
    Column("best_level", Text),
    Column("best_at", Double),
    Column("skill", JSON(none_as_null=True)),
    Index(None, "code_hash", unique=True),
    Index(None, "best_score", "best_at"),
    # A deleted profile's id must never come to mean someone else.
    sqlite_autoincrement=True,
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    profile_id(nullable=False, index=True),
    Column("transferred_at", Double),
    # Before 0.2.0, all the devices that entered one transfer code were given the same token.
    Column("shared", Boolean, nullable=False, server_default=false()),
)
