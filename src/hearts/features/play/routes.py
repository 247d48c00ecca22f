from typing import Any

from fastapi import APIRouter, Request, Response

from hearts.features.lobby import watching
from hearts.features.play import hints, queries, starting
from hearts.features.play.schemas import AtStep, Hint, Move, MovedOn, NewGame, UnfinishedGame
from hearts.features.requests import After, CurrentCaller, answer, at_table, count_new_game, send, site_of
from hearts.features.reviews.schemas import Cards, Why
from hearts.game.commands import play
from hearts.game.commands.undo import Undo
from hearts.game.view.schemas import State

router = APIRouter(prefix="/api")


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
    return answer(caller, await starting.create(caller, body), after)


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


@router.get("/games/{game_id}/hint", response_model=Hint)
async def hint(game_id: str, caller: CurrentCaller) -> Any:
    """What the engine would do, and why."""
    return await hints.hint(caller, game_id)


@router.get("/games/{game_id}/why", response_model=Why)
async def why(game_id: str, cards: Cards, caller: CurrentCaller) -> Any:
    """Why not these cards now, with a line after each of two options on a guessed deal."""
    return await hints.why(caller, game_id, cards)


@router.get("/games/{game_id}/verdict", response_model=Why)
async def verdict(game_id: str, caller: CurrentCaller) -> Any:
    """The same for the caller's latest choice in this hand."""
    return await hints.verdict(caller, game_id)


@router.get("/me/games")
async def unfinished_games(caller: CurrentCaller) -> list[UnfinishedGame]:
    return await caller.services.database.read(lambda tx: queries.unfinished(tx, caller.profile_id))
