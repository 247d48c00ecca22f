"""The puzzles that ship in the package: a line of JSON each, compressed."""

import gzip
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cache
from importlib.resources import files

from hearts.puzzles.puzzle import Puzzle

FILE = "puzzles.jsonl.gz"


@cache
def shipped() -> Mapping[str, Puzzle]:
    """The shipped puzzles, by key."""
    lines = gzip.decompress(files("hearts.puzzles").joinpath(FILE).read_bytes()).splitlines()
    return {puzzle.key: puzzle for puzzle in (Puzzle(**json.loads(line)) for line in lines)}


def of_theme(theme: str | None) -> list[Puzzle]:
    """The puzzles of a theme, or all of them for None."""
    return [puzzle for puzzle in shipped().values() if theme in (None, puzzle.theme)]


def pack(puzzles: Iterable[Puzzle]) -> bytes:
    """In the order of their keys, and with no date, so that one set is always the same bytes."""
    ordered = sorted(puzzles, key=lambda puzzle: puzzle.key)
    lines = "".join(json.dumps(asdict(puzzle), separators=(",", ":")) + "\n" for puzzle in ordered)
    return gzip.compress(lines.encode(), mtime=0)
