"""What the use cases work with, and on whose behalf."""

from dataclasses import dataclass, field
from functools import cached_property

from hearts.games.clock import Clock
from hearts.games.dealer import Dealer
from hearts.games.recent import Recent
from hearts.games.thinking import Thinking
from hearts.store.database import Database
from hearts.store.model import StoredHand
from hearts.store.opening import Installation


@dataclass(frozen=True)
class Services:
    database: Database
    installation: Installation
    clock: Clock = field(default_factory=Clock)
    thinking: Thinking = field(default_factory=Thinking)

    @cached_property
    def just_played(self) -> Recent[tuple[str, int], list[StoredHand]]:
        """Hands by game id and version, never to be changed. After a move, the whole table reads them."""
        return Recent(256)

    @cached_property
    def dealer(self) -> Dealer:
        return Dealer(self.installation.secret)

    def close(self) -> None:
        self.thinking.close()
        self.database.close()


@dataclass(frozen=True)
class Caller:
    services: Services
    profile_id: int
    name: str
    site: str = ""
    """The address at which this caller's friends can reach the server, for links."""
