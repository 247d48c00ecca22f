"""What every request passes through first: host, origin and size checks, the cookie and safety headers."""

import asyncio
import re

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hearts.games import identity
from hearts.rules.errors import quoted
from hearts.web.problems import problem
from hearts.web.site import Site

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_SCRIPT_POLICY = (b"content-security-policy", _POLICY.encode())
_SAFETY_HEADERS = [
    _SCRIPT_POLICY,
    _NO_SNIFFING,
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_HOST = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9._-]+?)\.?(:[0-9]{1,5})?")
_READS = ("GET", "HEAD", "OPTIONS")
_BODY_SECONDS = 30
# The longest that browsers allow.
_COOKIE_SECONDS = 400 * 24 * 60 * 60


class Guard:
    """Leaves the device's token in `state.token`. A route that changes it has the cookie set to match."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        sent = connection.cookies.get(self._site.cookie_name, "")
        connection.state.token = sent if identity.is_token(sent) else identity.new_token()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *self._headers(connection, sent)]
            await send(message)

        refusal = self._check_host(connection) or _check_origin(connection)
        if refusal is None and scope.get("method", "GET") not in _READS:
            body = await self._read_body(connection, receive)
            if isinstance(body, Response):
                refusal = body
            else:
                receive = _replay(body, receive)
        return await (refusal or self._app)(scope, receive, send_with_headers)

    def _check_host(self, connection: HTTPConnection) -> Response | None:
        typed = connection.headers.get("host", "")
        host = _HOST.fullmatch(typed.lower())
        if host and self._site.serves(host[1]):
            connection.state.host_name = host[1]
            return None
        sentence = f"This server doesn't answer to {quoted(typed, 80)}. Add the name with --allow-host."
        return problem(400, "unknown_host", sentence)

    async def _read_body(self, connection: HTTPConnection, receive: Receive) -> bytes | Response:
        most, body = self._site.limits.body_bytes, b""
        declared = int(connection.headers.get("content-length", 0))
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                while max(declared, len(body)) <= most:
                    message = await receive()
                    if message["type"] != "http.request":
                        return problem(400, "incomplete_body", "The request stopped partway.")
                    body += bytes(message.get("body", b""))
                    if not message.get("more_body") and len(body) <= most:
                        return body
        except TimeoutError:
            return problem(408, "body_too_slow", f"The request took over {_BODY_SECONDS} seconds to arrive.")
        return problem(
            413, "body_too_large", f"That is too large: the most that can be sent is {most:,} bytes."
        )

    def _headers(self, connection: HTTPConnection, sent: str) -> list[tuple[bytes, bytes]]:
        path, token = connection.scope["path"], connection.state.token
        if path.startswith("/static/"):
            # Headers add up over many small files, and of these only a drawing can be opened as a page.
            return [_NO_SNIFFING, _SCRIPT_POLICY] if path.endswith(".svg") else [_NO_SNIFFING]
        if path == "/healthz":
            return _SAFETY_HEADERS
        headers = [*_SAFETY_HEADERS, (b"cache-control", b"no-store")]
        # Only pages renew the cookie, so that a late API answer can't undo a transfer.
        if token != sent or not path.startswith("/api/"):
            secure = "; Secure" if connection.scope["scheme"] == "https" else ""
            terms = f"Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
            headers.append((b"set-cookie", f"{self._site.cookie_name}={token}; {terms}".encode()))
        return headers


def _check_origin(connection: HTTPConnection) -> Response | None:
    """Browsers say where a write or a socket comes from. Scripts don't, and are served."""
    headers = connection.headers
    if connection.scope.get("method") in _READS:
        return None
    if "origin" in headers:
        scheme, _, host = headers["origin"].lower().partition("://")
        usual_port = ":443" if scheme == "https" else ":80"
        foreign = host.removesuffix(usual_port) != headers["host"].lower().removesuffix(usual_port)
    else:
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    return problem(403, "cross_site", "Requests from another site's pages are refused.") if foreign else None


def _replay(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def replayed() -> Message:
        return unread.pop() if unread else await receive()

    return replayed
