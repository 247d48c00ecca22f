"""The live socket. It only says that a game has changed: the page then asks for the state."""

import asyncio
from contextlib import suppress

import anyio
from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool

from hearts.games import changes, friends, identity
from hearts.games.errors import UnknownGameError
from hearts.store.model import Mode
from hearts.web.dependencies import address_of, site_of
from hearts.web.hub import Watcher, changed

router = APIRouter()

# Time alone makes a friend replaceable, and a server can die while its bot thinks. So when a table
# has been quiet this long, its pages are told to look anyway.
_QUIET_SECONDS_AMONG_FRIENDS = 10
_QUIET_SECONDS = 30
_SPARE_PINGS = 20


@router.websocket("/api/games/{game_id}/live")
async def live(socket: WebSocket, game_id: str) -> None:
    site = site_of(socket)
    caller = await run_in_threadpool(identity.recognise, site.services, socket.state.token)
    if caller is None:
        raise UnknownGameError
    game = await run_in_threadpool(changes.read, caller, game_id)
    watcher = Watcher(game_id, caller.profile_id, address_of(socket), game.mode is Mode.FRIENDS)
    try:
        with site.hub.watching(watcher):
            await socket.accept()
            await _converse(socket, watcher)
    finally:
        if watcher.among_friends and not site.hub.is_watching(game_id, caller.profile_id):
            # If this can't be written, the presence runs out by itself.
            with anyio.CancelScope(shield=True), suppress(SQLAlchemyError):
                await run_in_threadpool(friends.mark_gone, caller, game_id)


async def _converse(socket: WebSocket, watcher: Watcher) -> None:
    sender = asyncio.create_task(_send(socket, watcher))
    try:
        complaint = await _answer_pings(socket, watcher)
    finally:
        sender.cancel()
    if complaint:
        with suppress(WebSocketDisconnect):
            await socket.close(status.WS_1008_POLICY_VIOLATION, complaint)


async def _answer_pings(socket: WebSocket, watcher: Watcher) -> str | None:
    """Until the page goes, or gives cause to close on it."""
    clock = asyncio.get_running_loop().time
    opened, pings = clock(), 0
    while (message := await socket.receive())["type"] == "websocket.receive":
        pings += 1
        if message.get("text") != "ping":
            return 'This socket takes only "ping". Send moves by POST.'
        if pings > _SPARE_PINGS + clock() - opened:
            return "Too many pings: the limit is one a second."
        watcher.tell({"type": "pong"})
    return None


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    clock = asyncio.get_running_loop().time
    quiet = _QUIET_SECONDS_AMONG_FRIENDS if watcher.among_friends else _QUIET_SECONDS
    message, nudge_at = changed(), 0.0
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_json(message)
            if message["type"] == "changed":
                nudge_at = clock() + quiet
            try:
                async with asyncio.timeout_at(nudge_at):
                    message = await watcher.outbox.get()
            except TimeoutError:
                message = changed()
