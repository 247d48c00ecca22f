from datetime import date

from fastapi import APIRouter

from hearts.features.daily import attempts
from hearts.features.requests import CurrentCaller

router = APIRouter(prefix="/api")


@router.get("/daily")
async def daily(caller: CurrentCaller, day: date | None = None) -> attempts.Daily:
    """A day's board and the caller's attempt at it. The default is today."""
    return await caller.services.database.read(lambda tx: attempts.daily(tx, caller, day))
