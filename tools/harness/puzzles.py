"""Answering the shipped puzzles, by looking the answers up."""

from itertools import combinations

from hearts.puzzles import library


def right(puzzle):
    """`puzzle` is as the API gives it."""
    return _shipped(puzzle).accepted[0]


def wrong(puzzle):
    choices = combinations(puzzle["legal"], 3 if puzzle["phase"] == "pass" else 1)
    return next(list(cards) for cards in choices if not _shipped(puzzle).accepts(cards))


def answer(player, puzzle, cards):
    return player.post(f"/api/puzzles/{puzzle['id']}/answer", cards=cards)


def solve(player, choose, **params):
    """The player's next puzzle, and the answer to it."""
    puzzle = player.get("/api/puzzles/next", **params)
    return puzzle, answer(player, puzzle, choose(puzzle))


def _shipped(puzzle):
    return library.shipped()[puzzle["id"].partition("-")[0]]
