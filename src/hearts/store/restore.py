"""Putting a checked SQLite backup in the database's place, and keeping the database that was there."""

import itertools
import os
import sqlite3
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine, select
from sqlalchemy.exc import DBAPIError

from hearts.store import backup, schema
from hearts.store.errors import DatabaseInUseError, StoreError
from hearts.store.files import make_private, replacing
from hearts.store.opening import known_revisions, upgrade
from hearts.store.sqlite import acquire_lock, journals, lock_file

# In a SQLite file's header, this byte is 2 if the file uses a write-ahead log.
_WAL_BYTE = 18


class _UnusableError(Exception):
    """Says what is wrong with the backup."""


def restore(file: Path, database: Path) -> tuple[backup.Contents, Path | None]:
    """Gives what was restored, and where any old database is kept. On any failure, nothing is changed."""
    try:
        source, target = file.resolve(), database.resolve()
        if backup.belongs_to(target, source):
            raise _UnusableError("it belongs to the live database")
        with closing(_connect(source)) as saved:
            _check(saved, source.stat().st_size)
            with ExitStack() as held:
                held.callback(acquire_lock(database).release)
                return _install(saved, database)
    except DatabaseInUseError:
        cause = f"a server is using {database}, and must be stopped first"
    except OSError as error:
        cause = f"{error.strerror} ({error.filename})" if error.filename else str(error.strerror)
    except (_UnusableError, sqlite3.Error, RuntimeError) as error:
        cause = str(error)
    raise StoreError(f"Can't restore {file}: {cause}. Nothing was changed.")


def _connect(file: Path) -> sqlite3.Connection:
    if file.exists() and not file.is_file():
        raise _UnusableError("it is a folder, a pipe or a device")
    with file.open("rb") as stream:
        header = stream.read(100)
    if not header:
        raise _UnusableError("it is empty")
    if header.startswith(b"PGDMP"):
        raise _UnusableError("it is a PostgreSQL dump, which pg_restore reads")
    if not header.startswith(b"SQLite format 3\0"):
        raise _UnusableError("it isn't a SQLite database")
    # A database that was copied or kept with its journal has its latest moves there.
    journal = Path(f"{file}-wal" if header[_WAL_BYTE:].startswith(b"\2") else f"{file}-journal")
    # With `immutable`, SQLite reads the one file alone and makes nothing beside it.
    access = "mode=ro" if journal.exists() else "immutable=1"
    return sqlite3.connect(f"{file.as_uri()}?{access}", uri=True)


def _check(saved: sqlite3.Connection, size: int) -> None:
    # SQLite would read the missing end of a page as zeros.
    if size % saved.execute("PRAGMA page_size").fetchone()[0]:
        raise _UnusableError("it is damaged (cut short)")
    backup.check_integrity(saved)
    versions = "SELECT version_num FROM alembic_version, installation"
    if not (backup.is_ours(saved) and (version := saved.execute(versions).fetchone())):
        raise _UnusableError("it holds no Hearts Hollow data")
    if version[0] not in known_revisions():
        raise _UnusableError("it is from a newer Hearts Hollow, so upgrade this copy first")


def _install(saved: sqlite3.Connection, database: Path) -> tuple[backup.Contents, Path | None]:
    target = database.resolve()
    kept, has_old = _unused_name(target), target.exists()
    if has_old and not target.is_file():
        raise _UnusableError(f"{target} is a folder or a device")
    with ExitStack() as undo:
        with replacing(target) as draft:
            _keep_owner(target if has_old else target.parent, draft, lock_file(database))
            contents = backup.copy(saved, draft)
            _try_upgrade(draft)
            # Left in place, the old journals would be replayed over the backup. They may hold the old
            # database's latest moves, so they go with it. Nothing reads it, so it may be damaged.
            for old, new in zip([*journals(target), target], [*journals(kept), kept], strict=True):
                if old.exists():
                    old.rename(new)
                    undo.callback(new.rename, old)
                    make_private(new)
        undo.pop_all()
    return contents, kept if has_old else None


def _try_upgrade(draft: Path) -> None:
    """Migrate as the server will, and roll back, so that the backup's own release can still open it."""
    engine = create_engine(URL.create("sqlite", database=str(draft)), poolclass=NullPool)
    try:
        with engine.connect() as tx:
            tx.exec_driver_sql("BEGIN IMMEDIATE")
            upgrade(tx)
            for table in schema.metadata.tables.values():
                tx.execute(select(table).limit(0))
            tx.rollback()
    except DBAPIError as error:
        raise _UnusableError(f"the server couldn't open it ({error.orig})") from None


def _unused_name(database: Path) -> Path:
    names = (database.with_stem(f"{database.stem}-before-restore-{number}") for number in itertools.count(1))
    return next(name for name in names if not any(file.exists() for file in (name, *journals(name))))


def _keep_owner(model: Path, *files: Path) -> None:
    """The server's user couldn't open private files that belong to root."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = model.stat()
        for file in files:
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)
