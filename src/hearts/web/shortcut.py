"""A short way to the route for moves, since FastAPI's way there costs more CPU than a move does."""

import re

from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from hearts.features.play import routes
from hearts.features.play.schemas import Move
from hearts.rules import HeartsError
from hearts.web.problems import refusal

_PATH = re.compile(r"/api/games/([0-9a-f]+)/moves")
_QUERY = re.compile(rb"(?:after=([0-9]{1,9}))?")
_JSON = (b"content-type", b"application/json")


class MoveShortcut:
    """Only a plainly well-formed move takes it. Any other goes the usual way, to hear what is wrong."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope.get("method") == "POST" and (path := _PATH.fullmatch(scope["path"])):
            app = await _answer(Request(scope), path[1]) or app
        await app(scope, receive, send)


async def _answer(request: Request, game_id: str) -> Response | None:
    query = _QUERY.fullmatch(request.scope["query_string"])
    if not query or _JSON not in request.scope["headers"]:
        return None
    try:
        move = Move.model_validate_json(request.state.body)
    except ValidationError:
        return None
    try:
        return await routes.move(game_id, move, request, int(query[1]) if query[1] else None)
    except (HeartsError, SQLAlchemyError) as error:
        return refusal(error)
