"""The live socket. It says when a game has changed or, with `push`, sends states and takes moves."""

import asyncio
import json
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
from hearts.live.watchers import Watcher
from hearts.rules import HeartsError
from hearts.store.notices import Notice
from hearts.web.problems import diagnose

router = APIRouter()

# A friend can go without a word, which no notice announces. So a quiet table's pages are told to look anyway.
_QUIET_SECONDS_AMONG_FRIENDS = 10
_QUIET_SECONDS = 30
_SPARE_PINGS = 20


class MoveMessage(Move):
    type: Literal["move"]
    id: Number


@router.websocket("/api/games/{game_id}/live")
async def live(
    socket: WebSocket, game_id: str, caller: Visitor, push: bool = False, watch: bool = False
) -> None:
    services, watcher = caller.services, Watcher(game_id, caller.profile_id)
    game = await (watching.look(site_of(socket), caller, game_id) if watch else caller.visit(game_id))
    conversation = (_Spectating if watch else _Conversation)(socket, caller, watcher, game, push)
    del game  # Or this version of it would be kept for as long as the socket is open.
    try:
        with (
            site_of(socket).limiter.socket(caller.profile_id, caller.address),
            services.watchers.joined_by(watcher),
        ):
            await socket.accept()
            await conversation.run()
    finally:
        if watcher.holds_place:
            services.presence.socket_closed((game_id, caller.profile_id))
        elif caller.profile_id not in services.watchers.profiles_at(game_id):
            services.presence.remove_spectator(game_id, caller.profile_id)


class _Conversation:
    def __init__(self, socket: WebSocket, caller: Caller, watcher: Watcher, game: Game, push: bool) -> None:
        self._socket, self._caller, self._watcher, self._push = socket, caller, watcher, push
        self._version, self._last_event = game.version, game.last_event
        """Those of the latest state sent."""
        self._quiet_seconds = _QUIET_SECONDS_AMONG_FRIENDS if game.traits.multiplayer else _QUIET_SECONDS
        self._sign_outs: int | None = None
        """The server's count of them when this device was last found to be signed in."""
        self._note_place(game)

    async def run(self) -> None:
        teller = asyncio.create_task(self._tell_of_changes())
        try:
            # The page can go, or the server close the socket, at any await.
            with suppress(WebSocketDisconnect, RuntimeError):
                if complaint := await self._listen():
                    await self._socket.close(status.WS_1008_POLICY_VIOLATION, complaint)
        finally:
            teller.cancel()

    def _note_place(self, game: Game) -> None:
        who = self._caller.profile_id
        self._watcher.holds_place = game.traits.multiplayer and game.attendee(who) is not None
        self._watcher.is_spectator = not game.seats_of(who)

    async def _listen(self) -> str | None:
        """Until the page goes, or gives cause to close on it."""
        clock = asyncio.get_running_loop().time
        opened, pings = clock(), 0
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if message.get("text") == "ping":
                pings += 1
                if pings > _SPARE_PINGS + clock() - opened:
                    return "Too many pings: the limit is one a second."
                await self._socket.send_json({"type": "pong"})
            elif not self._push:
                return 'This socket takes only "ping". Send moves by POST.'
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
                self._watcher.game_id, play.Move(caller.profile_id, move.step, move.cards)
            )
        except (HeartsError, SQLAlchemyError) as error:
            code, problem, _ = diagnose(error)
            await self._socket.send_text(
                json.dumps({"type": "refused", "id": move.id, "status": code, **vars(problem)})
            )
        else:
            await self._send_state(game, move.id)

    async def _tell_of_changes(self) -> None:
        clock = asyncio.get_running_loop().time
        notice = nudge = Notice(self._watcher.game_id)
        nudge_at = 0.0
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await self._tell(notice)
                if not notice.reaction:
                    nudge_at = clock() + self._quiet_seconds
                try:
                    async with asyncio.timeout_at(nudge_at):
                        notice = await self._watcher.inbox.get()
                except TimeoutError:
                    notice = nudge

    async def _check_device(self) -> None:
        """Close the socket of a device that has been signed out."""
        sign_outs = self._caller.services.games.sign_outs
        if sign_outs != self._sign_outs:
            if (await visitor(self._socket)).profile_id != self._caller.profile_id:
                await self._socket.close(status.WS_1008_POLICY_VIOLATION, "This device has been signed out.")
                raise WebSocketDisconnect
            self._sign_outs = sign_outs

    async def _tell(self, notice: Notice) -> None:
        # If the state can't be had, the page is told to ask for it, and so hears why.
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
        """Say whether the page is now up to date."""
        if not self._push or notice.version is None:
            return False
        if notice.version > self._version:
            await self._send_state(await self._caller.services.games.get(self._watcher.game_id, quickly=True))
        return True

    def _state(self, game: Game) -> bytes:
        return state_json(self._caller.state(game, self._last_event))

    async def _send_state(self, game: Game, answering: int | None = None) -> None:
        state = self._state(game).decode()
        self._version, self._last_event = (
            max(self._version, game.version),
            max(self._last_event, game.last_event),
        )
        await self._socket.send_text(f'{{"type":"state","id":{json.dumps(answering)},"state":{state}}}')


class _Spectating(_Conversation):
    """It pushes the state for any notice, or a crowd would all ask for it. It goes on if a seat is taken."""

    async def _push_state(self, notice: Notice) -> bool:
        game = await watching.look(site_of(self._socket), self._caller, self._watcher.game_id)
        self._note_place(game)
        if self._push:
            await self._send_state(game)
        return self._push

    def _state(self, game: Game) -> bytes:
        return watching.state(site_of(self._socket), self._caller, game, self._last_event)
