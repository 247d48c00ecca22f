"""Games, who is at them, and their logs."""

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
    text,
)

from hearts.store.schema.columns import game_id, metadata, profile_id, required

_HAS_DEADLINE = text("due_at IS NOT NULL")
_IS_OPEN_TABLE = text("serial IS NOT NULL")
_IS_ATTEMPT = text("mode IN ('daily', 'challenge')")
_IS_OF_A_CHALLENGE = text("challenge IS NOT NULL")

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    required("mode", Text),
    required("status", Text),
    required("version", Integer),
    profile_id("owner_id"),
    required("level", Text),
    Column("target", Integer),
    required("rules", JSON),
    required("sheet", JSON),
    Column("day", Date),
    Column("code", Text),
    Column("holder", Integer),
    Column("original", JSON(none_as_null=True)),
    Column("rematch_id", Text),
    required("created_at", Double),
    required("updated_at", Double),
    required("waiting_since", Double),
    Column("due_at", Double),
    Column("script", JSON(none_as_null=True)),
    required("assisted", Boolean),
    required("timed", Boolean),
    Column("serial", Integer),
    Column("rating", Integer),
    required("rated", Boolean),
    required("resigned", Boolean),
    Column("origin", Text),
    required("partial", Boolean),
    required("clock_speed", Text),
    required("clock_stopped", Boolean),
    Column("challenge", Text),
    Column("length", Integer),
    Index(
        None,
        "challenge",
        "mode",
        "owner_id",
        sqlite_where=_IS_OF_A_CHALLENGE,
        postgresql_where=_IS_OF_A_CHALLENGE,
    ),
    Index(None, "serial", unique=True, sqlite_where=_IS_OPEN_TABLE, postgresql_where=_IS_OPEN_TABLE),
    Index(None, "owner_id", "day"),
    Index(
        "one_attempt_each",
        "challenge",
        "owner_id",
        unique=True,
        sqlite_where=_IS_ATTEMPT,
        postgresql_where=_IS_ATTEMPT,
    ),
    Index(None, "code"),
    Index(None, "due_at", sqlite_where=_HAS_DEADLINE, postgresql_where=_HAS_DEADLINE),
)

# Latecomers and former players have rows too, so that a new name or an erasure reaches them as it does
# others. `store/games.py` says how their rows are numbered.
seats = Table(
    "seats",
    metadata,
    game_id(),
    Column("seat", Integer, primary_key=True),
    profile_id(index=True),
    required("name", Text),
    required("stand_in", Boolean),
    required("abandoned", Boolean),
    Column("finishing", Integer),
    required("present_until", Double),
    required("seen_hands", Integer),
    required("seen_result", Boolean),
    required("arrival", Integer),
    required("first_hand", Integer),
    required("timeouts", Integer),
    required("declined", Boolean),
    Column("wants", Integer),
    required("admitted", Boolean),
    Column("last_hand", Integer),
    required("rated_from", Integer),
)

log = Table(
    "log",
    metadata,
    game_id(),
    Column("hand_number", Integer, primary_key=True),
    Column("position", Integer, primary_key=True),
    required("entries", Text),
    Column("rewards", JSON(none_as_null=True)),
    sqlite_with_rowid=False,
)

# One row: when a server was last known to be keeping the turn clocks.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    required("at", Double),
)
