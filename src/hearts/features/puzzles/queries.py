"""Attempts, and the mistakes that are being practised. A write needs the profile's lock."""

from collections import Counter
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, func, select

from hearts.features.puzzles.shapes import Attempt
from hearts.puzzles import pacing
from hearts.puzzles.puzzle import Puzzle
from hearts.store.database import insert_if_new
from hearts.store.schema import mistakes, puzzle_attempts

_attempts = puzzle_attempts.c


@dataclass(frozen=True)
class PastAttempt:
    puzzle: str
    round: int
    own: bool
    cards: list[str]
    correct: bool
    at: float


@dataclass(frozen=True)
class KeptMistake:
    key: str
    theme: str | None
    run: int
    """How many times running it has been put right."""
    due_at: float | None
    """None once it is mastered."""


@dataclass(frozen=True)
class PuzzleRecord:
    attempts: list[PastAttempt]
    mistakes: list[KeptMistake]


_PAST = select(*_attempts[tuple(PastAttempt.__annotations__)])
_KEPT = select(*mistakes.c[tuple(KeptMistake.__annotations__)])


def attempt(tx: Connection, profile_id: int, key: str, round: int) -> Attempt | None:
    query = select(_attempts.cards, _attempts.correct).filter_by(
        profile_id=profile_id, puzzle=key, round=round
    )
    row = tx.execute(query).first()
    return Attempt(*row) if row else None


def tries(tx: Connection, profile_id: int) -> Counter[str]:
    """By key."""
    query = select(_attempts.puzzle, func.count()).filter_by(profile_id=profile_id).group_by(_attempts.puzzle)
    return Counter(dict(tx.execute(query).all()))


def solved(tx: Connection, profile_id: int) -> set[str]:
    return set(tx.scalars(select(_attempts.puzzle).filter_by(profile_id=profile_id, correct=True).distinct()))


def latest_results(tx: Connection, profile_id: int, limit: int) -> list[bool]:
    """Of shipped puzzles, oldest first."""
    query = select(_attempts.correct).filter_by(profile_id=profile_id, own=False)
    return list(tx.scalars(query.order_by(_attempts.serial.desc()).limit(limit)))[::-1]


def streak(tx: Connection, profile_id: int) -> int:
    shipped = (_attempts.profile_id == profile_id) & ~_attempts.own
    last_miss = tx.scalar(select(func.max(_attempts.serial)).where(shipped, ~_attempts.correct)) or 0
    return tx.scalar(select(func.count()).where(shipped, _attempts.serial > last_miss)) or 0


def whole_record(tx: Connection, profile_id: int) -> PuzzleRecord:
    made = tx.execute(_PAST.filter_by(profile_id=profile_id).order_by(_attempts.serial)).all()
    kept = tx.execute(_KEPT.filter_by(profile_id=profile_id).order_by("key")).all()
    return PuzzleRecord([PastAttempt(*row) for row in made], [KeptMistake(*row) for row in kept])


def record(tx: Connection, profile_id: int, made: PastAttempt) -> None:
    """A mistake's rest begins with its attempt, so neither is ever written alone, or twice."""
    serial = (tx.scalar(select(func.max(_attempts.serial)).filter_by(profile_id=profile_id)) or 0) + 1
    is_new = insert_if_new(tx, puzzle_attempts, profile_id=profile_id, serial=serial, **asdict(made))
    if is_new and (kept := kept_mistake(tx, profile_id, made.puzzle)):
        run = kept.run + 1 if made.correct else 0
        rest = pacing.rest_after(run)
        change = mistakes.update().filter_by(profile_id=profile_id, key=kept.key)
        tx.execute(change.values(run=run, due_at=rest and made.at + rest))


def keep_mistake(tx: Connection, profile_id: int, puzzle: Puzzle, due_at: float) -> None:
    columns = {"key": puzzle.key, "theme": puzzle.theme, "puzzle": asdict(puzzle), "run": 0, "due_at": due_at}
    insert_if_new(tx, mistakes, profile_id=profile_id, **columns)


def kept_mistake(tx: Connection, profile_id: int, key: str) -> KeptMistake | None:
    row = tx.execute(_KEPT.filter_by(profile_id=profile_id, key=key)).first()
    return KeptMistake(*row) if row else None


def own_puzzle(tx: Connection, profile_id: int, key: str) -> Puzzle | None:
    fields = tx.scalar(select(mistakes.c.puzzle).filter_by(profile_id=profile_id, key=key))
    return Puzzle(**fields) if fields else None


def soonest_mistake(tx: Connection, profile_id: int) -> KeptMistake | None:
    query = _KEPT.filter_by(profile_id=profile_id).where(mistakes.c.due_at.is_not(None))
    row = tx.execute(query.order_by("due_at", "key").limit(1)).first()
    return KeptMistake(*row) if row else None


def open_mistakes(tx: Connection, profile_id: int, due_by: float = float("inf")) -> Counter[str | None]:
    """By theme: those that aren't mastered."""
    query = select(mistakes.c.theme, func.count()).filter_by(profile_id=profile_id)
    return Counter(dict(tx.execute(query.where(mistakes.c.due_at <= due_by).group_by("theme")).all()))
