"""Erasing a profile at its owner's wish, and clearing away those that never played."""

from contextlib import suppress

from sqlalchemy import Connection, select

from hearts.features.caller import Caller
from hearts.features.challenges.queries import delete_abandoned
from hearts.features.progress import queries as history
from hearts.game.errors import UnknownGameError
from hearts.game.lobby.multiplayer import Erase
from hearts.game.modes import Mode
from hearts.live.services import Services
from hearts.store import locks
from hearts.store.credit import BEST
from hearts.store.games import seating
from hearts.store.notices import Notice
from hearts.store.schema import challenges, games, profiles, puzzle_attempts, seats, shares

UNUSED_SECONDS = 7 * 24 * 60 * 60

# Small transactions, so that moves aren't kept waiting.
_GAMES_AT_ONCE = 20
_PROFILES_AT_ONCE = 200


async def erase(caller: Caller) -> None:
    """The profile and all that names it. At friends' tables, a bot takes the seat."""
    services, profile_id = caller.services, caller.profile_id
    at_tables = seating(profile_id) & games.c.owner_id.is_(None)
    is_erased = False

    def erase_some(tx: Connection) -> list[Notice]:
        nonlocal is_erased
        profile = locks.profile(tx, profile_id)
        # With the profile locked, it can't be seated anywhere new.
        if tx.scalar(select(games.c.id).where(at_tables).limit(1)):
            return []
        some = select(games.c.id).filter_by(owner_id=profile_id).where(games.c.mode != Mode.DAILY)
        if ids := locks.games(tx, tx.scalars(some.limit(_GAMES_AT_ONCE)).all()):
            tx.execute(games.delete().where(games.c.id.in_(ids)))
            return list(map(Notice, ids))
        # Daily Deals go last, with the places that they hold on the boards.
        ids = locks.games_where(tx, games.c.owner_id == profile_id)
        places = [(str(day), score) for day, score in history.daily_scores(tx, profile_id).items()]
        places += [] if profile.best_score is None else [(BEST, profile.best_score)]
        tx.execute(profiles.delete().filter_by(id=profile_id))
        locks.add_to_tallies(tx, locks.Tally(dict.fromkeys(places, -1)))
        is_erased = True
        return list(map(Notice, ids))

    while not is_erased:
        for game_id in await services.database.write(lambda tx: locks.games_where(tx, at_tables)):
            with suppress(UnknownGameError):
                await services.games.change(game_id, Erase(profile_id))
        await services.games.write_directly(erase_some)


async def clear_unused(services: Services) -> None:
    uses = (
        seats.c.profile_id,
        games.c.owner_id,
        shares.c.profile_id,
        puzzle_attempts.c.profile_id,
        challenges.c.maker_id,
    )
    unused = (
        profiles.c.xp == 0,
        ~profiles.c.edited,
        profiles.c.created_at < services.clock.now() - UNUSED_SECONDS,
        *(~select(column).where(column == profiles.c.id).exists() for column in uses),
    )

    def delete_some(tx: Connection) -> int:
        ids = locks.profiles(
            tx, tx.scalars(select(profiles.c.id).where(*unused).limit(_PROFILES_AT_ONCE)).all()
        )
        # Asked again under the locks, since one may have sat down meanwhile.
        return tx.execute(profiles.delete().where(profiles.c.id.in_(ids), *unused)).rowcount

    while await services.database.write(delete_some) == _PROFILES_AT_ONCE:
        pass
    await services.games.write_directly(lambda tx: [*map(Notice, delete_abandoned(tx, _PROFILES_AT_ONCE))])
