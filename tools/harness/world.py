"""The whole app inside the test's own process, with seeded deals and bots, and a clock that the test sets."""

import random
import warnings
from contextlib import ExitStack
from datetime import UTC, datetime

from sqlalchemy import func, select

from hearts.features.site import Site
from hearts.live.clock import Clock
from hearts.live.scheduler import keep_deadlines
from hearts.live.services import Services
from hearts.rules.cards import DECK
from hearts.store import schema
from hearts.store.opening import open_database
from hearts.web.app import create_app
from tools.harness.player import Player
from tools.harness.seeded import SECRET

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", "Using `httpx`")
    from starlette.testclient import TestClient

DAY = 24 * 60 * 60


class World:
    def __init__(self, folder, database_url=None, zone=UTC, **site_options):
        self._place = (folder, database_url)
        self._site_options = site_options
        self._running = ExitStack()
        self._shuffler = random.Random(1)
        self.zone = zone
        self.offer = None
        """The outside engines, from the next `restart`."""
        self.set_time("2027-03-10 12:00")

    def __enter__(self):
        clock = Clock(self.zone, lambda: self.now)
        self.services = Services(*open_database(*self._place, SECRET), clock, self._shuffler, self.offer)
        self.site = Site(self.services, **self._site_options)
        self.app = create_app(self.site)
        self._portal = self._running.enter_context(TestClient(self.app)).portal
        return self

    def __exit__(self, *_):
        self._running.close()

    def restart(self):
        """Players from before need `player(cookies)` to come back."""
        self.__exit__()
        self.__enter__()

    def set_time(self, local_time):
        self.now = datetime.fromisoformat(local_time).replace(tzinfo=self.zone).timestamp()

    def player(self, cookies=None, address="192.0.2.1", url="http://localhost"):
        """`address` is only what the app is told: no socket is involved."""
        client = TestClient(self.app, base_url=url, cookies=cookies, client=(address, 50000))
        client.portal = self._portal
        return Player(client)

    def players(self, count):
        return [self.player() for _ in range(count)]

    def run(self, chore):
        """Do one of the server's chores now."""
        return self._portal.call(chore, self.services)

    def let_pass(self, seconds):
        """Time in which the server is up and keeps its deadlines, as it isn't when `now` just jumps."""
        with self.services.database.writing() as tx:
            tx.execute(schema.heartbeat.update().values(at=self.now + seconds))
        self.now += seconds
        self.run(keep_deadlines)

    def always_deal(self, deal):
        self.services.dealer.deal = lambda day, number: deal

    def set_records(self, **columns):
        with self.services.database.writing() as tx:
            tx.execute(schema.profiles.update().values(**columns))

    def count(self, table):
        with self.services.database.reading() as tx:
            return tx.scalar(select(func.count()).select_from(schema.metadata.tables[table]))

    def everything_stored(self):
        with self.services.database.reading() as tx:
            return {
                name: tx.execute(select(table).order_by(*table.primary_key)).all()
                for name, table in schema.metadata.tables.items()
            }


def one_suit_each(offset=1):
    """A deal in which, if each seat passes what `keep_own_suit` says, seat 0 must shoot the moon."""
    suits = [DECK[13 * suit : 13 * suit + 13] for suit in range(4)]
    return [[*suits[seat][:10], *suits[(seat + offset) % 4][10:]] for seat in range(4)]


def keep_own_suit(state):
    if state["phase"] == "play":
        return state["legal"][:1]
    return [card for card in state["view"]["hand"] if card[1] != "CDSH"[state["seat"]]]
