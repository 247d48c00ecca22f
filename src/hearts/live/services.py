"""One server's live parts, put together."""

import random

from hearts.game.dealer import Dealer
from hearts.live.bots import SlowBots
from hearts.live.clock import Clock
from hearts.live.engines import Engines, Offer
from hearts.live.games import LiveGames
from hearts.live.presence import Presence
from hearts.live.subscribers import Subscribers
from hearts.live.workers import Workers
from hearts.store.database import Database
from hearts.store.health import HealthCheck
from hearts.store.opening import Installation


class Services:
    def __init__(
        self,
        database: Database,
        installation: Installation,
        clock: Clock,
        shuffler: random.Random | None = None,
        offer: Offer | None = None,
        workers: Workers | None = None,
    ) -> None:
        self.database, self.installation, self.clock = database, installation, clock
        self.health = HealthCheck(database)
        self.dealer = Dealer(installation.secret, shuffler)
        self.workers = workers or Workers()
        self.engines = Engines(offer or Offer())
        self.subscribers = Subscribers()
        self.games = LiveGames(database, clock, self.dealer, self.subscribers)
        self.presence = Presence(self.games, self.subscribers, clock)
        self.bots = SlowBots(self.games, self.workers, self.engines, self.dealer, self.subscribers)

    def close(self) -> None:
        self.bots.close()
        self.workers.close()
        self.engines.close()
        self.database.close()
