"""The whole app inside the test's own process, with seeded deals and bots, and a clock that the test sets."""

import random
import warnings
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from typing import Any, Self, TypeVar

from fastapi import FastAPI
from sqlalchemy import Row, func, select
from starlette.routing import BaseRoute, Mount, Route

from hearts.features.site import Site
from hearts.live.clock import Clock
from hearts.live.scheduler import keep_deadlines
from hearts.live.services import Services
from hearts.rules import Card
from hearts.rules.cards import DECK, Deal
from hearts.store import schema
from hearts.store.opening import open_database
from hearts.web.app import create_app
from tools.harness.player import Player, State
from tools.harness.seeded import SECRET

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", "Using `httpx`")
    from starlette.testclient import TestClient

DAY = 24 * 60 * 60
T = TypeVar("T")


_routers: dict[int, BaseRoute] = {}


def _share_routers(app: FastAPI) -> None:
    """FastAPI takes a second to prepare the routers that an app includes, and they hold no state."""
    for index, route in enumerate(app.router.routes):
        if not isinstance(route, Route | Mount):
            app.router.routes[index] = _routers.setdefault(index, route)


class World:
    def __init__(
        self, folder: Path, database_url: str | None = None, zone: tzinfo = UTC, **site_options: Any
    ) -> None:
        self._place = (folder, database_url)
        self._site_options = site_options
        self._running = ExitStack()
        self._shuffler = random.Random(1)
        self.zone = zone
        self.offer: Any = None
        """The outside engines to offer. A change takes effect at the next `restart`."""
        self.set_time("2027-03-10 12:00")

    def __enter__(self) -> Self:
        clock = Clock(self.zone, lambda: self.now)
        self.services = Services(*open_database(*self._place, SECRET), clock, self._shuffler, self.offer)
        self.site = Site(self.services, **self._site_options)
        self.app = create_app(self.site)
        _share_routers(self.app)
        self._portal = self._running.enter_context(TestClient(self.app)).portal
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def restart(self) -> None:
        """Earlier players stop working. Make them again with `player(cookies)`."""
        self.__exit__()
        self.__enter__()

    def set_time(self, local_time: str) -> None:
        self.now = datetime.fromisoformat(local_time).replace(tzinfo=self.zone).timestamp()

    def player(
        self, cookies: dict[str, str] | None = None, address: str = "192.0.2.1", url: str = "http://localhost"
    ) -> Player:
        """`address` is only what the app is told: no socket is involved."""
        client = TestClient(self.app, base_url=url, cookies=cookies, client=(address, 50000))
        client.portal = self._portal
        return Player(client)

    def players(self, count: int) -> list[Player]:
        return [self.player() for _ in range(count)]

    def run(self, chore: Callable[[Services], Awaitable[T]]) -> T:
        """Do one of the server's chores now."""
        assert self._portal
        return self._portal.call(chore, self.services)

    def let_pass(self, seconds: float) -> None:
        """Advance the clock and act on the deadlines that fall due. Setting `now` instead counts as downtime."""
        with self.services.database.writing() as tx:
            tx.execute(schema.heartbeat.update().values(at=self.now + seconds))
        self.now += seconds
        self.run(keep_deadlines)

    def always_deal(self, deal: Deal) -> None:
        self.services.dealer.deal = lambda challenge, hand_number: deal  # type: ignore[method-assign]

    def set_records(self, **columns: object) -> None:
        with self.services.database.writing() as tx:
            tx.execute(schema.profiles.update().values(**columns))

    def count(self, table: str) -> int:
        with self.services.database.reading() as tx:
            return tx.execute(select(func.count()).select_from(schema.metadata.tables[table])).scalar_one()

    def everything_stored(self) -> dict[str, Sequence[Row[Any]]]:
        with self.services.database.reading() as tx:
            return {
                name: tx.execute(select(table).order_by(*table.primary_key)).all()
                for name, table in schema.metadata.tables.items()
            }


def one_suit_each(offset: int = 1) -> list[list[Card]]:
    """A deal in which, if each seat passes what `keep_own_suit` says, seat 0 must shoot the moon."""
    suits = [DECK[13 * suit : 13 * suit + 13] for suit in range(4)]
    return [[*suits[seat][:10], *suits[(seat + offset) % 4][10:]] for seat in range(4)]


def keep_own_suit(state: State) -> list[str]:
    if state["phase"] == "play":
        return [state["legal"][0]]
    return [card for card in state["view"]["hand"] if card[1] != "CDSH"[state["seat"]]]
