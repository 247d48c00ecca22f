"""What SQLite and PostgreSQL have in common: transactions, the threads that run them, and notices."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, asynccontextmanager
from contextvars import copy_context
from typing import Any, TypeVar

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import OperationalError

from hearts.store.errors import UnavailableError
from hearts.store.notices import Listener, Notice

T = TypeVar("T")
Work = Callable[[Connection], T]
Transaction = AbstractContextManager[Connection]

TIMEOUT_SECONDS = 7
READERS = 4

is_key = re.compile("[0-9a-f]{1,64}").fullmatch
"""Whether text from outside could be an id or a token. PostgreSQL can't even compare some text."""


class Database(ABC):
    place: str
    """Where the database is, with no password, for messages."""
    is_shared: bool
    """Whether other servers may be changing it too."""

    def __init__(self, writers: int) -> None:
        self.write_failed = False
        """Whether any write has failed since this was last set to False."""
        self._reading_threads = ThreadPoolExecutor(READERS, "read")
        self._writing_threads = ThreadPoolExecutor(writers, "write")
        self._committing_thread = ThreadPoolExecutor(1, "commit")

    @abstractmethod
    def reading(self) -> Transaction:
        """A transaction that sees one moment's data. Like `writing` and `migrating`, it blocks."""

    @abstractmethod
    def writing(self) -> Transaction:
        """A transaction that is on disk when the block ends, or undone if the block raises."""

    @abstractmethod
    def migrating(self) -> Transaction:
        """A transaction for changing the schema, which only one server is in at a time."""

    @abstractmethod
    def announce(self, tx: Connection, notices: Sequence[Notice]) -> None:
        """Tell the other servers, if and when this writing transaction commits."""

    @abstractmethod
    def listen(self, listener: Listener) -> None:
        """`listener` hears the other servers' notices, on any thread, and must return quickly."""

    def close(self) -> None:
        for threads in (self._reading_threads, self._writing_threads, self._committing_thread):
            threads.shutdown(wait=not self.is_shared, cancel_futures=True)

    async def read(self, work: Work[T]) -> T:
        async with timeout():
            return await _run(self._reading_threads, self.reading, work)

    async def write(self, work: Work[T]) -> T:
        async with timeout():
            return await self._write_on(self._writing_threads, work)

    async def write_first(self, work: Work[T]) -> T:
        """For moves, which have a thread of their own so as not to queue behind other writes."""
        return await self._write_on(self._committing_thread, work)

    async def _write_on(self, threads: Executor, work: Work[T]) -> T:
        try:
            return await _run(threads, self.writing, work)
        except OperationalError:
            self.write_failed = True
            raise


@asynccontextmanager
async def timeout() -> AsyncIterator[None]:
    """Bounds a wait for the database, however long the queue for it is."""
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            yield
    except TimeoutError:
        raise UnavailableError from None


def _run(threads: Executor, transaction: Callable[[], Transaction], work: Work[T]) -> asyncio.Future[T]:
    def run() -> T:
        with transaction() as tx:
            return work(tx)

    # The context holds the reader's language.
    return asyncio.get_running_loop().run_in_executor(threads, copy_context().run, run)


def insert_if_new(tx: Connection, table: Table, **values: Any) -> bool:
    """Insert a row unless one of its unique keys is taken, and say whether it went in."""
    insert = sqlite.insert(table) if tx.dialect.name == "sqlite" else postgresql.insert(table)
    statement = insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    return tx.execute(statement, values).rowcount == 1
