"""SQLite, the default: one process owns the file, and writes through one connection."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import cast

import filelock
from sqlalchemy import URL, Connection, Engine, create_engine

from hearts.store import errors
from hearts.store.database import READERS, Database
from hearts.store.files import PRIVATE, make_private
from hearts.store.notices import Listener, Notice

# Checking reads the whole file, which would hold up a big site's start.
_CHECK_UP_TO_BYTES = 50_000_000


class SQLite(Database):
    is_shared = False
    journal_mode = "WAL"

    def __init__(self, path: Path) -> None:
        super().__init__(writers=1)
        self.place = str(path)
        self._path = path
        self._lock = self._take_ownership()
        # SQLite would let everyone read a new file. If this fails, opening it says why.
        with suppress(OSError):
            path.resolve().touch(PRIVATE, exist_ok=False)
        self._writer = self._engine(connections=1)
        self._writer_is_busy, self._closing = threading.Lock(), ExitStack()
        self._readers = self._engine(connections=2 * READERS)

    def _take_ownership(self) -> ExitStack:
        held = ExitStack()
        held.callback(acquire_lock(self._path).release)
        return held

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._readers.begin() as tx:
            tx.exec_driver_sql("BEGIN")
            yield tx

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._writer_is_busy, (tx := self._kept_writer).begin():
            yield tx

    @cached_property
    def _kept_writer(self) -> Connection:
        """Kept open, since taking a connection from the pool costs as much as a move's statements."""
        connection = self._closing.enter_context(self._writer.connect())
        # The driver then begins at the first write. Reads before that are safe, as there is no other writer.
        cast(sqlite3.Connection, connection.connection.driver_connection).isolation_level = "IMMEDIATE"
        return connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self._writer.begin() as tx:
            if self._path.stat().st_size <= _CHECK_UP_TO_BYTES:
                self._check(tx)
            # Rebuilding a table must not cascade to the rows that point at it.
            tx.exec_driver_sql("PRAGMA foreign_keys = OFF")
            tx.exec_driver_sql("BEGIN IMMEDIATE")
            yield tx
        with self._writer.connect() as connection:
            connection.exec_driver_sql("PRAGMA foreign_keys = ON")
            # Permissions change last, so that a file that was refused is left exactly as it was.
            for file in (self._path, lock_file(self._path), *journals(self._path.resolve())):
                make_private(file)
            # New journals take the database's permissions.
            connection.exec_driver_sql(f"PRAGMA journal_mode = {self.journal_mode}")

    def announce(self, tx: Connection, notices: Sequence[Notice]) -> None:
        """There is no other server to tell."""

    def listen(self, listener: Listener) -> None:
        """There is no other server to hear from."""

    def close(self) -> None:
        super().close()
        with self._writer_is_busy:
            self._closing.close()
        self._readers.dispose()
        self._writer.dispose()
        self._lock.close()

    def _check(self, tx: Connection) -> None:
        verdict = tx.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if verdict != "ok":
            raise errors.DamagedError(self.place, verdict.splitlines()[-1])

    def _engine(self, connections: int) -> Engine:
        url = URL.create("sqlite", database=self.place)
        return create_engine(url, creator=self._connect, pool_size=connections, max_overflow=0)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain fsync leaves the data in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        # Deleted rows are overwritten with zeros, which only some builds of SQLite do by default.
        connection.execute("PRAGMA secure_delete = ON")
        return connection


def journals(database: Path) -> list[Path]:
    """The files that SQLite may keep beside a database."""
    return [Path(f"{database}{ending}") for ending in ("-wal", "-shm", "-journal")]


def lock_file(database: Path) -> Path:
    return Path(f"{database}.lock")


def acquire_lock(path: Path) -> filelock.BaseFileLock:
    """Before SQLite 3.51.3, writers in several processes can corrupt a WAL database."""
    lock = filelock.FileLock(lock_file(path), mode=PRIVATE, thread_local=False)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise errors.DatabaseInUseError(
            f"Another Hearts Hollow server is using {path}. Stop it, or choose another folder with --data."
        ) from None
    except OSError as error:
        cause = "its folder's name is taken by a file" if path.parent.is_file() else error.strerror
        raise errors.unwritable(str(path), cause or str(error)) from None
    return lock
