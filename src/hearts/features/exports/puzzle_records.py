"""Checking an export's puzzle attempts and kept mistakes, and adding those that a profile lacks."""

import json
from dataclasses import dataclass
from functools import partial

from pydantic import TypeAdapter
from sqlalchemy import Connection

from hearts.coach.wording import show_choice
from hearts.features.caller import Caller
from hearts.features.exports.file_reader import ExportFile, FileMistake, FilePuzzle, damaged
from hearts.features.puzzles import presenter, queries
from hearts.features.puzzles.schemas import PastAttempt
from hearts.features.reviews.schemas import Choice
from hearts.puzzles import library
from hearts.puzzles.puzzle import Puzzle, key_of
from hearts.rules import HeartsError
from hearts.rules.cards import parse_cards
from hearts.store import locks

# Small transactions, so that moves aren't kept waiting.
_ATTEMPTS_AT_ONCE = 2_000
_MISTAKES_AT_ONCE = 100
_LONGEST_PUZZLE = 20_000
"""In bytes of JSON, and several times the longest that the coach makes."""

_check_choice = TypeAdapter(Choice).validate_python


@dataclass(frozen=True)
class CheckedPuzzles:
    attempts: list[PastAttempt]
    mistakes: list[Puzzle]


def check(file: ExportFile, now: float) -> CheckedPuzzles:
    """An answer to a shipped puzzle is judged again. A mistake without its position can't be set again."""
    attempts, shipped = [], library.shipped()
    for index, each in enumerate(file.attempts):
        try:
            cards: list[str] = list(parse_cards(each.cards))
        except HeartsError:
            raise damaged(f"puzzles.attempts[{index}].cards") from None
        puzzle = shipped.get(each.puzzle)
        correct = puzzle.accepts(cards) if puzzle else each.correct
        attempts.append(PastAttempt(each.puzzle, each.round, each.own, cards, correct, min(each.at, now)))
    mistakes = [_puzzle(each, each.puzzle, index) for index, each in enumerate(file.mistakes) if each.puzzle]
    return CheckedPuzzles(attempts, mistakes)


async def merge(caller: Caller, checked: CheckedPuzzles) -> int:
    """Gives how many attempts and mistakes were new."""

    profile_id, now = caller.profile_id, caller.services.clock.now()

    def add_attempts(start: int, tx: Connection) -> int:
        locks.profile(tx, profile_id)
        return queries.merge_attempts(tx, profile_id, checked.attempts[start : start + _ATTEMPTS_AT_ONCE])

    def add_mistakes(start: int, tx: Connection) -> int:
        locks.profile(tx, profile_id)
        new = 0
        for puzzle in checked.mistakes[start : start + _MISTAKES_AT_ONCE]:
            new += queries.keep_mistake(tx, profile_id, puzzle, now)
            queries.pace_mistake(tx, profile_id, puzzle.key)
        return new

    added = 0
    for start in range(0, len(checked.attempts), _ATTEMPTS_AT_ONCE):
        added += await caller.services.database.write(partial(add_attempts, start))
    for start in range(0, len(checked.mistakes), _MISTAKES_AT_ONCE):
        added += await caller.services.database.write(partial(add_mistakes, start))
    return added


def _puzzle(mistake: FileMistake, given: FilePuzzle, index: int) -> Puzzle:
    """It is sound if it can be set, and its answer worded."""
    try:
        accepted: list[list[str]] = [list(parse_cards(cards)) for cards in given.accepted]
        puzzle = Puzzle(mistake.key, mistake.theme, None, given.position, accepted, given.choice)
        stored = json.dumps([given.position, accepted, given.choice], ensure_ascii=False, allow_nan=False)
        if len(stored.encode()) > _LONGEST_PUZZLE:
            raise ValueError
        presenter.pose(puzzle.key, puzzle, None, None)
        _check_choice(show_choice(puzzle.choice, presenter.names(puzzle.view)))
        if key_of(puzzle.view) != puzzle.key:
            raise ValueError
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        raise damaged(f"puzzles.mistakes[{index}].puzzle") from None
    return puzzle
