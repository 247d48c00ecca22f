"""The event loop for each system, and how many connections it can hold."""

import asyncio
from dataclasses import dataclass, replace

from hearts.features.limits import Limits
from hearts.web.protocol import Protocol

# On Windows, select() raises past 512 sockets, which stops the loop. The loop needs a few for itself.
_SELECT_CONNECTIONS = 500
# Chromium keeps up to six connections for a page's requests, besides its socket.
_CONNECTIONS_A_PAGE = 7


class _SelectProtocol(Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > _SELECT_CONNECTIONS:
            transport.abort()


@dataclass(frozen=True)
class EventLoop:
    name: str
    protocol: type[Protocol]
    limits: Limits


def choose(platform: str, limits: Limits) -> EventLoop:
    if platform != "win32":
        return EventLoop("auto", Protocol, limits)
    # Windows' usual loop closes the listening socket after one failed accept (python/cpython#93821).
    sockets = min(limits.sockets, _SELECT_CONNECTIONS // _CONNECTIONS_A_PAGE)
    return EventLoop("asyncio:SelectorEventLoop", _SelectProtocol, replace(limits, sockets=sockets))
