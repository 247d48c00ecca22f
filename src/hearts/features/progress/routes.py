from fastapi import APIRouter

from hearts.features.progress import boards, hollow
from hearts.features.requests import CurrentCaller, Page

router = APIRouter(prefix="/api")


@router.get("/me/hollow")
async def get_hollow(caller: CurrentCaller, page: Page = 1) -> hollow.Hollow:
    """Ranks, unlocks, stats, charts and one page of history."""
    return await caller.services.database.read(lambda tx: hollow.hollow(tx, caller, page))


@router.get("/leaderboard")
async def leaderboard(caller: CurrentCaller) -> boards.Board:
    """The best match scores."""
    return await caller.services.database.read(lambda tx: boards.best_matches(tx, caller.profile_id))
