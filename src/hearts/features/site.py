"""One running server: its settings and the parts that every request shares."""

import ipaddress
import secrets
from dataclasses import dataclass, field
from functools import cached_property

from cachetools import TTLCache

from hearts.features.identity import Identity
from hearts.features.limits import Limiter, Limits
from hearts.live.services import Services

_REMEMBERED_SECONDS = 5 * 60


@dataclass(frozen=True)
class Site:
    services: Services
    limits: Limits = field(default_factory=Limits)
    host_names: frozenset[str] = frozenset()
    """Served besides localhost and IP addresses."""
    lan_url: str | None = None
    """Where phones reach this machine, for links that are made on the machine itself."""
    instance: str = field(default_factory=lambda: secrets.token_hex(8))

    @cached_property
    def limiter(self) -> Limiter:
        return Limiter(self.limits)

    @cached_property
    def seated(self) -> TTLCache[str, Identity]:
        """Who was lately seen at a table with each token."""
        return TTLCache(self.limits.sockets, _REMEMBERED_SECONDS)

    @property
    def cookie_name(self) -> str:
        # Cookies ignore ports, so two installations on one machine need different names.
        return f"hearts_{self.services.installation.id}"

    def serves(self, host_name: str) -> bool:
        """Any other name could be a stranger's, pointed at this machine to read it from their page."""
        return host_name in self.host_names or is_local(host_name) or _as_address(host_name) is not None


def is_local(host_name: str) -> bool:
    """Whether the name means "this machine" to whoever uses it."""
    if host_name == "localhost" or host_name.endswith(".localhost"):
        return True
    address = _as_address(host_name)
    return address is not None and (address.is_loopback or address.is_unspecified)


def _as_address(host_name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host_name.strip("[]"))
    except ValueError:
        return None
