from typing import Any

from fastapi import APIRouter

from hearts.features.analysis import board
from hearts.features.analysis.schemas import Analysis, BoardPosition, BoardState, Inquiry
from hearts.features.requests import CurrentCaller

router = APIRouter(prefix="/api")


@router.post("/analysis", tags=["public"], response_model=Analysis)
async def analyse(body: Inquiry, caller: CurrentCaller) -> Any:
    """A view's options from best to worst, with the coach's reason."""
    return await board.analyse(caller, body)


@router.post("/board")
async def read_position(body: BoardPosition, caller: CurrentCaller) -> BoardState:
    """What follows from a position: who is to move, and which cards are possible."""
    return await board.state(caller, body)


@router.post("/board/play-on")
async def play_on(body: BoardPosition, caller: CurrentCaller) -> BoardPosition:
    """The position once Master has played every seat to the end."""
    return await board.play_on(caller, body)
