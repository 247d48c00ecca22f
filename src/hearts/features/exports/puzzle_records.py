"""Checking an export's puzzle attempts and kept mistakes, and adding those that a profile lacks."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from hearts.coach.review import check_choice
from hearts.features.caller import Caller
from hearts.features.exports.file_reader import ExportFile, FileMistake, FilePuzzle, damaged
from hearts.features.puzzles import queries
from hearts.features.puzzles.schemas import PastAttempt
from hearts.puzzles import library
from hearts.puzzles.puzzle import Puzzle, key_of
from hearts.rules import HeartsError, View
from hearts.rules.cards import parse_cards
from hearts.store import locks

# Small transactions, so that moves aren't kept waiting.
_ATTEMPTS_AT_ONCE = 2_000
_MISTAKES_AT_ONCE = 100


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
    """It is sound if its position is the one that its key names, and its cards could be chosen there."""
    with suppress(HeartsError):
        view = View.from_json(given.position)
        if key_of(view) == mistake.key:
            return Puzzle(
                mistake.key, mistake.theme, None, view.to_json(), made=list(check_choice(view, given.made))
            )
    raise damaged(f"puzzles.mistakes[{index}].puzzle")
