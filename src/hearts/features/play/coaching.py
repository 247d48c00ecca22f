"""Routes for the coach at the table, beyond the hint."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter

from hearts.coach.english import GLOSSARY
from hearts.features.play import hints
from hearts.features.requests import CurrentCaller
from hearts.features.reviews.shapes import Cards, Why

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class Idea:
    idea: str
    title: str
    text: str


@router.get("/games/{game_id}/why", response_model=Why)
async def why(game_id: str, cards: Cards, caller: CurrentCaller) -> Any:
    """Why not these cards now, with a line after each of two options on a guessed deal."""
    return await hints.why(caller, game_id, cards)


@router.get("/games/{game_id}/verdict", response_model=Why)
async def verdict(game_id: str, caller: CurrentCaller) -> Any:
    """The same for the caller's latest choice in this hand."""
    return await hints.verdict(caller, game_id)


@router.get("/ideas")
async def ideas() -> list[Idea]:
    """A line of help for each idea that a fact can rest on."""
    return [Idea(idea, *words) for idea, words in GLOSSARY.items()]
