"""Answering the shipped puzzles, by looking the answers up."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

from hearts.puzzles import library
from hearts.puzzles.puzzle import Puzzle
from tools.harness.player import Player

Posed = dict[str, Any]
"""A puzzle as the API gives it."""


def a_pass() -> Puzzle:
    return next(puzzle for puzzle in library.of_theme(None) if puzzle.view.must_pass)


def right(puzzle: Posed) -> list[str]:
    return _shipped(puzzle).accepted[0]


def wrong(puzzle: Posed) -> list[str]:
    choices = combinations(puzzle["legal"], 3 if puzzle["phase"] == "pass" else 1)
    return next(list(cards) for cards in choices if not _shipped(puzzle).accepts(cards))


def answer(player: Player, puzzle: Posed, cards: Sequence[str]) -> Any:
    return player.post(f"/api/puzzles/{puzzle['id']}/answer", cards=cards)


def solve(player: Player, choose: Callable[[Posed], Sequence[str]], **params: Any) -> tuple[Posed, Any]:
    """The player's next puzzle, and the answer to it."""
    puzzle = player.get("/api/puzzles/next", **params)
    return puzzle, answer(player, puzzle, choose(puzzle))


def _shipped(puzzle: Posed) -> Puzzle:
    return library.shipped()[puzzle["id"].partition("-")[0]]
