"""What SQLite and PostgreSQL have in common: transactions and notices."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import Any

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite

from hearts.store.notices import Listener, Notice


class Database(ABC):
    place: str
    """Where the database is, with no password, for messages."""
    useful_threads: int
    """How many moves are worth working on at once. Any more only fight over the GIL."""

    def __init__(self) -> None:
        self._listeners: list[Listener] = []

    @abstractmethod
    def reading(self) -> AbstractContextManager[Connection]:
        """A transaction that sees one moment's data."""

    @abstractmethod
    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction that is on disk when the block ends, or undone if the block raises."""

    @abstractmethod
    def migrating(self) -> AbstractContextManager[Connection]:
        """A transaction for changing the schema, which only one server is in at a time."""

    @abstractmethod
    def announce(self, tx: Connection, notice: Notice) -> None:
        """Tell every server's listeners, if and when this writing transaction commits."""

    @abstractmethod
    def close(self) -> None: ...

    def listen(self, listener: Listener) -> None:
        """`listener` is called from any thread, and must return quickly."""
        self._listeners.append(listener)

    def _deliver(self, notice: Notice) -> None:
        for listener in self._listeners:
            listener(notice)


def insert_if_new(tx: Connection, table: Table, **values: Any) -> bool:
    """Insert a row unless one of its unique keys is taken, and say whether it went in."""
    insert = sqlite.insert(table) if tx.dialect.name == "sqlite" else postgresql.insert(table)
    statement = insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    return tx.execute(statement, values).rowcount == 1
