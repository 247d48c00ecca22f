"""A request's body, read whole before any route runs, so that refusing it changes nothing."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hearts.web.problems import problem
from hearts.words import msg
from hearts.words.formats import figure

_BODY_SECONDS = 30


class _RefusedError(Exception):
    """Carries a refusal out past Starlette's limit, which would put its own plain text in its place."""


class WholeBody:
    def __init__(self, app: ASGIApp, most_bytes: int) -> None:
        self._app = app
        self._most_bytes = most_bytes
        self._limited = RequestBodyLimitMiddleware(self._read_and_serve, most_bytes)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._limited(scope, receive, send)
        except _RefusedError as refusal:
            await problem(*refusal.args)(scope, receive, send)

    async def _read_and_serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = scope["state"]["body"] = await self._read(Request(scope, receive))
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send)

    async def _read(self, request: Request) -> bytes:
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                return await request.body()
        except HTTPException:
            sentence = msg(
                "That is too large: the most that can be sent is {most} bytes.", most=figure(self._most_bytes)
            )
            raise _RefusedError(413, "body_too_large", sentence) from None
        except TimeoutError:
            sentence = msg("The request took over {most} seconds to arrive.", most=_BODY_SECONDS)
            raise _RefusedError(408, "body_too_slow", sentence) from None
        except ClientDisconnect:
            raise _RefusedError(400, "incomplete_body", "The request stopped partway.") from None
