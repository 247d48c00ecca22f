"""Copying a SQLite database, whether or not a server is using it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from hearts.store import errors
from hearts.store.errors import StoreError
from hearts.store.files import replacing

_JOURNALS = ("-wal", "-shm", "-journal")
_OUR_TABLES = {"alembic_version", "installation", "profiles", "games"}


def back_up(database: Path, file: Path) -> tuple[int, int]:
    """Gives the numbers of profiles and games saved. On any failure, `file` is as it was."""
    errors.require_file(database)
    try:
        # A link is followed, as it may lead to another disk.
        source, target = database.resolve(), file.resolve()
        _check_target(source, target)
        with replacing(target) as draft:
            return _copy(source, draft)
    except OSError as error:
        cause = error.strerror
    except (sqlite3.Error, RuntimeError) as error:
        cause = str(error)
    raise StoreError(f"Can't back up {database} to {file}: {cause}. Nothing was changed.")


def _check_target(source: Path, target: Path) -> None:
    own_files = [Path(f"{source}{ending}") for ending in ("", ".lock", *_JOURNALS)]
    if target in own_files or (target.exists() and target.samefile(source)):
        raise StoreError(f"{target} belongs to the live database. Choose another name for the backup.")
    if target.exists() and not target.is_file():
        raise StoreError(f"{target} is a folder or a device. Name a file for the backup.")
    for journal in (Path(f"{target}{ending}") for ending in _JOURNALS):
        # SQLite would replay it over the new copy.
        if journal.exists():
            raise StoreError(f"{target} may be in use, as {journal.name} is beside it. Choose another name.")


def _copy(source: Path, draft: Path) -> tuple[int, int]:
    # Read-only, so that the server stays the only writer, even of checkpoints.
    live = sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)
    with closing(live), closing(sqlite3.connect(draft)) as copy:
        if not {name for (name,) in live.execute("SELECT name FROM sqlite_master")} >= _OUR_TABLES:
            raise errors.not_ours(str(source))
        # In one step, which sees one moment's data. Several would start again at each move.
        live.backup(copy)
        # So that the backup stays a single file, even when it is opened.
        copy.execute("PRAGMA journal_mode = DELETE")
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise errors.damaged(str(source), verdict.splitlines()[-1])
        profiles, games = copy.execute(
            "SELECT (SELECT count(*) FROM profiles), (SELECT count(*) FROM games)"
        ).fetchone()
        return profiles, games
