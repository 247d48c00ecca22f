"""The JSON API. Each route reads its input, calls one use case and gives back what that returns."""

from typing import Any

from fastapi import FastAPI

from hearts.web.api import friends, games, hands, health, me
from hearts.web.problems import Problem

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. Nothing was changed."},
    503: {"model": Problem, "description": "The database or the engine can't be used just now."},
}


def add_to(app: FastAPI) -> None:
    for routes in (games, friends, hands, me, health):
        app.include_router(routes.router, responses=_PROBLEMS)
