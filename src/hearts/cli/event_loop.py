"""The event loop for each system, and how many connections it can hold."""

import asyncio
from dataclasses import dataclass, replace

from hearts.features.limits import Limits
from hearts.web.protocol import Protocol

# On Windows, select() raises past 512 sockets, which stops the loop. The loop needs a few for itself.
_SELECT_CONNECTIONS = 500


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
    # A page with a socket also needs a connection for its requests.
    sockets = min(limits.sockets, _SELECT_CONNECTIONS // 2)
    return EventLoop("asyncio:SelectorEventLoop", _SelectProtocol, replace(limits, sockets=sockets))
