"""Uvicorn's fast HTTP parser, with what it lacks: limits on headers, and a way to decline an upgrade.

This leans on uvicorn's internals, so run its tests before raising the upper bound in pyproject.toml.
"""

import asyncio

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADER_BYTES = 65_536
_HEADER_SECONDS = 30


class Protocol(HttpToolsProtocol):
    _bytes_without_progress = 0
    _header_deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._bytes_without_progress += len(data)
        try:
            while data:
                data = self._parse(data)
        except httptools.HttpParserError:
            self.send_400_response("That isn't a valid HTTP request.")
            return
        if self._bytes_without_progress > HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(f"A request's headers can be at most {HEADER_BYTES:,} bytes.")
        elif (self.cycle is None or self.cycle.response_complete) and self.transport.get_protocol() is self:
            # These bytes have stopped the keep-alive timer, without making a request that would restart it.
            self._start_deadline()

    def on_headers_complete(self) -> None:
        self._bytes_without_progress = 0
        self._cancel_deadline()
        if not self._declines_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._bytes_without_progress = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._declines_upgrade():
            super().on_message_complete()

    def _parse(self, data: bytes) -> bytes:
        """Gives back whatever is still to be parsed."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as stop:
            if self._declines_upgrade():
                return self._start_again_without_upgrade() + data[stop.args[0] :]
            if self._should_upgrade():
                self.handle_websocket_upgrade()
        return b""

    def _declines_upgrade(self) -> bool:
        # The parser calls a CONNECT an upgrade too, with no header that could be taken out.
        parser = self.parser
        return parser.should_upgrade() and not self._should_upgrade() and parser.get_method() != b"CONNECT"

    def _start_again_without_upgrade(self) -> bytes:
        """The parser skips the body of a request that offers an upgrade, such as to h2c."""
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        # After `Connection: close`, the old parser would ignore the request.
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
        return b"\r\n".join([*lines, b"", b""])

    def _start_deadline(self) -> None:
        if self._header_deadline is None:
            self._header_deadline = self.loop.call_later(_HEADER_SECONDS, self.transport.close)

    def _cancel_deadline(self) -> None:
        if self._header_deadline is not None:
            self._header_deadline.cancel()
            self._header_deadline = None
