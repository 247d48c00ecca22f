"""PostgreSQL, through which any number of servers share the same games."""

import logging
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import psycopg
from sqlalchemy import URL, Connection, Engine, create_engine, text

from hearts.store.database import Database
from hearts.store.notices import Listener, Notice

log = logging.getLogger(__name__)

_CHANNEL = "hearts"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :payload)")
_MIGRATION_LOCK = int.from_bytes(b"hearts")
_CONNECTIONS = 8
_POLL_SECONDS = 0.25
# Without these, a database machine that vanishes would be waited on for hours.
_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
}


class PostgreSQL(Database):
    useful_threads = 2

    def __init__(self, url: URL) -> None:
        super().__init__()
        self.place = url.set(query={}).render_as_string(hide_password=True)
        self._url = url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query})
        self._writers = self._engine("READ COMMITTED")
        self._readers = self._engine("REPEATABLE READ")
        self._closed = threading.Event()
        self._relay = threading.Thread(target=self._relay_notices, name="notices", daemon=True)

    def reading(self) -> AbstractContextManager[Connection]:
        return self._readers.begin()

    def writing(self) -> AbstractContextManager[Connection]:
        return self._writers.begin()

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self.writing() as tx:
            tx.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            yield tx

    def announce(self, tx: Connection, notice: Notice) -> None:
        tx.execute(_NOTIFY, {"payload": notice.encode()})

    def listen(self, listener: Listener) -> None:
        super().listen(listener)
        if not self._relay.is_alive():
            self._relay.start()

    def close(self) -> None:
        self._closed.set()
        self._drop_connections()

    def _engine(self, isolation: str) -> Engine:
        return create_engine(self._url, isolation_level=isolation, pool_size=_CONNECTIONS, max_overflow=0)

    def _drop_connections(self) -> None:
        self._writers.dispose()
        self._readers.dispose()

    def _relay_notices(self) -> None:
        _, options = self._writers.dialect.create_connect_args(self._url)
        lost = False
        while not self._closed.is_set():
            try:
                with psycopg.connect(**options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    if lost:
                        log.warning("The database is back.")
                    lost = False
                    # Notices are never replayed, so whatever was sent before this LISTEN is gone.
                    self._deliver(Notice(None))
                    while not self._closed.is_set():
                        for notification in connection.notifies(timeout=_POLL_SECONDS):
                            self._deliver(Notice.decode(notification.payload))
            except psycopg.Error:
                if not lost and not self._closed.is_set():
                    log.warning("Lost the database %s. Trying again.", self.place)
                    # The pooled connections died with this one, and would each fail a request.
                    self._drop_connections()
                lost = True
                self._closed.wait(_POLL_SECONDS)
