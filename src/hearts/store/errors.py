"""What can go wrong with the database, as sentences for whoever runs the server."""

import sqlite3
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from hearts.i18n import msg
from hearts.rules import HeartsError


class StoreError(HeartsError):
    code = "database_unavailable"


class UnavailableError(StoreError):
    retry_seconds = 1

    def __init__(self) -> None:
        super().__init__(msg("The server can't use its database just now. Try again in a moment."))


class DatabaseInUseError(StoreError):
    """Another process owns this SQLite file."""


class DamagedError(StoreError):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(
            f"The database {place} is damaged ({cause}). "
            "Put a backup in its place with `hearts restore`, or move it away to start afresh."
        )


class TooNewError(StoreError):
    def __init__(self, place: str) -> None:
        super().__init__(f"The database {place} is from a newer Hearts Hollow. Upgrade this copy to open it.")


def require_file(database: Path) -> None:
    try:
        database.stat()
    except OSError as error:
        raise StoreError(
            f"There is no database to read at {database} ({error.strerror}). "
            "Name the server's folder with --data."
        ) from None


def not_ours(place: str) -> StoreError:
    return StoreError(f"The database {place} holds no Hearts Hollow data. Check --data and --database.")


def unwritable(place: str, cause: str) -> StoreError:
    return StoreError(
        f"The database {place} can't be written ({cause}). Fix that, or choose another folder with --data."
    )


def explain(error: DBAPIError, place: str) -> StoreError:
    cause = str(error.orig).strip().partition("\n")[0]
    if not isinstance(error.orig, sqlite3.Error):
        return StoreError(f"The database {place} can't be used: {cause}.")
    name = getattr(error.orig, "sqlite_errorname", "")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
        return DamagedError(place, cause)
    return unwritable(place, cause)
