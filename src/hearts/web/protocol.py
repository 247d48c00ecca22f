"""Uvicorn's h11 protocol, with two limits that uvicorn has no setting for.

Without a deadline for headers, a client that sends nothing, or a byte now and then, holds its connection for
ever. Without a cap on connections, Windows' event loop stops. No other module uses uvicorn's classes.
"""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

HEADER_BYTES = 65_536
_HEADER_SECONDS = 30
# On Windows, select() raises past 512 sockets, which stops the loop. The loop needs a few for itself.
SELECT_CONNECTIONS = 500


class Protocol(H11Protocol):
    _header_deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # Any bytes stop uvicorn's keep-alive timer, even if they complete no request.
        if self.conn.our_state in (h11.IDLE, h11.DONE):
            self._start_deadline()
        else:
            self._cancel_deadline()

    def send_400_response(self, msg: str) -> None:
        if len(self.conn.trailing_data[0]) > HEADER_BYTES:
            msg = f"A request's headers can be at most {HEADER_BYTES:,} bytes."
        # A malformed body can arrive after its request has been answered.
        if self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            super().send_400_response(msg)
        self.transport.close()

    def _start_deadline(self) -> None:
        if self._header_deadline is None:
            self._header_deadline = asyncio.get_running_loop().call_later(
                _HEADER_SECONDS, self.transport.close
            )

    def _cancel_deadline(self) -> None:
        if self._header_deadline is not None:
            self._header_deadline.cancel()
            self._header_deadline = None


class SelectProtocol(Protocol):
    """Closes any connection past the number that select() can watch."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > SELECT_CONNECTIONS:
            transport.abort()
