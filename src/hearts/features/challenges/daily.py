"""What only the Daily Deal has: streaks, a board by score, and practice at past days."""

from datetime import date, timedelta

from sqlalchemy import Connection

from hearts.features.boards import queries as boards
from hearts.features.caller import Caller
from hearts.features.challenges import attempts, queries, secrecy, standings
from hearts.features.challenges.schemas import Daily, PastDay
from hearts.features.progress import queries as history
from hearts.game.challenge import Challenge
from hearts.game.errors import SecretError
from hearts.game.model import Game
from hearts.i18n import msg
from hearts.i18n.formats import full_date
from hearts.progression.streaks import streak
from hearts.rules import InvalidInputError

PAST_DAYS = 14


async def practise(caller: Caller, day: date) -> Game:
    """A past day's cards. An attempt that can still be finished for the board keeps them secret."""
    challenge = Challenge.of_day(day)
    if day >= caller.services.clock.today():
        raise SecretError(msg("A Daily Deal can be practised once its day is over."))
    if not await caller.services.database.read(lambda tx: secrecy.is_revealed(tx, caller, challenge)):
        raise SecretError(msg("Finish your own attempt at that day's deal first."))
    return await attempts.practise(caller, challenge)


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
        attempt=standings.shown_attempt(
            caller, queries.attempt(tx, Challenge.of_day(day), caller.profile_id)
        ),
        board=boards.daily(tx, day, caller.profile_id),
        past=[PastDay(each, scores.get(each)) for each in past],
        streak=streak(scores, today),
        seconds_to_next=clock.seconds_to_midnight(),
    )
