"""The cookie that holds a device's token. It is a profile's only key, so a new token mustn't replace it.

A browser can withhold a cookie that it has, as Safari does at times (WebKit bugs 255524 and 272325). So a
browser that sends none is given its token under a second, provisional name. If that comes back alone, the
browser is sending cookies and has no key, and the token becomes its key.
"""

from starlette.requests import cookie_parser
from starlette.types import Scope

from hearts.features import identity
from hearts.features.site import DEVICE_PATH, Site
from hearts.web import origins

# The longest that browsers allow.
_SECONDS = 400 * 24 * 60 * 60


class DeviceCookie:
    """What one request sent, and what its answer should set."""

    def __init__(self, scope: Scope, headers: origins.RawHeaders, site: Site) -> None:
        self._scope, self._headers, self._site = scope, headers, site
        self._provisional_name = f"{site.cookie_name}_new"
        self._text = b";".join([value for name, value in scope["headers"] if name == b"cookie"])
        jar = cookie_parser(self._text.decode("latin-1"))
        self._key = jar.get(site.cookie_name, "")
        sent = filter(identity.is_token, (self._key, jar.get(self._provisional_name, "")))
        self.token = next(sent, None)

    @property
    def is_missing(self) -> bool:
        """Whether one of our pages, which came with a cookie, now calls the API without it."""
        path = self._scope["path"]
        # A shared hand can be read by someone who blocks cookies.
        is_public = self._scope.get("method") == "GET" and path.startswith("/api/hands/")
        return (
            self.token is None
            and path.startswith("/api/")
            and not is_public
            and origins.is_from_own_page(self._headers, self._site.public_url)
        )

    def to_set(self, token: str) -> list[tuple[bytes, bytes]]:
        """The headers, if any, for an answer that isn't a refusal and leaves the device with this token."""
        path, headers = self._scope["path"], self._headers
        name, public_url = self._site.cookie_name, self._site.public_url
        # Only pages renew the cookie, so that a late API answer can't undo a transfer.
        is_page = path != "/healthz" and not path.startswith(("/api/", "/static/", DEVICE_PATH))
        if not (is_page or (path.startswith("/api/") and token != self._key)):
            return []
        # A neighbouring domain can add a cookie of our name, which mustn't be copied over ours.
        if self._text.count(f"{name}=".encode()) > 1:
            return []
        if not origins.opens_page(self._scope["method"], headers) and (
            origins.is_from_other_site(headers, public_url)
            or (self.token is None and origins.is_from_own_page(headers, public_url))
        ):
            return []
        if self.token is None and origins.is_browser(headers):
            name = self._provisional_name
        terms = f"Max-Age={_SECONDS}; Path=/; HttpOnly; SameSite=Lax{'; Secure' if self._is_https else ''}"
        return [(b"set-cookie", f"{name}={token}; {terms}".encode())]

    @property
    def _is_https(self) -> bool:
        # The header is believed from anyone, since a false one affects only its sender's cookie.
        is_tunnelled = (
            self._site.public_url is not None and self._headers.get(b"x-forwarded-proto") == b"https"
        )
        return is_tunnelled or self._scope["scheme"] == "https"
