"""The pages for learning: the lesson, the puzzles and the analysis board."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from hearts.features.profiles.schemas import Prompt
from hearts.features.requests import Visitor
from hearts.puzzles.themes import THEMES
from hearts.web.rendering import show_page

router = APIRouter()

_PROMPTS = get_args(Prompt)


@router.get("/lesson")
async def lesson(request: Request, caller: Visitor) -> Response:
    return await show_page(request, caller, "lesson", prompts=_PROMPTS)


@router.get("/board")
async def board(request: Request, caller: Visitor) -> Response:
    """The page reads the position from its own query."""
    return await show_page(request, caller, "analysis")


@router.get("/puzzles")
async def puzzles(
    request: Request, caller: Visitor, theme: str = "", mistakes: str | None = None
) -> Response:
    """The page hands its query on to the API, which explains a theme that doesn't exist."""
    return await show_page(
        request, caller, "puzzles", prompts=_PROMPTS, theme=THEMES.get(theme), mistakes=mistakes is not None
    )
