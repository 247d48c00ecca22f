"""What every request passes through first: host, origin and size checks, the cookie and safety headers."""

import re
from functools import lru_cache

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hearts.features import identity
from hearts.features.exports.file_reader import MOST_BYTES
from hearts.features.exports.routes import IMPORT_PATH
from hearts.features.site import DEVICE_PATH, Site
from hearts.i18n import msg
from hearts.rules.errors import quoted
from hearts.web import origins
from hearts.web.body import WholeBody
from hearts.web.cookie import DeviceCookie
from hearts.web.problems import problem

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
_UPLOAD_SECONDS = 300
_UPLOADS_HELD = 3
_NO_COOKIE = msg(
    "Your browser didn't send the cookie that opens your profile. Allow cookies, and reload the page."
)


class Guard:
    """Leaves the device's token in `state.token`. A route that changes it has the cookie set to match."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._app_with_body = WholeBody(app, site.limits.body_bytes)
        self._app_with_export = WholeBody(app, MOST_BYTES, _UPLOAD_SECONDS, _UPLOADS_HELD * MOST_BYTES)
        self._site = site
        self._served_name = lru_cache(maxsize=32)(self._find_served_name)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        # Reversed, so that the first of a repeated header counts, as it does in Starlette.
        headers = dict(reversed(scope["headers"]))
        cookie = DeviceCookie(scope, headers, self._site)
        state, method = scope.setdefault("state", {}), scope.get("method")
        state["token"] = cookie.token or identity.new_token()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                new_cookie = cookie.to_set(state["token"]) if message["status"] < 400 else []
                message["headers"] = [*message["headers"], *_headers_for(scope["path"]), *new_cookie]
            await send(message)

        state["host_name"] = self._served_name(host := headers.get(b"host", b""))
        app: ASGIApp = self._app
        if state["host_name"] is None:
            app = _unknown_host(host)
        elif method not in _READS and origins.is_foreign(headers, self._site.public_url):
            app = problem(403, "cross_site", msg("Requests from another site's pages are refused."))
        elif cookie.is_missing:
            app = problem(403, "no_cookie", _NO_COOKIE)
        elif method and method not in _READS:
            app = self._app_with_export if scope["path"] == IMPORT_PATH else self._app_with_body
        if scope["type"] == "websocket":
            return await app(scope, receive, send)
        # Routes see a HEAD as a GET. Uvicorn's own scope still says HEAD, so it leaves the body out.
        return await app(
            {**scope, "method": "GET"} if method == "HEAD" else scope, receive, send_with_headers
        )

    def _find_served_name(self, host: bytes) -> str | None:
        found = _HOST.fullmatch(host.decode("latin-1").lower())
        return found[1] if found and self._site.serves(found[1]) else None


def _unknown_host(host: bytes) -> Response:
    typed = quoted(host.decode("latin-1"), 80)
    sentence = msg("This server doesn't answer to {host}. Add the name with --allow-host.", host=typed)
    return problem(400, "unknown_host", sentence)


def _headers_for(path: str) -> list[tuple[bytes, bytes]]:
    # The device edition's worker compiles WebAssembly, and gives its own pages the policy.
    if path.startswith(("/static/", DEVICE_PATH)):
        # Headers add up over many small files, and only an SVG could run a script if opened directly.
        return [_NO_SNIFFING, _SCRIPT_POLICY] if path.endswith(".svg") else [_NO_SNIFFING]
    return _SAFETY_HEADERS if path == "/healthz" else [*_SAFETY_HEADERS, (b"cache-control", b"no-store")]
