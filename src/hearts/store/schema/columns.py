"""The metadata, and the columns that several tables have."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    MetaData,
    Text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite numbers rows by itself only in a column that is declared INTEGER.
ProfileId = BigInteger().with_variant(Integer, "sqlite")


def required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def game_id(*, primary_key: bool = True) -> Column[str]:
    reference = ForeignKey("games.id", ondelete="CASCADE")
    return Column("game_id", Text, reference, primary_key=primary_key, nullable=False)


def profile_id(name: str = "profile_id", **options: Any) -> Column[int]:
    return Column(name, ProfileId, ForeignKey("profiles.id", ondelete="CASCADE"), **options)


def hand_and_seat() -> list[Column[Any]]:
    return [
        game_id(),
        Column("hand_number", Integer, primary_key=True),
        Column("seat", Integer, primary_key=True),
    ]
