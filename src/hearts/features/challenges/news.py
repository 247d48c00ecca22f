"""The challenges that a player's home page lists."""

from sqlalchemy import Connection, func, select

from hearts.features.caller import Caller
from hearts.features.challenges import queries
from hearts.features.challenges.schemas import News
from hearts.store import challenges, schema

_LATEST = 20
_GAME, _CHALLENGER = schema.games.c, schema.challengers.c


def note_seen(tx: Connection, caller: Caller, challenge_id: str) -> None:
    if not (challenge := queries.find(tx, caller, challenge_id)).day:
        queries.note_visit(tx, challenge, caller.profile_id, caller.services.clock.now())


def news(tx: Connection, caller: Caller) -> list[News]:
    """Those that wait for the caller to begin, or that someone else has finished since they last looked."""
    query = (
        select(schema.challenges, schema.profiles.c.name, *_CHALLENGER["entered", "seen_at"])
        .join_from(schema.challengers, schema.challenges)
        .outerjoin(schema.profiles, schema.profiles.c.id == schema.challenges.c.maker_id)
        .where(_CHALLENGER.profile_id == caller.profile_id, ~_CHALLENGER.removed)
        .order_by(_CHALLENGER.seen_at.desc())
    )
    found, clock = [], caller.services.clock
    for row in tx.execute(query.limit(_LATEST)).all():
        challenge, is_own = challenges.from_row(row), row.maker_id == caller.profile_id
        finished_since = select(func.count()).where(
            _GAME.challenge == challenge.id,
            _GAME.mode == challenge.mode,
            queries.counts(challenge),
            _GAME.owner_id != caller.profile_id,
            _GAME.waiting_since > row.seen_at,
            ~queries.is_removed(challenge, _GAME.owner_id),
        )
        results = tx.execute(finished_since).scalar_one() if row.entered or is_own else 0
        waits = not (row.entered or challenge.is_closed(clock.now(), clock.today()))
        if results or waits:
            found.append(News(challenge.id, None if is_own else row.name, is_own, challenge.hands, results))
    return found
