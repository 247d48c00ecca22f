"""Filling each theme's quota from numbered deals, so that a run can stop and carry on to the same set."""

import json
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path

from hearts import bots
from hearts.puzzles.puzzle import Puzzle
from hearts.rules import View
from tools.mining import positions
from tools.mining.verify import solves, verified_puzzle

QUOTAS = {
    "pass": 104,
    "ducking": 380,
    "exits": 400,
    "queen": 500,
    "stopping": 120,
    "shooting": 280,
    "endings": 130,
    "match": 106,
}

_EASY_SHARE = 0.35
"""The largest share of a theme's puzzles that Medium may solve. These are for beginners."""
_LIKE_PASSES_SHARE = 0.3
"""The largest share of passes of one kind. Most would otherwise be three spades, or three low cards."""

_SOURCES: dict[str, tuple[Callable[[random.Random], Iterator[View]], tuple[str, ...]]] = {
    "plays": (positions.plays, ("ducking", "exits", "queen", "stopping", "shooting", "endings")),
    "passes": (positions.passes, ("pass",)),
    "match": (positions.match_plays, ("match",)),
}


@dataclass
class _Tally:
    quotas: Mapping[str, int]
    themes: Counter[str | None] = field(default_factory=Counter)
    easy: Counter[str | None] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)

    def add(self, puzzle: Puzzle) -> None:
        self.themes[puzzle.theme] += 1
        self.easy[puzzle.theme] += _is_easy(puzzle.view, puzzle.accepted)
        self.kinds[_kind(puzzle.accepted)] += 1

    def lacks(self, theme: str) -> bool:
        return self.themes[theme] < self.quotas.get(theme, 0)

    def wants(self, view: View, theme: str, accepted: list[list[str]]) -> bool:
        if not self.lacks(theme):
            return False
        if view.must_pass and self.kinds[_kind(accepted)] >= _LIKE_PASSES_SHARE * self.quotas[theme]:
            return False
        return self.easy[theme] < int(_EASY_SHARE * self.quotas[theme]) or not _is_easy(view, accepted)


def mine(folder: Path, seed: int, quotas: Mapping[str, int] = QUOTAS) -> Iterator[Puzzle]:
    """Those already in the folder, and then new ones, which are saved there as they are found."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, (source, themes) in _SOURCES.items():
        path, tally, number = folder / f"{name}-{seed}.jsonl", _Tally(quotas), 0
        for number, saved in _saved(path):  # noqa: B007
            tally.add(saved)
            yield saved
        numbers = count(number + 1)
        while any(map(tally.lacks, themes)):
            number = next(numbers)
            views = source(random.Random(f"{name} {seed} {number}"))
            found = (verified_puzzle(view, tally.wants) for view in views)
            # At most one puzzle from each deal, so that no puzzle gives another away.
            if puzzle := next(filter(None, found), None):
                with path.open("a") as file:
                    file.write(json.dumps([number, asdict(puzzle)]) + "\n")
                tally.add(puzzle)
                yield puzzle


def _saved(path: Path) -> list[tuple[int, Puzzle]]:
    lines = path.read_text().splitlines() if path.exists() else []
    return [(number, Puzzle(**fields)) for number, fields in map(json.loads, lines)]


def _kind(accepted: list[list[str]]) -> str:
    """Low cards are one kind, and high ones go by their suits."""
    best = accepted[0]
    return "low" if sum(card[0] in "TJQKA" for card in best) < 2 else "".join(card[1] for card in best)


def _is_easy(view: View, accepted: list[list[str]]) -> bool:
    return solves(bots.create("medium"), view, accepted)
