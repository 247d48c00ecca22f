"""Starting the day's attempt or practice at a past one, and how a day stands."""

from datetime import date, timedelta

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from hearts.features.boards import queries as boards
from hearts.features.caller import Caller
from hearts.features.daily import queries
from hearts.features.daily.schemas import Attempt, Daily, PastDay
from hearts.features.progress import queries as history
from hearts.game.errors import DailySecretError
from hearts.game.model import Game, Person, Status
from hearts.game.modes import Mode
from hearts.game.view.result import result_of
from hearts.i18n import msg
from hearts.i18n.formats import full_date
from hearts.progression.streaks import streak
from hearts.rules import InvalidInputError
from hearts.store import games

PAST_DAYS = 14


async def start(caller: Caller) -> Game:
    """Today's attempt: a new one, or the one that the caller has already begun."""
    services, today = caller.services, caller.services.clock.today()
    if begun := await services.database.read(lambda tx: queries.attempt_ids(tx, caller.profile_id, today)):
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


def _own_attempt(tx: Connection, caller: Caller, day: date) -> Attempt | None:
    found = games.outlines(tx, queries.attempt_ids(tx, caller.profile_id, day))
    return _attempt(caller, found[0]) if found else None


def _attempt(caller: Caller, game: Game) -> Attempt:
    if game.status is not Status.OVER:
        return Attempt(game.id, False, len(game.sheet) + 1, None, None)
    result = result_of(game, 0, caller.site_url)
    return Attempt(game.id, True, len(game.sheet), result.score, result.share)
