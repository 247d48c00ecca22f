"""One running server: its settings and the parts that every request shares."""

import ipaddress
import secrets
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

from cachetools import LRUCache, TTLCache

from hearts.features.identity import Identity
from hearts.features.limits import Limiter, Limits
from hearts.live.services import Services

DEVICE_PATH = "/device/"

_REMEMBERED_SECONDS = 5 * 60
_PUBLIC_STATES = 256


@dataclass(frozen=True)
class Site:
    services: Services
    limits: Limits = field(default_factory=Limits)
    host_names: frozenset[str] = frozenset()
    """Served besides localhost and IP addresses."""
    lan_url: str | None = None
    """Where phones reach this machine, for links that are made on the machine itself."""
    public_url: str | None = None
    """Where everyone reaches the server, written as a browser writes an origin."""
    admin_key: str | None = field(default=None, repr=False)
    """What `hearts admin` must show to have this server act for it."""
    device_edition: Path | None = None
    """A build to offer at `DEVICE_PATH`."""
    on_device: bool = False
    """Whether this is the device edition, which has nothing that needs other people."""
    instance: str = field(default_factory=lambda: secrets.token_hex(8))

    @cached_property
    def limiter(self) -> Limiter:
        return Limiter(self.limits)

    @cached_property
    def seated(self) -> TTLCache[str, Identity]:
        """A cache of the owners of tokens that were lately used at a table."""
        return TTLCache(self.limits.sockets, _REMEMBERED_SECONDS)

    @cached_property
    def public_states(self) -> LRUCache[Hashable, bytes]:
        """A cache of the states lately made for spectators."""
        return LRUCache(_PUBLIC_STATES)

    @property
    def cookie_name(self) -> str:
        # Cookies ignore ports, so two installations on one machine need different names.
        return f"hearts_{self.services.installation.id}"

    def serves(self, host_name: str) -> bool:
        """Whether to answer to this name. Refusing others prevents DNS rebinding."""
        is_named = host_name in self.host_names or host_name == _host_name(self.public_url or "")
        return is_named or is_local(host_name) or _as_address(host_name) is not None

    def url_for_links(self, own_url: str, host_name: str) -> str:
        """What someone who came by `own_url` should give to their friends."""
        return self.public_url or (self.lan_url if self.lan_url and is_local(host_name) else own_url)


def others_can_reach(url: str) -> bool:
    """Whether a link to this address, such as `Caller.site_url`, could work on another device."""
    return not is_local(_host_name(url))


def is_local(host_name: str) -> bool:
    """Whether the name means "this machine" to whoever uses it."""
    if host_name == "localhost" or host_name.endswith(".localhost"):
        return True
    address = _as_address(host_name)
    return address is not None and (address.is_loopback or address.is_unspecified)


def _host_name(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").rstrip(".")
    except ValueError:
        return ""


def _as_address(host_name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host_name.strip("[]"))
    except ValueError:
        return None
