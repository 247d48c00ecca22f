"""Starting and playing a game."""

import asyncio

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool

from hearts.bots import parse_level
from hearts.games import changes, coaching, play, starting
from hearts.games.services import Caller
from hearts.games.state import State, state_of
from hearts.rules import InvalidInputError, Rules
from hearts.store.model import Game
from hearts.web.api import bodies
from hearts.web.api.answers import state_from
from hearts.web.dependencies import After, CurrentCaller, count_new_game

router = APIRouter(prefix="/api/games")


@router.post("/{game_id}/moves", tags=["public"])
async def move(game_id: str, body: bodies.Move, request: Request, after: After = None) -> State:
    """Pass three cards or play one. Repeating a move succeeds; other cards for a taken step get 409."""
    return await state_from(request, after, play.move, game_id, body.step, body.cards)


@router.get("/{game_id}", tags=["public"])
async def get_game(game_id: str, request: Request, after: After = None) -> State:
    """The caller's state. Someone with no seat gets 404."""
    return await state_from(request, after, changes.read, game_id)


@router.post("", tags=["public"])
def create_game(request: Request, body: bodies.NewGame, caller: CurrentCaller, after: After = None) -> State:
    """Start a game, with the caller in seat 0. A second try at the Daily Deal gives the first back."""
    count_new_game(request, caller)
    return state_of(caller, _create(caller, body), after)


@router.post("/{game_id}/reveal", tags=["public"])
async def reveal(game_id: str, request: Request, after: After = None) -> State:
    """Lift a shared game's cover for the next person."""
    return await state_from(request, after, play.set_cover, game_id, up=False)


@router.post("/{game_id}/cover")
async def cover(game_id: str, request: Request, after: After = None) -> State:
    """Put a shared game's cover up, as after a reload."""
    return await state_from(request, after, play.set_cover, game_id, up=True)


@router.post("/{game_id}/finish")
async def finish(game_id: str, body: bodies.AtStep, request: Request, after: After = None) -> State:
    """Play out the caller's cards when no scoring card is left."""
    return await state_from(request, after, play.finish, game_id, body.step)


@router.post("/{game_id}/rematch")
def rematch(request: Request, game_id: str, caller: CurrentCaller, after: After = None) -> State:
    """The state of a new match with the same seats."""
    count_new_game(request, caller)
    return state_of(caller, starting.rematch(caller, game_id), after)


@router.post("/{game_id}/abandon", status_code=204)
def abandon(game_id: str, caller: CurrentCaller) -> None:
    """Drop a game from the caller's unfinished games."""
    play.abandon(caller, game_id)


@router.get("/{game_id}/hint")
async def hint(game_id: str, caller: CurrentCaller) -> coaching.Hint:
    """What the engine would do, and why."""
    job = await run_in_threadpool(coaching.hint, caller, game_id)
    advice: coaching.Hint = await asyncio.wrap_future(job.future)
    return advice


def _create(caller: Caller, body: bodies.NewGame) -> Game:
    level = parse_level(starting.DEFAULT_LEVEL if body.level is None else body.level)
    target, rules = body.target or starting.DEFAULT_TARGET, body.house_rules or Rules()
    if body.mode == "daily":
        if rules.flags:
            raise InvalidInputError("The Daily Deal is played without house rules.")
        return starting.daily(caller)
    if body.mode == "shared":
        return starting.shared(caller, body.players or [], target, rules)
    if body.mode == "friends":
        return starting.friends(caller, body.name, level, target, rules)
    return starting.solo(caller, level, target, rules)
