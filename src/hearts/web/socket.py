"""The live socket. It sends a game's states and reactions, and takes moves."""

import asyncio
import json
import time
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError

from hearts.features.bodies import Number
from hearts.features.caller import Caller
from hearts.features.lobby import watching
from hearts.features.play.schemas import Move
from hearts.features.requests import Visitor, site_of, state_json, visitor
from hearts.game.commands import play
from hearts.game.model import Game
from hearts.live.subscribers import Subscriber
from hearts.rules import HeartsError
from hearts.store.notices import Notice
from hearts.web.problems import diagnose

router = APIRouter()

# Presence can run out with no notice, so the pages of a quiet table are told to fetch the state now and then.
_QUIET_SECONDS_AMONG_FRIENDS = 10
_QUIET_SECONDS = 30
_SPARE_PINGS = 20


class MoveMessage(Move):
    type: Literal["move"]
    id: Number


@router.websocket("/api/games/{game_id}/live")
async def live(socket: WebSocket, game_id: str, caller: Visitor, watch: bool = False) -> None:
    services, subscriber = caller.services, Subscriber(game_id, caller.profile_id)
    game = await (watching.look(site_of(socket), caller, game_id) if watch else caller.visit(game_id))
    connection = (_SpectatorConnection if watch else _Connection)(socket, caller, subscriber, game)
    del game  # Otherwise this version would stay in memory for as long as the socket is open.
    try:
        with (
            site_of(socket).limiter.socket(caller.profile_id, caller.address),
            services.subscribers.joined_by(subscriber),
        ):
            await socket.accept()
            await connection.run()
    finally:
        if subscriber.holds_place:
            services.presence.socket_closed((game_id, caller.profile_id))
        elif caller.profile_id not in services.subscribers.profiles_at(game_id):
            services.presence.remove_spectator(game_id, caller.profile_id)


class _Connection:
    def __init__(self, socket: WebSocket, caller: Caller, subscriber: Subscriber, game: Game) -> None:
        self._socket, self._caller, self._subscriber = socket, caller, subscriber
        self._version, self._last_event = game.version, game.last_event
        """The version and the last event of the latest state sent."""
        self._quiet_seconds = _QUIET_SECONDS_AMONG_FRIENDS if game.traits.multiplayer else _QUIET_SECONDS
        self._nudge_at = time.monotonic() + self._quiet_seconds
        self._sign_outs: int | None = None
        """The server's count of sign-outs when this device was last found to be signed in."""
        self._note_place(game)

    async def run(self) -> None:
        tasks = [asyncio.create_task(self._relay_notices()), asyncio.create_task(self._nudge_when_quiet())]
        try:
            # The page can go, or the server close the socket, at any await.
            with suppress(WebSocketDisconnect, RuntimeError):
                # In a task of its own, a move doesn't resume every middleware's coroutine at each await.
                if complaint := await asyncio.create_task(self._listen()):
                    await self._socket.close(status.WS_1008_POLICY_VIOLATION, complaint)
        finally:
            for task in tasks:
                task.cancel()

    def _note_place(self, game: Game) -> None:
        who = self._caller.profile_id
        self._subscriber.holds_place = game.traits.multiplayer and game.attendee(who) is not None
        self._subscriber.is_spectator = not game.seats_of(who)

    async def _listen(self) -> str | None:
        """Answer messages until the page disconnects. After a bad one, return the reason to close."""
        clock = asyncio.get_running_loop().time
        opened, pings = clock(), 0
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if message.get("text") == "ping":
                pings += 1
                if pings > _SPARE_PINGS + clock() - opened:
                    return "Too many pings: the limit is one a second."
                await self._socket.send_json({"type": "pong"})
            else:
                try:
                    move = MoveMessage.model_validate_json(message.get("text") or "")
                except ValidationError:
                    return 'This socket takes "ping", or a JSON move with its type, id, step and cards.'
                await self._move(move)
        return None

    async def _move(self, move: MoveMessage) -> None:
        caller = self._caller
        try:
            await self._check_device()
            game = await caller.send(
                self._subscriber.game_id, play.Move(caller.profile_id, move.step, move.cards)
            )
        except (HeartsError, SQLAlchemyError) as error:
            code, problem, _ = diagnose(error)
            await self._socket.send_text(
                json.dumps({"type": "refused", "id": move.id, "status": code, **vars(problem)})
            )
        else:
            await self._send_state(game, move.id)

    async def _relay_notices(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._tell(Notice(self._subscriber.game_id))
            while True:
                notice = await self._subscriber.inbox.get()
                # The answer to a page's own move has already brought it that version.
                if notice.version is None or notice.version > self._version:
                    await self._tell(notice)
                if not notice.reaction:
                    self._nudge_at = time.monotonic() + self._quiet_seconds

    async def _nudge_when_quiet(self) -> None:
        while True:
            if (wait := self._nudge_at - time.monotonic()) <= 0:
                self._subscriber.hear(Notice(self._subscriber.game_id))
                wait = self._quiet_seconds
            await asyncio.sleep(wait)

    async def _check_device(self) -> None:
        """Close the socket of a device that has been signed out."""
        sign_outs = self._caller.services.games.sign_outs
        if sign_outs != self._sign_outs:
            if (await visitor(self._socket)).profile_id != self._caller.profile_id:
                await self._socket.close(status.WS_1008_POLICY_VIOLATION, "This device has been signed out.")
                raise WebSocketDisconnect
            self._sign_outs = sign_outs

    async def _tell(self, notice: Notice) -> None:
        # If the state can't be read, the page is told to fetch it, and gets the error that way.
        with suppress(HeartsError, SQLAlchemyError):
            await self._check_device()
            if notice.reaction:
                return await self._socket.send_json(
                    {"type": "reaction", "seat": notice.seat, "reaction": notice.reaction}
                )
            if await self._push_state(notice):
                return None
        return await self._socket.send_json({"type": "changed", "version": notice.version})

    async def _push_state(self, notice: Notice) -> bool:
        """Send the state that a notice announces, and say whether there was one."""
        if notice.version is None:
            return False
        await self._send_state(await self._caller.services.games.get(self._subscriber.game_id, quickly=True))
        return True

    def _state(self, game: Game) -> bytes:
        return state_json(self._caller.state(game, self._last_event))

    async def _send_state(self, game: Game, answering: int | None = None) -> None:
        state = self._state(game).decode()
        self._version, self._last_event = (
            max(self._version, game.version),
            max(self._last_event, game.last_event),
        )
        move_id = "null" if answering is None else answering
        await self._socket.send_text(f'{{"type":"state","id":{move_id},"state":{state}}}')


class _SpectatorConnection(_Connection):
    """Sends the state for every notice, so that a crowd doesn't fetch it. It carries on if they sit down."""

    async def _push_state(self, notice: Notice) -> bool:
        game = await watching.look(site_of(self._socket), self._caller, self._subscriber.game_id)
        self._note_place(game)
        await self._send_state(game)
        return True

    def _state(self, game: Game) -> bytes:
        return watching.state(site_of(self._socket), self._caller, game, self._last_event)
