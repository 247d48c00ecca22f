"""The routes that a server and the device edition share, and how any route's refusal is answered."""

from collections.abc import Iterable
from types import ModuleType
from typing import Any

from fastapi import Depends, FastAPI
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from hearts.features.analysis import routes as analysis
from hearts.features.exports import routes as exports
from hearts.features.habits import routes as habits
from hearts.features.lesson import routes as lesson
from hearts.features.play import routes as play
from hearts.features.profiles import routes as profiles
from hearts.features.progress import routes as progress
from hearts.features.puzzles import routes as puzzles
from hearts.features.reviews import routes as reviews
from hearts.i18n import msg
from hearts.rules import HeartsError
from hearts.web import pages, practice, table_pages
from hearts.web.languages import follow_setting, follow_setting_if_possible
from hearts.web.problems import Problem, diagnose, refusal

_API = (play, reviews, analysis, profiles, exports, progress, habits, puzzles, lesson)
_PAGES = (pages, practice, table_pages)
_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. Nothing was changed."},
    503: {"model": Problem, "description": "The database or the engine can't be used just now."},
}
_BAD_ADDRESS = msg(
    "Something in this address isn't right. Check the link, or start again from the home page."
)


def routed_app(
    more_api: Iterable[ModuleType] = (), more_pages: Iterable[ModuleType] = (), **options: Any
) -> FastAPI:
    """With all that one device can do, and the routers of these modules. It needs a `state.site`."""
    app = FastAPI(
        # The stock documentation pages load their scripts from a third party.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        **options,
    )
    for routes in (*_API, *more_api):
        app.include_router(routes.router, responses=_PROBLEMS)
    for routes in (*_PAGES, *more_pages):
        app.include_router(routes.router, dependencies=[Depends(follow_setting)], include_in_schema=False)
    for kind in (HeartsError, RequestValidationError, HTTPException, SQLAlchemyError, Exception):
        app.add_exception_handler(kind, _refuse)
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
