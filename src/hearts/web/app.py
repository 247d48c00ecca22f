"""The application, put together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

import anyio.to_thread
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from hearts.games import cleanup, friends
from hearts.rules import HeartsError
from hearts.store.notices import Notice
from hearts.web import api, live, pages
from hearts.web.assets import Assets
from hearts.web.guard import Guard
from hearts.web.problems import diagnose, problem
from hearts.web.site import Site

log = logging.getLogger(__name__)

# Python runs one thread at a time, so more would only make each request take longer.
_REQUEST_THREADS = 8
_PRESENCE_SECONDS = 10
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
    )
    app.state.site = site
    api.add_to(app)
    app.include_router(live.router)
    app.include_router(pages.router, include_in_schema=False)
    app.mount("/static", GZipMiddleware(Assets(), minimum_size=400), name="static")
    for kind in (HeartsError, RequestValidationError, HTTPException, SQLAlchemyError, Exception):
        app.add_exception_handler(kind, _refuse)
    # The answer to a move is smaller than this, and quicker to send than to compress.
    app.add_middleware(GZipMiddleware, minimum_size=3000, compresslevel=6)
    app.add_middleware(Guard, site=site)
    return app


def _refuse(connection: HTTPConnection, error: Exception) -> Response:
    status, found, headers = diagnose(error)
    if isinstance(connection, Request) and not connection.scope["path"].startswith(("/api/", "/healthz")):
        response: Response = pages.error_page(connection, status, found.detail)
        response.headers.update(headers or {})
        return response
    return problem(status, found.code, found.detail, headers)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    services, loop = site.services, asyncio.get_running_loop()
    anyio.to_thread.current_default_thread_limiter().total_tokens = _REQUEST_THREADS

    def relay(notice: Notice) -> None:
        # A bot can finish its move after the loop has closed.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(site.hub.deliver, notice)

    async def keep_present() -> None:
        if places := site.hub.friends_present():
            await run_in_threadpool(friends.keep_present, services, places)

    services.database.listen(relay)
    chores = [
        asyncio.create_task(_every(_PRESENCE_SECONDS, keep_present)),
        asyncio.create_task(_every(_CLEAN_UP_SECONDS, lambda: run_in_threadpool(cleanup.clean_up, services))),
    ]
    try:
        yield
    finally:
        for chore in chores:
            chore.cancel()
        site.table_threads.shutdown(wait=False)
        services.close()


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except SQLAlchemyError as error:
            log.warning("Housekeeping will be tried again later: %s", str(error).partition("\n")[0])
        await asyncio.sleep(seconds)
