"""Attempts, and the mistakes that are being practised. A write needs the profile's lock."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict

from sqlalchemy import Connection, func, select

from hearts.features.puzzles.schemas import Attempt, KeptMistake, PastAttempt, PuzzleRecord, WholeMistake
from hearts.puzzles import pacing
from hearts.puzzles.puzzle import Puzzle
from hearts.store.database import insert_if_new
from hearts.store.schema import mistakes, puzzle_attempts

_attempts = puzzle_attempts.c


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


def results(tx: Connection, profile_id: int) -> dict[str, bool]:
    """By the key of each shipped puzzle that was tried: whether it was ever solved."""
    query = select(_attempts.puzzle, _attempts.correct).filter_by(profile_id=profile_id, own=False)
    return dict(tx.execute(query.distinct().order_by(_attempts.correct)).all())


def latest_results(tx: Connection, profile_id: int, limit: int) -> list[bool]:
    """Of shipped puzzles, oldest first."""
    query = select(_attempts.correct).filter_by(profile_id=profile_id, own=False)
    return list(tx.scalars(query.order_by(_attempts.serial.desc()).limit(limit)))[::-1]


def streak(tx: Connection, profile_id: int) -> int:
    shipped = (_attempts.profile_id == profile_id) & ~_attempts.own
    last_miss = tx.scalar(select(func.max(_attempts.serial)).where(shipped, ~_attempts.correct))
    since = shipped if last_miss is None else shipped & (_attempts.serial > last_miss)
    return tx.scalar(select(func.count()).where(since)) or 0


def whole_record(tx: Connection, profile_id: int, now: float) -> PuzzleRecord:
    made = tx.execute(_PAST.filter_by(profile_id=profile_id).order_by(_attempts.serial)).all()
    tried, kept = {row.puzzle for row in made}, []
    query = _KEPT.add_columns(mistakes.c.puzzle).filter_by(profile_id=profile_id).order_by("key")
    for key, theme, run, due_at, puzzle in tx.execute(query):
        # Only a mistake from today's Daily Deal waits before its first attempt.
        is_secret = key not in tried and due_at is not None and due_at > now
        kept.append(WholeMistake(key, theme, run, due_at, None if is_secret else puzzle))
    return PuzzleRecord([PastAttempt(*row) for row in made], kept)


def record(tx: Connection, profile_id: int, made: PastAttempt) -> None:
    """Store an attempt once, and with it the time at which a kept mistake comes back."""
    serial = (tx.scalar(select(func.max(_attempts.serial)).filter_by(profile_id=profile_id)) or 0) + 1
    is_new = insert_if_new(tx, puzzle_attempts, profile_id=profile_id, serial=serial, **asdict(made))
    if is_new:
        pace_mistake(tx, profile_id, made.puzzle)


def pace_mistake(tx: Connection, profile_id: int, key: str) -> None:
    """If this puzzle is a kept mistake, set when it comes back from its latest attempts."""
    query = _PAST.filter_by(profile_id=profile_id, puzzle=key).order_by(_attempts.round.desc())
    if latest := tx.execute(query.limit(pacing.RUN_TO_MASTER)).all():
        run = next((count for count, each in enumerate(latest) if not each.correct), len(latest))
        rest = pacing.rest_after(run)
        change = mistakes.update().filter_by(profile_id=profile_id, key=key)
        tx.execute(change.values(run=run, due_at=rest and latest[0].at + rest))


def merge_attempts(tx: Connection, profile_id: int, others: Iterable[PastAttempt]) -> int:
    """Add another profile's, given oldest first, and count the new ones. A round keeps its attempt."""
    rounds, new = tries(tx, profile_id), []
    for each in others:
        if each.round == rounds[each.puzzle] + 1:
            rounds[each.puzzle] += 1
            new.append(each)
    ends = select(func.min(_attempts.serial), func.max(_attempts.serial), func.max(_attempts.at))
    first, last, latest_at = tx.execute(ends.filter_by(profile_id=profile_id)).one()
    # Older ones go before all of the profile's own, so that its streak is still that of its latest attempts.
    older = sum(each.at < (latest_at or 0) for each in new)
    serials = [*range((first or 1) - older, first or 1), *range((last or 0) + 1, (last or 0) + 1 + len(new))]
    rows = [
        vars(each) | {"profile_id": profile_id, "serial": n} for each, n in zip(new, serials, strict=False)
    ]
    if rows:
        tx.execute(puzzle_attempts.insert(), rows)
    return len(rows)


def keep_mistake(tx: Connection, profile_id: int, puzzle: Puzzle, due_at: float) -> bool:
    """Says whether it is new."""
    columns = {"key": puzzle.key, "theme": puzzle.theme, "puzzle": asdict(puzzle), "run": 0, "due_at": due_at}
    return insert_if_new(tx, mistakes, profile_id=profile_id, **columns)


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


def open_mistakes(tx: Connection, profile_id: int, due_by: float = float("inf")) -> int:
    """How many aren't mastered."""
    return (
        tx.scalar(
            select(func.count()).where(mistakes.c.profile_id == profile_id, mistakes.c.due_at <= due_by)
        )
        or 0
    )
