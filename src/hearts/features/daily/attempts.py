"""Starting the day's attempt or practice at a past one, and how a day stands."""

from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from hearts.features.caller import Caller
from hearts.features.progress import boards, history
from hearts.features.progress.boards import Board
from hearts.game import outcome
from hearts.game.errors import DailySecretError
from hearts.game.model import Game, Person, Status
from hearts.game.modes import Mode
from hearts.i18n import msg
from hearts.i18n.formats import full_date
from hearts.progression.streaks import Streak, streak
from hearts.rules import InvalidInputError
from hearts.store import games, schema

PAST_DAYS = 14


@dataclass(frozen=True)
class Attempt:
    id: str
    finished: bool
    hand_number: int
    score: int | None
    share: str | None


@dataclass(frozen=True)
class PastDay:
    day: date
    score: int | None


@dataclass(frozen=True)
class Daily:
    day: date
    today: date
    attempt: Attempt | None
    board: Board
    past: list[PastDay]
    streak: Streak
    seconds_to_next: int


async def start(caller: Caller) -> Game:
    """Today's attempt: a new one, or the one that the caller has already begun."""
    services, today = caller.services, caller.services.clock.today()
    if begun := await services.database.read(lambda tx: _attempt_ids(tx, caller, today)):
        return await caller.visit(begun[0])
    people = [Person(0, caller.profile_id, caller.name)]
    try:
        return await services.games.add(caller.new_game(Mode.DAILY, people, day=today))
    except IntegrityError:
        # Another tab got there first.
        return await start(caller)


async def practise(caller: Caller, day: date) -> Game:
    """A past day's cards. An attempt that can still be finished for the board keeps them secret."""
    today = caller.services.clock.today()
    if day >= today:
        raise DailySecretError(msg("A Daily Deal can be practised once its day is over."))
    attempt = await caller.services.database.read(lambda tx: _own_attempt(tx, caller, day))
    if attempt and not attempt.finished:
        raise DailySecretError(msg("Finish your own attempt at that day's deal first."))
    people = [Person(0, caller.profile_id, caller.name)]
    return await caller.services.games.add(caller.new_game(Mode.PRACTICE, people, day=day))


def daily(tx: Connection, caller: Caller, day: date | None = None) -> Daily:
    clock = caller.services.clock
    today = clock.today()
    day = day or today
    if day > today:
        raise InvalidInputError(msg("The Daily Deal for {day} hasn't been dealt yet.", day=full_date(day)))
    scores = history.daily_scores(tx, caller.profile_id)
    past = [today - timedelta(days=back) for back in range(1, PAST_DAYS + 1)]
    return Daily(
        day=day,
        today=today,
        attempt=_own_attempt(tx, caller, day),
        board=boards.daily(tx, day, caller.profile_id),
        past=[PastDay(each, scores.get(each)) for each in past],
        streak=streak(scores, today),
        seconds_to_next=clock.seconds_to_midnight(),
    )


def _attempt_ids(tx: Connection, caller: Caller, day: date) -> list[str]:
    """There is one at most."""
    own = select(schema.games.c.id).filter_by(owner_id=caller.profile_id, origin=None)
    return list(tx.scalars(own.filter_by(day=day, mode=Mode.DAILY)))


def _own_attempt(tx: Connection, caller: Caller, day: date) -> Attempt | None:
    found = games.outlines(tx, _attempt_ids(tx, caller, day))
    return _attempt(caller, found[0]) if found else None


def _attempt(caller: Caller, game: Game) -> Attempt:
    if game.status is not Status.OVER:
        return Attempt(game.id, False, len(game.sheet) + 1, None, None)
    result = outcome.result(game, 0, caller.site)
    return Attempt(game.id, True, len(game.sheet), result.score, result.share)
