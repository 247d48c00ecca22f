"""The tables. A change here needs a new file in `migrations/versions`. Times are Unix seconds."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite numbers rows by itself only in a column that is declared INTEGER.
_ProfileId = BigInteger().with_variant(Integer, "sqlite")


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _game_id(*, primary_key: bool = True) -> Column[str]:
    reference = ForeignKey("games.id", ondelete="CASCADE")
    return Column("game_id", Text, reference, primary_key=primary_key, nullable=False)


def _profile_id(name: str = "profile_id", **options: Any) -> Column[int]:
    return Column(name, _ProfileId, ForeignKey("profiles.id", ondelete="CASCADE"), **options)


def _hand_and_seat() -> list[Column[Any]]:
    return [
        _game_id(),
        Column("hand_number", Integer, primary_key=True),
        Column("seat", Integer, primary_key=True),
    ]


installation = Table(
    "installation",
    metadata,
    Column("id", Text, primary_key=True),
    _required("secret", Text),
)

profiles = Table(
    "profiles",
    metadata,
    Column("id", _ProfileId, primary_key=True),
    _required("name", Text),
    _required("created_at", Double),
    _required("edited", Boolean),
    _required("scene", Text),
    _required("back", Text),
    _required("settings", JSON),
    Column("code_hash", Text),
    _required("xp", Integer),
    _required("hands", Integer),
    _required("points", Integer),
    _required("moons", Integer),
    _required("clean_hands", Integer),
    _required("queens_dodged", Integer),
    Column("last_hand_day", Date),
    _required("matches", JSON),
    _required("wins", JSON),
    Column("best_score", Integer),
    Column("best_level", Text),
    Column("best_at", Double),
    Index(None, "code_hash", unique=True),
    Index(None, "best_score", "best_at"),
    # A deleted profile's id must never come to mean someone else.
    sqlite_autoincrement=True,
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _profile_id(nullable=False, index=True),
    Column("transferred_at", Double),
)

_HAS_DEADLINE = text("due_at IS NOT NULL")

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    _required("mode", Text),
    _required("status", Text),
    _required("version", Integer),
    _profile_id("owner_id"),
    _required("level", Text),
    Column("target", Integer),
    _required("rules", JSON),
    _required("sheet", JSON),
    Column("day", Date),
    Column("code", Text),
    Column("holder", Integer),
    Column("original", JSON(none_as_null=True)),
    Column("rematch_id", Text),
    _required("created_at", Double),
    _required("updated_at", Double),
    _required("waiting_since", Double),
    Column("due_at", Double),
    Column("script", JSON(none_as_null=True)),
    _required("assisted", Boolean),
    Index(None, "owner_id", "day", unique=True),
    Index(None, "code", unique=True),
    Index(None, "due_at", sqlite_where=_HAS_DEADLINE, postgresql_where=_HAS_DEADLINE),
)

seats = Table(
    "seats",
    metadata,
    _game_id(),
    Column("seat", Integer, primary_key=True),
    _profile_id(index=True),
    _required("name", Text),
    _required("stand_in", Boolean),
    _required("abandoned", Boolean),
    Column("finishing", Integer),
    _required("present_until", Double),
    _required("seen_hands", Integer),
    _required("seen_result", Boolean),
)

log = Table(
    "log",
    metadata,
    _game_id(),
    Column("hand_number", Integer, primary_key=True),
    Column("position", Integer, primary_key=True),
    _required("entries", Text),
    Column("rewards", JSON(none_as_null=True)),
    sqlite_with_rowid=False,
)

# These two tables' primary keys make a second reward for the same hand or game impossible.
hand_results = Table(
    "hand_results",
    metadata,
    *_hand_and_seat(),
    _profile_id(nullable=False),
    _required("score", Integer),
    _required("finished_at", Double),
    Index(None, "profile_id", "finished_at"),
)

results = Table(
    "results",
    metadata,
    _game_id(),
    _profile_id(primary_key=True),
    Column("day", Date),
    Column("score", Integer),
    _required("total", Integer),
    _required("place", Integer),
    _required("won", Boolean),
    _required("finished_at", Double),
    Index(None, "profile_id", "finished_at"),
    Index(None, "profile_id", "day"),
    Index(None, "day", "score", "finished_at"),
)

tallies = Table(
    "tallies",
    metadata,
    Column("board", Text, primary_key=True),
    Column("score", Integer, primary_key=True),
    _required("players", Integer),
)

reviews = Table(
    "reviews",
    metadata,
    *_hand_and_seat(),
    _required("avoidable", Double),
    _required("review", JSON),
    # Null for a review from the first release, which holds sentences and not facts.
    Column("engine", Text),
)

shares = Table(
    "shares",
    metadata,
    *_hand_and_seat(),
    _profile_id(nullable=False, index=True),
    _required("token", Text),
    Index(None, "token", unique=True),
)

# One row, which the health check rewrites.
probe = Table(
    "probe",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("padding", LargeBinary),
)
