"""A request's body, read whole before any route runs, so that refusing it changes nothing."""

import asyncio
import math

from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hearts.i18n import msg
from hearts.i18n.formats import figure
from hearts.web.problems import problem

_BODY_SECONDS = 30


class _RefusedError(Exception):
    """Raised through Starlette's body limit, which would replace a JSON refusal with its own plain text."""


class WholeBody:
    def __init__(
        self, app: ASGIApp, most_bytes: int, seconds: int | None = None, room_bytes: float = math.inf
    ) -> None:
        """The bodies of all the requests that are under way may take up `room_bytes` together."""
        self._app = app
        self._most_bytes, self._seconds, self._room_bytes = most_bytes, seconds, room_bytes
        self._limited = RequestBodyLimitMiddleware(self._read_and_serve, most_bytes)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._limited(scope, receive, send)
        except _RefusedError as refusal:
            await problem(*refusal.args)(scope, receive, send)

    async def _read_and_serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        unread: list[Message] = []
        held = 0

        async def receive_if_room() -> Message:
            nonlocal held
            message = await receive()
            size = len(message.get("body", b""))
            if size > self._room_bytes:
                sentence = msg("The server has too much slow work waiting. Try again shortly.")
                raise _RefusedError(429, "rate_limited", sentence, {"Retry-After": "30"})
            held, self._room_bytes = held + size, self._room_bytes - size
            return message

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        try:
            body = scope["state"]["body"] = await self._read(Request(scope, receive_if_room))
            unread.append({"type": "http.request", "body": body})
            await self._app(scope, replay, send)
        finally:
            self._room_bytes += held

    async def _read(self, request: Request) -> bytes:
        seconds = self._seconds or _BODY_SECONDS
        try:
            async with asyncio.timeout(seconds):
                return await request.body()
        except HTTPException:
            sentence = msg(
                "That is too large: the most that can be sent is {most} bytes.", most=figure(self._most_bytes)
            )
            raise _RefusedError(413, "body_too_large", sentence) from None
        except TimeoutError:
            sentence = msg("The request took over {most} seconds to arrive.", most=seconds)
            raise _RefusedError(408, "body_too_slow", sentence) from None
        except ClientDisconnect:
            raise _RefusedError(400, "incomplete_body", "The request stopped partway.") from None
