"""How much one visitor may ask of the server. Each server process counts for itself."""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from hearts.game.errors import NotFoundError, TooManyError
from hearts.i18n import msg, say
from hearts.rules import InvalidInputError
from hearts.rules.errors import quoted

_TOO_MANY = {
    "profiles": msg(
        "Too many new profiles from this address: the limit is {most} a minute. Try again in {seconds} s."
    ),
    "games": msg("Too many new games: the limit is {most} a minute. Try again in {seconds} s."),
    "address games": msg(
        "Too many new games from this address: the limit is {most} a minute. Try again in {seconds} s."
    ),
    "reactions": msg("Too many reactions: the limit is {most} a minute. Try again in {seconds} s."),
    "exports": msg("Too many exports and imports: the limit is {most} a minute. Try again in {seconds} s."),
    "names": msg("Too many new names: the limit is {most} a minute. Try again in {seconds} s."),
    "table codes": msg("Too many wrong table codes: the limit is {most} a minute. Try again in {seconds} s."),
    "transfer codes": msg(
        "Too many wrong transfer codes: the limit is {most} a minute. Try again in {seconds} s."
    ),
}


@dataclass(frozen=True)
class Limits:
    """A whole school can share one address, so the limits on an address are generous."""

    body_bytes: int = 32_768
    message_bytes: int = 1_024
    sockets: int = 10_000
    sockets_per_address: int = 2_000
    sockets_per_profile: int = 32
    spectators_per_table: int = 200
    # The rest are counts a minute.
    games_per_profile: int = 600
    games_per_address: int = 6_000
    profiles_per_address: int = 6_000
    guesses_per_address: int = 30
    reactions_per_profile: int = 30
    exports_per_profile: int = 20
    renames_per_profile: int = 30

    @classmethod
    def parse(cls, settings: Iterable[str], *, is_public: bool = False) -> "Limits":
        """The defaults, changed by settings such as `sockets=500`."""
        limits, names = _PUBLIC if is_public else cls(), [field.name for field in fields(cls)]
        for setting in settings:
            name, _, value = setting.replace("-", "_").partition("=")
            if name not in names:
                raise InvalidInputError(f"{quoted(name)} is not a limit. Choose from {', '.join(names)}.")
            if not (value.isdecimal() and len(value) < 10 and int(value) > 0):
                raise InvalidInputError(f"Give the limit as {name}=N, with N a whole number above 0.")
            limits = replace(limits, **{name: int(value)})
        return limits


# Anyone can reach a public server, so the limits on what adds rows to the database are lower.
_PUBLIC = Limits(games_per_profile=30, games_per_address=300, profiles_per_address=120)


def counted_as(host: str) -> str:
    """The address that a limit counts. One IPv6 subscriber has a whole /64 to choose from."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        # A trusted proxy can forward any text.
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Limiter:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._windows = FixedWindowRateLimiter(MemoryStorage())
        self._open_sockets: Counter[object] = Counter()

    def new_profile(self, address: str) -> None:
        self._spend(self.limits.profiles_per_address, "profiles", address)

    def new_game(self, profile_id: int, address: str) -> None:
        self._spend(self.limits.games_per_profile, "games", str(profile_id))
        self._spend(self.limits.games_per_address, "address games", address)

    def reaction(self, profile_id: int) -> None:
        self._spend(self.limits.reactions_per_profile, "reactions", str(profile_id))

    def export(self, profile_id: int) -> None:
        self._spend(self.limits.exports_per_profile, "exports", str(profile_id))

    def rename(self, profile_id: int) -> None:
        self._spend(self.limits.renames_per_profile, "names", str(profile_id))

    @contextmanager
    def socket(self, profile_id: int, address: str) -> Iterator[None]:
        quotas = {
            profile_id: (
                self.limits.sockets_per_profile,
                msg("Too many live connections: the limit for one player is {most}."),
            ),
            address: (
                self.limits.sockets_per_address,
                msg("Too many live connections: the limit for one address is {most}."),
            ),
            None: (
                self.limits.sockets,
                msg("Too many live connections: the limit on this server is {most}."),
            ),
        }
        for key, (most, sentence) in quotas.items():
            if self._open_sockets[key] >= most:
                raise TooManyError(say(sentence, most=most))
        self._open_sockets.update(quotas.keys())
        try:
            yield
        finally:
            for key in quotas:
                self._open_sockets[key] -= 1
                if not self._open_sockets[key]:
                    del self._open_sockets[key]

    @contextmanager
    def guessing(self, kind: str, address: str) -> Iterator[None]:
        """Only wrong codes count. Past the limit right ones are refused too, or guessing could go on."""
        rate, what = RateLimitItemPerMinute(self.limits.guesses_per_address), f"{kind} codes"
        if not self._windows.test(rate, what, address):
            raise self._refusal(rate, what, address)
        try:
            yield
        except NotFoundError:
            self._windows.hit(rate, what, address)
            raise

    def _spend(self, per_minute: int, what: str, who: str) -> None:
        rate = RateLimitItemPerMinute(per_minute)
        if not self._windows.hit(rate, what, who):
            raise self._refusal(rate, what, who)

    def _refusal(self, rate: RateLimitItem, what: str, who: str) -> TooManyError:
        wait = int(self._windows.get_window_stats(rate, what, who).reset_time - time.time()) + 1
        return TooManyError(say(_TOO_MANY[what], most=rate.amount, seconds=wait), wait)
