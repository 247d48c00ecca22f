"""A day's par, for those who have played that day's cards."""

from contextlib import suppress
from datetime import date

from sqlalchemy.exc import IntegrityError

from hearts.features.caller import Caller
from hearts.features.daily import queries
from hearts.features.daily.schemas import Par
from hearts.features.reviews.hands import FinishedHand
from hearts.game import errors, par
from hearts.game.model import Game
from hearts.i18n import msg
from hearts.live.queue import Job
from hearts.progression import scores


async def show(caller: Caller, day: date) -> Par:
    game = await _game(caller, day)
    return Par(scores.daily_score(game.sheet, 0).value, [each[0] for each in game.sheet])


async def hand(caller: Caller, day: date, number: int) -> FinishedHand:
    if not 0 < number <= scores.DAILY_HANDS:
        raise errors.UnknownHandError(msg("The Daily Deal has no hand with that number."))
    return FinishedHand(await _game(caller, day), number, 0)


async def _game(caller: Caller, day: date) -> Game:
    services = caller.services
    if not await services.database.read(lambda tx: queries.has_finished(tx, caller.profile_id, day)):
        raise errors.DailySecretError(msg("Master's play is shown once you have finished that day's deal."))
    with suppress(errors.UnknownGameError):
        return await services.games.get(par.id_of(day))

    def play(_job: object) -> Game:
        services.workers.await_kernels(par.LEVEL)
        return par.play(day, services.clock.now(), services.dealer)

    game = await services.workers.hints.submit(Job(day, caller.asker, play)).result()
    # Someone else may have asked at the same moment.
    with suppress(IntegrityError):
        await services.games.add(game)
    return await services.games.get(game.id)
