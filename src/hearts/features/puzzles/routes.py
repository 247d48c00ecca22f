"""Puzzles, and the caller's own mistakes."""

from typing import Annotated, Any

from fastapi import APIRouter, Query

from hearts.features.puzzles import progress, solving
from hearts.features.puzzles.schemas import PosedPuzzle, PuzzleAnswer, PuzzleProgress, Solution
from hearts.features.requests import CurrentCaller
from hearts.features.reviews.schemas import Cards, Why
from hearts.puzzles.themes import THEMES, parse_theme
from hearts.rules import InvalidInputError

router = APIRouter(prefix="/api/puzzles")

ThemeId = Annotated[str | None, Query(description=f"One of: {', '.join(THEMES)}.")]
Mistakes = Annotated[str | None, Query(description="If it is there at all, give one of the caller's own.")]


@router.get("")
async def puzzle_progress(caller: CurrentCaller) -> PuzzleProgress:
    """The caller's record, by theme."""
    services = caller.services
    return await services.database.read(
        lambda tx: progress.summary(tx, caller.profile_id, services.clock.now())
    )


@router.get("/next", tags=["public"])
async def next_puzzle(caller: CurrentCaller, theme: ThemeId = None, mistakes: Mistakes = None) -> PosedPuzzle:
    """A puzzle that suits the caller, without its answer."""
    if mistakes is None:
        return await solving.next_puzzle(caller, None if theme is None else parse_theme(theme))
    if theme is not None:
        raise InvalidInputError("Ask for a theme or for your mistakes, not both.")
    return await solving.next_mistake(caller)


@router.get("/{puzzle_id}")
async def get_puzzle(puzzle_id: str, caller: CurrentCaller) -> PosedPuzzle:
    """The same puzzle again, with the caller's attempt if they have made one."""
    return await solving.get(caller, puzzle_id)


@router.post("/{puzzle_id}/answer", tags=["public"], response_model=PuzzleAnswer)
async def answer_puzzle(puzzle_id: str, body: Solution, caller: CurrentCaller) -> Any:
    """Whether the cards are right, what is best, and why. Sending it again is harmless."""
    return await solving.answer(caller, puzzle_id, body.cards)


@router.get("/{puzzle_id}/why", response_model=Why)
async def puzzle_why(puzzle_id: str, cards: Cards, caller: CurrentCaller) -> Any:
    """Once the puzzle is attempted: why not these cards, with a line after each of two options."""
    return await solving.why(caller, puzzle_id, cards)
