"""The event loop for each system, and how many connections it can hold."""

from dataclasses import dataclass, replace

from hearts.features.limits import Limits
from hearts.web.protocol import SELECT_CONNECTIONS, Protocol, SelectProtocol

# Chromium keeps up to six connections for a page's requests, besides its socket.
_CONNECTIONS_A_PAGE = 7


@dataclass(frozen=True)
class EventLoop:
    name: str
    protocol: type[Protocol]
    limits: Limits


def choose(platform: str, limits: Limits) -> EventLoop:
    if platform != "win32":
        return EventLoop("auto", Protocol, limits)
    # Windows' usual loop closes the listening socket after one failed accept (python/cpython#93821).
    sockets = min(limits.sockets, SELECT_CONNECTIONS // _CONNECTIONS_A_PAGE)
    return EventLoop("asyncio:SelectorEventLoop", SelectProtocol, replace(limits, sockets=sockets))
