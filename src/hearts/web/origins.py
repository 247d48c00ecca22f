"""Whether another site made a browser send a request. Scripts say nothing of that, and are trusted."""

from collections.abc import Mapping

RawHeaders = Mapping[bytes, bytes]


def is_foreign(headers: RawHeaders, public_url: str | None) -> bool:
    """For a write or a socket, of which browsers always say where it comes from."""
    if b"origin" in headers:
        return _is_elsewhere(headers[b"origin"], headers[b"host"], public_url)
    return headers.get(b"sec-fetch-site") in (b"cross-site", b"same-site")


def may_hide_cookie(method: str, headers: RawHeaders, public_url: str | None) -> bool:
    """Whether the browser may have a cookie that it didn't send, and which a new one would replace.

    Of the requests that another site starts, only following a link in the top window carries a Lax cookie.
    """
    if b"sec-fetch-site" in headers:
        started_elsewhere = headers[b"sec-fetch-site"] not in (b"same-origin", b"none")
        opens_page = headers.get(b"sec-fetch-dest") == b"document"
    else:
        # Over plain http, browsers send no Sec-Fetch headers.
        source = headers.get(b"origin") or headers.get(b"referer")
        started_elsewhere = source is not None and _is_elsewhere(source, headers[b"host"], public_url)
        opens_page = b"origin" not in headers and headers.get(b"accept", b"").startswith(b"text/html")
    # A page that is fetched ahead of a click is fetched without cookies.
    return started_elsewhere and not (method == "GET" and opens_page and b"sec-purpose" not in headers)


def _is_elsewhere(url: bytes, own_host: bytes, public_url: str | None) -> bool:
    # Some tunnels put the server's local address in the Host header.
    if public_url and (url + b"/").startswith(f"{public_url}/".encode()):
        return False
    scheme, _, rest = url.lower().partition(b"://")
    usual_port = b":443" if scheme == b"https" else b":80"
    return rest.partition(b"/")[0].removesuffix(usual_port) != own_host.lower().removesuffix(usual_port)
