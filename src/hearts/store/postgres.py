"""PostgreSQL, through which any number of servers share the same games."""

import json
import logging
import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, text

from hearts.store.database import READERS, Database, Transaction
from hearts.store.notices import Listener, Notice

log = logging.getLogger(__name__)

_CHANNEL = "hearts"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :payload)")
# A payload can be 8,000 bytes.
_NOTICES_A_PAYLOAD = 100
_MIGRATION_LOCK = int.from_bytes(b"hearts")
_WRITERS = 4
_POLL_SECONDS = 0.25
_QUERY_SECONDS = 5
# Without these, a database machine that vanishes would be waited on for hours.
_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


class _ConnectionWithTimeout(psycopg.Connection[Any]):
    """Times out in the client, as a frozen server answers keepalives and enforces no `statement_timeout`."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or _QUERY_SECONDS)
        except psycopg.OperationalError:
            if self.info.transaction_status is psycopg.pq.TransactionStatus.ACTIVE:
                self.close()
            raise


class PostgreSQL(Database):
    is_shared = True

    def __init__(self, url: URL) -> None:
        super().__init__(_WRITERS)
        self.place = url.set(query={}).render_as_string(hide_password=True)
        self._url = url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query})
        # Each thread has a connection. One more writer is for moves, and one of each kind for slow work.
        self._writers = self._engine("READ COMMITTED", _WRITERS + 2)
        self._readers = self._engine("REPEATABLE READ", READERS + 1)
        self._origin = secrets.token_hex(4)
        self._closed = threading.Event()

    def reading(self) -> Transaction:
        return self._readers.begin()

    def writing(self) -> Transaction:
        return self._writers.begin()

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with create_engine(self._url, poolclass=NullPool).begin() as tx:
            tx.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            yield tx

    def announce(self, tx: Connection, notices: Sequence[Notice]) -> None:
        for start in range(0, len(notices), _NOTICES_A_PAYLOAD):
            payload = json.dumps([self._origin, notices[start : start + _NOTICES_A_PAYLOAD]])
            tx.execute(_NOTIFY, {"payload": payload})

    def listen(self, listener: Listener) -> None:
        threading.Thread(target=self._relay_notices, args=(listener,), name="notices", daemon=True).start()

    def close(self) -> None:
        super().close()
        self._closed.set()
        self._drop_connections()

    def _engine(self, isolation: str, connections: int) -> Engine:
        engine = create_engine(
            self._url,
            isolation_level=isolation,
            pool_size=connections,
            max_overflow=0,
            pool_timeout=_QUERY_SECONDS,
        )

        @event.listens_for(engine, "do_connect")
        def connect(_dialect: object, _record: object, _arguments: object, options: dict[str, Any]) -> object:
            connection = _ConnectionWithTimeout.connect(**options)
            # Otherwise a server that froze in mid-transaction would keep its locks from the others.
            connection.execute(f"SET idle_in_transaction_session_timeout = '{_QUERY_SECONDS}s'")
            connection.commit()
            return connection

        return engine

    def _drop_connections(self) -> None:
        self._writers.dispose()
        self._readers.dispose()

    def _relay_notices(self, listener: Listener) -> None:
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
                    listener(Notice(None))
                    while not self._closed.is_set():
                        for notification in connection.notifies(timeout=_POLL_SECONDS):
                            origin, notices = json.loads(notification.payload)
                            for notice in notices if origin != self._origin else ():
                                listener(Notice(*notice))
            except psycopg.Error:
                if not lost and not self._closed.is_set():
                    log.warning("Lost the database %s. Trying again.", self.place)
                    # The pooled connections died with this one, and would each fail a request.
                    self._drop_connections()
                lost = True
                self._closed.wait(_POLL_SECONDS)
