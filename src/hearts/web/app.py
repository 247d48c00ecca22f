"""The server's application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from hearts.features.admin import routes as admin
from hearts.features.challenges import routes as challenges
from hearts.features.lobby import routes as lobby
from hearts.features.profiles import erasing
from hearts.features.site import DEVICE_PATH, Site
from hearts.live.scheduler import every, keep_deadlines
from hearts.store.notices import Notice
from hearts.web import challenge_pages, health, lobby_pages, offline, socket
from hearts.web.assets import Assets
from hearts.web.guard import Guard
from hearts.web.languages import Negotiate
from hearts.web.routing import routed_app

_DEADLINE_SECONDS = 1
_PRESENCE_SECONDS = 10
_DEPARTURE_SECONDS = 0.05
_CLEAN_UP_SECONDS = 60 * 60


def create_app(site: Site) -> FastAPI:
    """The app closes the site's services when it shuts down."""
    app = routed_app(
        (lobby, challenges, admin, health, socket),
        (challenge_pages, lobby_pages, offline),
        title="Hearts Hollow",
        version=version("hearts-hollow"),
        description="Routes tagged `public` keep working in later releases. The rest serve our own pages.",
        lifespan=_lifespan,
    )
    app.state.site = site
    app.mount("/static", GZipMiddleware(Assets(), minimum_size=400), name="static")
    if site.device_edition:
        app.mount(DEVICE_PATH, offline.Edition(site.device_edition))
    # The answer to a move is smaller than this, and quicker to send than to compress.
    app.add_middleware(GZipMiddleware, minimum_size=3000, compresslevel=6)
    app.add_middleware(Guard, site=site)
    app.add_middleware(Negotiate)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    services, loop = site.services, asyncio.get_running_loop()

    def relay(notice: Notice) -> None:
        # A notice can arrive after the loop has closed.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(services.games.hear, notice)

    services.database.listen(relay)
    chores = [
        asyncio.create_task(every(_DEADLINE_SECONDS, lambda: keep_deadlines(services))),
        asyncio.create_task(every(_PRESENCE_SECONDS, services.presence.renew_for_sockets)),
        asyncio.create_task(every(_DEPARTURE_SECONDS, services.presence.record_departures)),
        asyncio.create_task(every(_CLEAN_UP_SECONDS, lambda: erasing.clear_unused(services))),
    ]
    try:
        yield
    finally:
        for chore in chores:
            chore.cancel()
        services.close()
