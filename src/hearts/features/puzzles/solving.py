"""Getting a puzzle, answering it, and asking why.

A puzzle's id is its key and, from the second time that it comes round, the round. Each id has one attempt.
"""

import random
import re
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from hearts.coach.hints import ask
from hearts.coach.plans import PLANS, Plan
from hearts.features.caller import Caller
from hearts.features.puzzles import presenter, progress, queries
from hearts.features.puzzles.schemas import Attempt, PastAttempt, PosedPuzzle
from hearts.features.reviews.reviewing import consult
from hearts.game import errors
from hearts.game.hand_log import PlayOneCardError
from hearts.i18n import msg
from hearts.puzzles import library, pacing
from hearts.puzzles.puzzle import Cards, Puzzle
from hearts.rules import View
from hearts.rules.cards import parse_cards, to_cards
from hearts.rules.table import check_pass
from hearts.store import locks

_ID = re.compile(r"([0-9a-f]{12})(?:-([2-9]|[1-9][0-9]{1,5}))?")


@dataclass(frozen=True)
class _Round:
    puzzle: Puzzle
    number: int
    attempt: Attempt | None = None

    def posed(self, theme: Plan | None = None) -> PosedPuzzle:
        suffix = f"-{self.number}" if self.number > 1 else ""
        return presenter.pose(self.puzzle.key + suffix, self.puzzle, theme, self.attempt)


async def next_puzzle(caller: Caller, theme: Plan | None) -> PosedPuzzle:
    """It stays the same until the caller's record changes."""

    def choose(tx: Connection) -> PosedPuzzle:
        tries, level = queries.tries(tx, caller.profile_id), progress.level(tx, caller.profile_id)
        rng = random.Random(f"{caller.profile_id} {tries.total()}")
        puzzle = pacing.pick(library.of_theme(theme.id if theme else None), tries, level, rng)
        return _Round(puzzle, tries[puzzle.key] + 1).posed(theme)

    return await caller.services.database.read(choose)


async def next_mistake(caller: Caller) -> PosedPuzzle:
    """The one that has been due longest."""

    def choose(tx: Connection) -> PosedPuzzle:
        kept = queries.soonest_mistake(tx, caller.profile_id)
        puzzle = kept and queries.own_puzzle(tx, caller.profile_id, kept.key)
        if not puzzle:
            raise errors.NoMistakesError(msg("You have no mistakes to practise. Review a hand to find some."))
        if not _is_due(tx, caller, puzzle):
            raise errors.NoMistakesDueError(
                msg("None of your mistakes is due just now. They will come back.")
            )
        return _Round(puzzle, queries.tries(tx, caller.profile_id)[puzzle.key] + 1).posed()

    return await caller.services.database.read(choose)


async def get(caller: Caller, puzzle_id: str) -> PosedPuzzle:
    return await caller.services.database.read(lambda tx: _find(tx, caller, puzzle_id).posed())


async def answer(caller: Caller, puzzle_id: str, names: list[str]) -> dict[str, Any]:
    """Any answer is judged, and only the first is kept."""
    database, profile_id = caller.services.database, caller.profile_id
    found = await database.read(lambda tx: _find(tx, caller, puzzle_id))
    puzzle, cards = found.puzzle, _checked(found.puzzle.view, names)
    choice = (await _ask(caller, puzzle.view, cards))["choice"]
    correct = not choice["mistake"]

    def record(tx: Connection) -> dict[str, Any]:
        locks.profile(tx, profile_id)
        now = caller.services.clock.now()
        queries.record(
            tx, profile_id, PastAttempt(puzzle.key, found.number, puzzle.is_own, list(cards), correct, now)
        )
        kept = queries.kept_mistake(tx, profile_id, puzzle.key)
        rest = kept and pacing.rest_after(kept.run)
        return {
            "attempt": queries.attempt(tx, profile_id, puzzle.key, found.number),
            "returns_in_days": rest and rest // pacing.DAY,
        }

    recorded = await database.write(record)
    accepted = puzzle.accepted or [each["cards"] for each in choice["options"] if not each["cost"]]
    theme = PLANS.get(puzzle.theme or "")
    return {
        **{name: choice[name] for name in ("best", "reason", "facts")},
        **recorded,
        "correct": correct,
        "accepted": accepted,
        "made": puzzle.made,
        "choice": choice,
        "theme": theme and theme.said(),
        "progress": await database.read(
            lambda tx: progress.summary(tx, profile_id, caller.services.clock.now())
        ),
    }


async def why(caller: Caller, puzzle_id: str, names: list[str]) -> dict[str, Any]:
    found = await caller.services.database.read(lambda tx: _find(tx, caller, puzzle_id))
    if not found.attempt:
        raise errors.NotAttemptedError(msg("Answer the puzzle first, and then the coach will explain it."))
    return await _ask(caller, found.puzzle.view, _checked(found.puzzle.view, names))


def _find(tx: Connection, caller: Caller, puzzle_id: str) -> _Round:
    """A round that the caller has attempted, or could be given now."""
    if parts := _ID.fullmatch(puzzle_id):
        key, number = parts[1], int(parts[2] or 1)
        if puzzle := library.shipped().get(key) or queries.own_puzzle(tx, caller.profile_id, key):
            attempt = queries.attempt(tx, caller.profile_id, key, number)
            if attempt or _is_open(tx, caller, puzzle, number):
                return _Round(puzzle, number, attempt)
    raise errors.UnknownPuzzleError(msg("You have no puzzle with that id. Ask for the next one."))


def _is_open(tx: Connection, caller: Caller, puzzle: Puzzle, number: int) -> bool:
    if number == 1 and not puzzle.is_own:
        return True
    tries = queries.tries(tx, caller.profile_id)
    if number != tries[puzzle.key] + 1:
        return False
    if puzzle.is_own:
        return _is_due(tx, caller, puzzle)
    return puzzle in pacing.least_tried(library.of_theme(puzzle.theme), tries)


def _is_due(tx: Connection, caller: Caller, puzzle: Puzzle) -> bool:
    kept = queries.kept_mistake(tx, caller.profile_id, puzzle.key)
    return kept is not None and kept.due_at is not None and kept.due_at <= caller.services.clock.now()


def _checked(view: View, names: list[str]) -> Cards:
    """Raises the rule that the cards break, as at a table."""
    cards = parse_cards(names)
    if view.must_pass:
        return to_cards(check_pass(view.held, cards))
    if len(cards) != 1:
        raise PlayOneCardError("Play exactly one card.")
    if refusal := view.table.refusal(view.held, cards[0]):
        raise refusal
    return cards


async def _ask(caller: Caller, view: View, cards: Cards) -> dict[str, Any]:
    return (await consult(caller, (view, cards), lambda: ask(view, cards))).worded(presenter.names(view))
