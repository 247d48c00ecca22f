from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from hearts.bots import parse_level
from hearts.features import bodies
from hearts.features.bodies import Body, Name, Number
from hearts.features.caller import Caller
from hearts.features.daily import attempts
from hearts.features.lobby import matchmaking, tables, watching
from hearts.features.play import hints, listing, starting
from hearts.features.requests import After, CurrentCaller, answer, at_table, count_new_game, send, site_of
from hearts.game.commands import play
from hearts.game.commands.undo import Undo
from hearts.game.creation import DEFAULT_LEVEL, DEFAULT_TARGET
from hearts.game.model import Game
from hearts.game.view.state import State
from hearts.rules import InvalidInputError, Rules

router = APIRouter(prefix="/api")


class NewGame(bodies.Options):
    """The Daily Deal and an open table set their own level and length, and a shared game its own level."""

    mode: Literal["solo", "shared", "daily", "friends", "public"] = "solo"
    players: list[Name] | None = Field(None, description="Two to four names, for a shared game.")
    name: Name | None = None
    rated: bool | None = Field(None, description="A solo game is casual unless this is true.")


class AtStep(Body):
    step: Number = Field(description="The `step` of the state being answered.")


class Move(AtStep):
    cards: list[str] = Field(max_length=13, examples=[["2C"], ["QS", "AH", "KD"]])


class MovedOn(Body):
    hands: Number = Field(description="How many hands' summaries the caller has moved on from.")
    result: bool = False


@router.post("/games/{game_id}/moves", tags=["public"], response_model=State)
async def move(game_id: str, body: Move, request: Request, after: After = None) -> Response:
    """Pass three cards or play one. Repeating a move succeeds; other cards for a taken step get 409."""
    return await send(request, game_id, after, lambda who: play.Move(who, body.step, body.cards))


@router.get("/games/{game_id}", tags=["public"], response_model=State)
async def get_game(game_id: str, request: Request, after: After = None) -> Response:
    """The caller's state. Someone with no seat gets 404."""
    return await at_table(request, after, lambda caller: caller.visit(game_id))


@router.post("/games", tags=["public"], response_model=State)
async def create_game(
    request: Request, body: NewGame, caller: CurrentCaller, after: After = None
) -> Response:
    """Start a game, or sit at an open table. Asking again for that or the Daily Deal gives the same back."""
    count_new_game(request, caller)
    return answer(caller, await _create(caller, body), after)


@router.post("/games/{game_id}/reveal", tags=["public"], response_model=State)
async def reveal(game_id: str, request: Request, after: After = None) -> Response:
    """Lift a shared game's cover for the next person."""
    return await send(request, game_id, after, lambda who: play.Cover(who, up=False))


@router.post("/games/{game_id}/undo", tags=["public"], response_model=State)
async def undo(game_id: str, body: AtStep, request: Request, after: After = None) -> Response:
    """Take back the caller's last choice, which marks the game as assisted. Repeating it is harmless."""
    return await send(request, game_id, after, lambda who: Undo(who, body.step))


@router.post("/games/{game_id}/claim", tags=["public"], response_model=State)
async def claim(game_id: str, body: AtStep, request: Request, after: After = None) -> Response:
    """Take every trick that is left, when the state has `can_claim`. Repeating it is harmless."""
    return await send(request, game_id, after, lambda who: play.Claim(who, body.step))


@router.post("/games/{game_id}/resign", tags=["public"], response_model=State)
async def resign(game_id: str, request: Request, after: After = None) -> Response:
    """End a solo match as a loss. If it is rated, the hand in play counts as 26. Repeating it is harmless."""
    return await send(request, game_id, after, play.Resign)


@router.post("/games/{game_id}/cover", response_model=State)
async def cover(game_id: str, request: Request, after: After = None) -> Response:
    """Put a shared game's cover up, as after a reload."""
    return await send(request, game_id, after, lambda who: play.Cover(who, up=True))


@router.post("/games/{game_id}/finish", response_model=State)
async def finish(game_id: str, body: AtStep, request: Request, after: After = None) -> Response:
    """Play out the caller's cards when no scoring card is left."""
    return await send(request, game_id, after, lambda who: play.Finish(who, body.step))


@router.post("/games/{game_id}/seen", response_model=State)
async def seen(game_id: str, body: MovedOn, request: Request, after: After = None) -> Response:
    """Record which summaries the caller has moved on from, so that none is missed on any device."""
    return await send(request, game_id, after, lambda who: play.See(who, body.hands, body.result))


@router.post("/games/{game_id}/rematch", response_model=State)
async def rematch(request: Request, game_id: str, caller: CurrentCaller, after: After = None) -> Response:
    """The state of a new match for those who are still there, or of a new try at a replay."""
    count_new_game(request, caller)
    return watching.answer(site_of(request), caller, await starting.rematch(caller, game_id), after)


@router.post("/games/{game_id}/decline", status_code=204)
async def decline(game_id: str, caller: CurrentCaller) -> None:
    """Want no rematch. If one has begun, a bot takes the caller's seat there."""
    await starting.decline(caller, game_id)


@router.post("/games/{game_id}/abandon", status_code=204)
async def abandon(game_id: str, caller: CurrentCaller) -> None:
    """Drop a game from the caller's unfinished games. A rated solo game is resigned."""
    await caller.send(game_id, play.Abandon(caller.profile_id))


@router.get("/games/{game_id}/hint")
async def hint(game_id: str, caller: CurrentCaller) -> hints.Hint:
    """What the engine would do, and why."""
    return await hints.hint(caller, game_id)


@router.get("/me/games")
async def unfinished_games(caller: CurrentCaller) -> list[listing.UnfinishedGame]:
    return await caller.services.database.read(lambda tx: listing.unfinished(tx, caller.profile_id))


async def _create(caller: Caller, body: NewGame) -> Game:
    level = parse_level(DEFAULT_LEVEL if body.level is None else body.level, caller.services.engines.names)
    target, rules = body.target or DEFAULT_TARGET, body.house_rules or Rules()
    if body.clock and body.mode not in ("friends", "public"):
        raise InvalidInputError("Only a table with other people can have the clock.")
    if body.mode != "solo" and body.rated not in (None, body.mode == "public"):
        raise InvalidInputError(
            "Only a solo game can choose. An open table is rated, and the rest are casual."
        )
    match body.mode:
        case "daily" if rules.flags:
            raise InvalidInputError("The Daily Deal is played without house rules.")
        case "daily":
            return await attempts.start(caller)
        case "shared":
            return await starting.shared(caller, body.players or [], target, rules)
        case "friends":
            return await tables.host(caller, body.name, level, target, rules, bool(body.clock))
        case "public" if rules.flags:
            raise InvalidInputError("An open table is played without house rules.")
        case "public":
            return await matchmaking.seat(caller, body.name)
        case "solo":
            return await starting.solo(caller, level, target, rules, bool(body.rated))
