"""Which page, if any, made a browser send a request. Other clients name no origin, and are trusted."""

from collections.abc import Mapping

RawHeaders = Mapping[bytes, bytes]


def is_foreign(headers: RawHeaders, public_url: str | None) -> bool:
    """Whether a write or a socket comes from another site. Browsers always name the origin of these."""
    if b"origin" in headers:
        return _is_elsewhere(headers[b"origin"], headers[b"host"], public_url)
    return headers.get(b"sec-fetch-site") in (b"cross-site", b"same-site")


def is_browser(headers: RawHeaders) -> bool:
    return headers.get(b"user-agent", b"").startswith(b"Mozilla/") or any(
        name in headers for name in (b"sec-fetch-site", b"origin", b"referer")
    )


def is_from_own_page(headers: RawHeaders, public_url: str | None) -> bool:
    if b"sec-fetch-site" in headers:
        return headers[b"sec-fetch-site"] == b"same-origin"
    # Over plain http, browsers send no Sec-Fetch headers. `Origin` alone is no sign, as some scripts set it.
    return b"referer" in headers and not _is_elsewhere(headers[b"referer"], headers[b"host"], public_url)


def is_from_other_site(headers: RawHeaders, public_url: str | None) -> bool:
    if b"sec-fetch-site" in headers:
        return headers[b"sec-fetch-site"] not in (b"same-origin", b"none")
    source = headers.get(b"origin") or headers.get(b"referer")
    return source is not None and _is_elsewhere(source, headers[b"host"], public_url)


def opens_page(method: str, headers: RawHeaders) -> bool:
    """Whether it follows a link in the top window: the one request from another site that has Lax cookies."""
    if b"sec-fetch-site" in headers:
        is_document = headers.get(b"sec-fetch-dest") == b"document"
    else:
        is_document = b"origin" not in headers and headers.get(b"accept", b"").startswith(b"text/html")
    # A page that is fetched ahead of a click is fetched without cookies.
    return method == "GET" and is_document and b"sec-purpose" not in headers


def _is_elsewhere(url: bytes, own_host: bytes, public_url: str | None) -> bool:
    # Some tunnels put the server's local address in the Host header.
    if public_url and (url + b"/").startswith(f"{public_url}/".encode()):
        return False
    scheme, _, rest = url.lower().partition(b"://")
    usual_port = b":443" if scheme == b"https" else b":80"
    return rest.partition(b"/")[0].removesuffix(usual_port) != own_host.lower().removesuffix(usual_port)
