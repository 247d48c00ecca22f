"""Copying a SQLite database, whether or not a server is using it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from hearts.store import errors
from hearts.store.errors import StoreError
from hearts.store.files import replacing
from hearts.store.sqlite import journals, lock_file

_OUR_TABLES = {"alembic_version", "installation", "profiles", "games"}


class Contents(NamedTuple):
    profiles: int
    games: int

    def __str__(self) -> str:
        return f"Profiles: {self.profiles:,}. Games: {self.games:,}."


def back_up(database: Path, file: Path) -> Contents:
    """On any failure, `file` is as it was."""
    errors.require_file(database)
    try:
        # A link is followed, as it may lead to another disk.
        source, target = database.resolve(), file.resolve()
        _check_target(source, target)
        # Read-only, so that the server stays the only writer, even of checkpoints.
        live = sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)
        with closing(live), replacing(target) as draft:
            if not is_ours(live):
                raise errors.not_ours(str(source))
            return copy(live, draft)
    except OSError as error:
        cause = error.strerror
    except (sqlite3.Error, RuntimeError) as error:
        cause = str(error)
    raise StoreError(f"Can't back up {database} to {file}: {cause}. Nothing was changed.")


def is_ours(connection: sqlite3.Connection) -> bool:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")} >= _OUR_TABLES


def belongs_to(database: Path, file: Path) -> bool:
    """Whether `file` is the database, by any name, or one of the files that it keeps beside it."""
    is_same = file.exists() and database.exists() and file.samefile(database)
    return is_same or file in (lock_file(database), *journals(database))


def copy(source: sqlite3.Connection, draft: Path) -> Contents:
    """Write one moment's data into an empty file, and check it."""
    # This copies rows. SQLite's backup API copies pages, with whatever deleted names are left in them.
    source.execute("VACUUM INTO ?", [str(draft)])
    with closing(sqlite3.connect(draft)) as written:
        check_integrity(written)
        counts = written.execute("SELECT (SELECT count(*) FROM profiles), (SELECT count(*) FROM games)")
        return Contents(*counts.fetchone())


def check_integrity(connection: sqlite3.Connection) -> None:
    try:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname not in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"the database is damaged ({verdict.splitlines()[-1]})")


def _check_target(source: Path, target: Path) -> None:
    if belongs_to(source, target):
        raise StoreError(f"{target} belongs to the live database. Choose another name for the backup.")
    if target.exists() and not target.is_file():
        raise StoreError(f"{target} is a folder or a device. Name a file for the backup.")
    for journal in journals(target):
        # SQLite would replay an old journal over the new copy.
        if journal.exists():
            raise StoreError(f"{target} may be in use, as {journal.name} is beside it. Choose another name.")
