"""The app for one player and no network. The service worker hands it each request, and stores its file."""

import asyncio
import hmac
import random
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from starlette.types import Message

from hearts.device.workers import LoopWorkers
from hearts.features.limits import Limiter, Limits
from hearts.features.site import Site
from hearts.live.clock import Clock
from hearts.live.services import Services
from hearts.store.opening import made_ready
from hearts.store.sqlite import SQLite
from hearts.web.guard import Guard
from hearts.web.languages import Negotiate
from hearts.web.routing import routed_app

APP = routed_app(openapi_url=None, redirect_slashes=False)

_HEADERS_READ = ("accept-language", "content-type")
_LINKS = ("href", "src", "action", "data-root")


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class _OneFile(SQLite):
    journal_mode = "DELETE"
    """Between transactions, the file is then the whole database."""

    def _take_ownership(self) -> ExitStack:
        """The file is in this worker's memory."""
        return ExitStack()


class _NoLimits(Limiter):
    """Rate limits keep one visitor from crowding out others. They also need a thread."""

    def __init__(self) -> None:
        self.limits = Limits()

    def _spend(self, per_minute: int, what: str, who: str) -> None:
        pass


class _OwnSite(Site):
    limiter = _NoLimits()


class Device:
    def __init__(self, file: str, url: str, changed: Callable[[str, int], None]) -> None:
        """`url` is the edition's folder. `changed` hears each game's id and version, in place of a socket."""
        # Every start from one snapshot would otherwise draw the same numbers.
        random.seed()
        services = Services(*made_ready(_OneFile(Path(file))), Clock(), workers=LoopWorkers())
        services.games.on_change.append(lambda game: changed(game.id, game.version))
        self._site = APP.state.site = _OwnSite(services, public_url=url.rstrip("/"), on_device=True)
        self._root = urlsplit(url).path.rstrip("/")
        self._app = Negotiate(Guard(APP, self._site))
        # A service worker can't set a cookie, and the one profile needs no secret.
        token = hmac.digest(services.installation.secret.encode(), b"device", "sha256").hex()
        self._own_headers = [("host", "localhost"), ("cookie", f"{self._site.cookie_name}={token}")]

    async def answer(
        self, method: str, address: str, headers: Iterable[tuple[str, str]], body: bytes
    ) -> Answer:
        """`address` is the path and query that the request would have on a server."""
        path, _, query = address.partition("?")
        wanted = [(name, value) for name, value in headers if name in _HEADERS_READ] + self._own_headers
        scope = {
            "type": "http",
            "scheme": "https",
            "method": method,
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode("latin-1")) for name, value in wanted],
        }
        received: asyncio.Queue[Message] = asyncio.Queue()
        received.put_nowait({"type": "http.request", "body": body})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            await self._app(scope, received.get, send)
        except Exception as error:
            # Starlette has answered for the fault, and raises it again for the log.
            asyncio.get_running_loop().call_exception_handler({"message": address, "exception": error})
        return self._under_root(sent[0], b"".join(each["body"] for each in sent[1:]))

    def close(self) -> None:
        self._site.services.close()

    def _under_root(self, start: Message, body: bytes) -> Answer:
        headers = {name.decode(): value.decode("latin-1") for name, value in start["headers"]}
        if "location" in headers:
            headers["location"] = self._root + headers["location"]
        if headers.get("content-type", "").startswith("text/html"):
            body = under(self._root, body.decode()).encode()
        headers.pop("content-length", None)
        return Answer(start["status"], list(headers.items()), body)


def under(root: str, page: str) -> str:
    """A page whose links lead into this folder. In a player's text, quotation marks are escaped."""
    for name in _LINKS:
        page = page.replace(f' {name}="/', f' {name}="{root}/')
    return page
