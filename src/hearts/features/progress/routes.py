from fastapi import APIRouter

from hearts.features.progress import queries
from hearts.features.progress.schemas import RatingChange
from hearts.features.requests import CurrentCaller

router = APIRouter(prefix="/api")


@router.get("/games/{game_id}/rating")
async def rating_change(game_id: str, caller: CurrentCaller) -> RatingChange:
    """What this game's hands have done to the caller's rating."""
    game = await caller.own_game(game_id)
    return await caller.services.database.read(
        lambda tx: queries.rating_change(tx, caller.profile_id, game.id)
    )
