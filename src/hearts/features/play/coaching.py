"""Routes for the coach at the table, beyond the hint."""

from typing import Any

from fastapi import APIRouter

from hearts.features.play import hints
from hearts.features.requests import CurrentCaller
from hearts.features.reviews.schemas import Cards, Why

router = APIRouter(prefix="/api")


@router.get("/games/{game_id}/why", response_model=Why)
async def why(game_id: str, cards: Cards, caller: CurrentCaller) -> Any:
    """Why not these cards now, with a line after each of two options on a guessed deal."""
    return await hints.why(caller, game_id, cards)


@router.get("/games/{game_id}/verdict", response_model=Why)
async def verdict(game_id: str, caller: CurrentCaller) -> Any:
    """The same for the caller's latest choice in this hand."""
    return await hints.verdict(caller, game_id)
