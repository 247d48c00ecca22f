"""The application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from hearts.features.admin import routes as admin
from hearts.features.analysis import routes as analysis
from hearts.features.challenges import routes as challenges
from hearts.features.exports import routes as exports
from hearts.features.habits import routes as habits
from hearts.features.lesson import routes as lesson
from hearts.features.lobby import routes as lobby
from hearts.features.play import routes as play
from hearts.features.profiles import erasing
from hearts.features.profiles import routes as profiles
from hearts.features.progress import routes as progress
from hearts.features.puzzles import routes as puzzles
from hearts.features.reviews import routes as reviews
from hearts.features.site import Site
from hearts.i18n import msg
from hearts.live.scheduler import every, keep_deadlines
from hearts.rules import HeartsError
from hearts.store.notices import Notice
from hearts.web import challenge_pages, health, pages, practice, socket, table_pages
from hearts.web.assets import Assets
from hearts.web.guard import Guard
from hearts.web.languages import Negotiate, follow_setting, follow_setting_if_possible
from hearts.web.problems import Problem, diagnose, refusal

_API = (
    play,
    lobby,
    reviews,
    analysis,
    profiles,
    exports,
    progress,
    habits,
    puzzles,
    challenges,
    lesson,
    admin,
    health,
)
_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. Nothing was changed."},
    503: {"model": Problem, "description": "The database or the engine can't be used just now."},
}
_BAD_ADDRESS = msg(
    "Something in this address isn't right. Check the link, or start again from the home page."
)

_DEADLINE_SECONDS = 1
_PRESENCE_SECONDS = 10
_DEPARTURE_SECONDS = 0.05
_CLEAN_UP_SECONDS = 60 * 60


def create_app(site: Site) -> FastAPI:
    """The app closes the site's services when it shuts down."""
    app = FastAPI(
        title="Hearts Hollow",
        version=version("hearts-hollow"),
        description="Routes tagged `public` keep working in later releases. The rest serve our own pages.",
        lifespan=_lifespan,
        # The stock documentation pages load their scripts from a third party.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.site = site
    for routes in _API:
        app.include_router(routes.router, responses=_PROBLEMS)
    app.include_router(socket.router)
    for routes in (pages, challenge_pages, practice, table_pages):
        app.include_router(routes.router, dependencies=[Depends(follow_setting)], include_in_schema=False)
    app.mount("/static", GZipMiddleware(Assets(), minimum_size=400), name="static")
    for kind in (HeartsError, RequestValidationError, HTTPException, SQLAlchemyError, Exception):
        app.add_exception_handler(kind, _refuse)
    # The answer to a move is smaller than this, and quicker to send than to compress.
    app.add_middleware(GZipMiddleware, minimum_size=3000, compresslevel=6)
    app.add_middleware(Guard, site=site)
    app.add_middleware(Negotiate)
    return app


async def _refuse(connection: HTTPConnection, error: Exception) -> Response:
    if not isinstance(connection, Request) or connection.scope["path"].startswith(("/api/", "/healthz")):
        return refusal(error)
    if isinstance(error, HTTPException):
        await follow_setting_if_possible(connection)
    status, found, headers = diagnose(error)
    sentence = _BAD_ADDRESS if isinstance(error, RequestValidationError) else found.detail
    response: Response = pages.error_page(connection, status, sentence)
    response.headers.update(headers or {})
    return response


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
