from datetime import date

from fastapi import APIRouter, Request, Response

from hearts.features.daily import attempts, par
from hearts.features.daily.schemas import Daily, Par
from hearts.features.requests import After, CurrentCaller, answer, count_new_game
from hearts.game.view.schemas import State

router = APIRouter(prefix="/api")


@router.get("/daily")
async def daily(caller: CurrentCaller, day: date | None = None) -> Daily:
    """A day's board and the caller's attempt at it. The default is today."""
    return await caller.services.database.read(lambda tx: attempts.daily(tx, caller, day))


@router.post("/daily/{day}/practice", response_model=State)
async def practise(request: Request, day: date, caller: CurrentCaller, after: After = None) -> Response:
    """Play a past day's deal, for no reward and no place on its board."""
    count_new_game(request, caller)
    return answer(caller, await attempts.practise(caller, day), after)


@router.get("/daily/{day}/par")
async def get_par(day: date, caller: CurrentCaller) -> Par:
    """What Master scored with that day's cards, once the caller has played them."""
    return await par.show(caller, day)
