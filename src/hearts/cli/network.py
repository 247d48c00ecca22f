"""Listening, and the addresses at which the server can then be reached."""

import errno
import ipaddress
import os
import re
import socket

import ifaddr
from pydantic import HttpUrl, ValidationError

from hearts.rules import HeartsError, InvalidInputError
from hearts.rules.errors import quoted

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Home routers mostly hand out the first of these. Containers and VPNs mostly use the others.
_LIKELY_HOME = ("192.168.", "10.", "172.")
_THIS_MACHINE = ["127.0.0.1", "::1", "::ffff:127.0.0.1"]
_HOST_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*|\[.+\]")


class ListenError(HeartsError):
    code = "cannot_listen"


def listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError):
        raise ListenError(f"{quoted(host, 80)} is not an address of this machine. Check --host.") from None
    listener = socket.socket(family, kind, protocol)
    try:
        # On Windows, SO_REUSEADDR would let two servers share a port.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise ListenError(f"Port {port} is already in use. Choose another with --port.") from None
        raise ListenError(f"Can't listen on {host}, port {port}: {error.strerror}.") from None
    return listener


def own_url(host: str, port: int) -> str:
    """The address for a browser on this machine."""
    return _url(_EVERYWHERE.get(host, host), port)


def lan_urls(host: str, port: int) -> list[str]:
    """The addresses for other devices, likeliest first."""
    if host not in _EVERYWHERE:
        return [_url(host, port)]
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in found if not ip.startswith(("127.", "169.254."))]
    usable.sort(key=lambda ip: [not ip.startswith(prefix) for prefix in _LIKELY_HOME])
    return [_url(ip, port) for ip in usable]


def host_names(given: list[str], lan: bool) -> frozenset[str]:
    """Names as a Host header has them, even if they were typed as whole addresses."""
    names = [name.rpartition("://")[2].partition("/")[0].partition(":")[0] for name in given]
    if lan:
        machine = socket.gethostname().partition(".")[0]
        names += [machine, f"{machine}.local"]
    return frozenset(name.lower().rstrip(".") for name in names)


def public_url(typed: str) -> str:
    """As a browser would write it in an Origin header."""

    def refusal(cause: str) -> InvalidInputError:
        return InvalidInputError(f"The public URL {cause}. It should look like https://hearts.example.org.")

    if not typed.strip().lower().startswith(("http://", "https://")):
        raise refusal(f"{quoted(typed, 80)} doesn't begin with https:// or http://")
    try:
        url = HttpUrl(typed)
    except ValidationError:
        raise refusal(f"{quoted(typed, 80)} has no valid host name or port") from None
    if url.username or url.password:
        raise refusal("can't hold a user name or a password")
    if url.path != "/" or url.query or url.fragment:
        raise refusal(f"{quoted(typed, 80)} goes on after its host name, but the game is served at the root")
    host = (url.host or "").removesuffix(".")
    if not _HOST_NAME.fullmatch(host) or not url.port:
        raise refusal(f"{quoted(typed, 80)} has no valid host name or port")
    is_usual_port = (url.scheme, url.port) in (("http", 80), ("https", 443))
    return f"{url.scheme}://{host}" if is_usual_port else f"{url.scheme}://{host}:{url.port}"


def trusted_proxies(addresses: list[str], public_url: str | None) -> list[str]:
    """Whose X-Forwarded headers to believe. Uvicorn takes the last address, which the proxy wrote."""
    # This server speaks only http, so an https address means that a tunnel or a proxy is in front of it.
    # An http one may be a forwarded port, through which a visitor's own headers would arrive.
    if not addresses and public_url and public_url.startswith("https://"):
        return _THIS_MACHINE
    for address in addresses:
        try:
            ipaddress.ip_network(address)
        except ValueError:
            raise InvalidInputError(
                f"A trusted proxy is an IP address or a network, not {quoted(address)}."
            ) from None
    return addresses


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
