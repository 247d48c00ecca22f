"""Filling each theme's quota from numbered deals, so that a run can stop and carry on to the same set."""

import json
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

from hearts import bots
from hearts.puzzles import library
from hearts.puzzles.puzzle import Puzzle, key_of
from hearts.puzzles.themes import THEMES
from hearts.rules import View
from tools.mining import positions
from tools.mining.verify import solves, verified_puzzle

QUOTA = 220
"""The most puzzles of one theme. The rarer themes get what the deals have to give."""
DEALS = {"shipped": 10_000, "passes": 500, "match": 4_000, "plays": 3_000}
"""By source. The puzzles that are shipped now come first, so that those which still hold keep their ids."""

_EASY_SHARE = 0.4
"""The largest share of a theme that Medium may solve, once it has a few. These are for beginners."""
_FEW = 90

_SOURCES = {"plays": positions.plays, "passes": positions.passes, "match": positions.match_plays}


@dataclass
class _Tally:
    keys: set[str] = field(default_factory=set)
    themes: Counter[str | None] = field(default_factory=Counter)
    easy: Counter[str | None] = field(default_factory=Counter)

    def add(self, puzzle: Puzzle) -> Puzzle:
        self.keys.add(puzzle.key)
        self.themes[puzzle.theme] += 1
        self.easy[puzzle.theme] += _is_easy(puzzle.view, puzzle.accepted)
        return puzzle

    def wants(self, view: View, theme: str, accepted: list[list[str]]) -> bool:
        if (
            theme not in THEMES
            or self.themes[theme] >= QUOTA
            or (view.target is not None) != (theme == "play_the_score")
        ):
            return False
        return self.easy[theme] < max(_EASY_SHARE * self.themes[theme], _FEW) or not _is_easy(view, accepted)


def mine(folder: Path, seed: int, deals: Mapping[str, int] = DEALS) -> Iterator[Puzzle]:
    """Those already in the folder, and then new ones, which are saved there as they are found."""
    folder.mkdir(parents=True, exist_ok=True)
    tally = _Tally()
    for name, count in deals.items():
        path, last = folder / f"{name}-{seed}.jsonl", -1
        for last, saved in _saved(path):  # noqa: B007
            yield tally.add(saved)
        source = _source(name, seed)
        for number in range(last + 1, count):
            views = (view for view in source(number) if key_of(view) not in tally.keys)
            # At most one puzzle from each deal, so that no puzzle gives another away.
            if puzzle := next(filter(None, (verified_puzzle(view, tally.wants) for view in views)), None):
                with path.open("a") as file:
                    file.write(json.dumps([number, asdict(puzzle)]) + "\n")
                yield tally.add(puzzle)


def _source(name: str, seed: int) -> Callable[[int], Iterable[View]]:
    if name == "shipped":
        shipped = list(library.shipped().values())
        return lambda number: [puzzle.view for puzzle in shipped[number : number + 1]]
    return lambda number: _SOURCES[name](random.Random(f"{name} {seed} {number}"))


def _saved(path: Path) -> list[tuple[int, Puzzle]]:
    lines = path.read_text().splitlines() if path.exists() else []
    return [(number, Puzzle(**fields)) for number, fields in map(json.loads, lines)]


def _is_easy(view: View, accepted: list[list[str]]) -> bool:
    return solves(bots.create("medium"), view, accepted)
