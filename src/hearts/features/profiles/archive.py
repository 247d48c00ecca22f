"""Everything kept about a profile, for its owner to take away."""

from dataclasses import dataclass
from datetime import date

from pydantic import TypeAdapter
from sqlalchemy import select

from hearts.features.caller import Caller
from hearts.features.profiles import me
from hearts.features.progress import history
from hearts.features.progress.history import PastGame
from hearts.features.puzzles.queries import PuzzleRecord, whole_record
from hearts.features.ratings.queries import RatedHand, latest
from hearts.features.reviews import hands, queries
from hearts.features.reviews.hands import FinishedHand, OpenHand
from hearts.game import outcome, seating
from hearts.game.model import Game, Status
from hearts.game.modes import Mode
from hearts.live.queue import Job
from hearts.store import games, schema


@dataclass(frozen=True)
class ArchivedGame:
    id: str
    mode: Mode
    status: Status
    level: str
    target: int | None
    day: date | None
    assisted: bool
    created_at: float
    names: list[str]
    sheet: list[list[int]]
    hands: list[OpenHand]
    """Finished hands only, and none of a Daily Deal that is still secret."""


@dataclass(frozen=True)
class Archive:
    profile: me.Me
    created_at: float
    results: list[PastGame]
    games: list[ArchivedGame]
    shared_hands: list[str]
    rated_hands: list[RatedHand]
    puzzles: PuzzleRecord


_archive_json = TypeAdapter(Archive).dump_json
_game_json = TypeAdapter(ArchivedGame).dump_json
_NO_GAMES = b'"games":[]'


async def export(caller: Caller) -> bytes:
    """An `Archive` as JSON. It can take seconds, so it waits its turn, and requests at once share it."""
    job = Job((caller.profile_id, caller.site), caller.asker, lambda _: _write(caller))
    return await caller.services.thinking.exports.submit(job).result()


def _write(caller: Caller) -> bytes:
    """Game by game, so that neither a transaction nor the GIL is held for long.

    The queue's thread has no reader, so an archive is in English whoever asks for it.
    """
    reading, table = caller.services.database.reading, schema.games
    with reading() as tx:
        profile = me.own_profile(tx, caller)
        links = [hands.link(caller, token).url for token in queries.tokens_of(tx, profile.id)]
        results = history.history(tx, profile.id, limit=None)
        rated = latest(tx, profile.id, limit=None)
        archive = Archive(
            me.describe(tx, caller, profile),
            profile.created_at,
            results,
            [],
            links,
            rated,
            whole_record(tx, profile.id),
        )
        ids = tx.scalars(
            select(table.c.id).where(games.seating(profile.id)).order_by(table.c.created_at, table.c.id)
        ).all()
    written = []
    for game_id in ids:
        with reading() as tx:
            game = games.load(tx, game_id)
        if game and seating.has_sat(game, profile.id):
            written.append(_game_json(_archived(caller, game)))
    return _archive_json(archive).replace(_NO_GAMES, b'"games":[%b]' % b",".join(written), 1)


def _archived(caller: Caller, game: Game) -> ArchivedGame:
    is_open = outcome.is_shareable(game, caller.services.clock.today())
    finished = seating.hands_played(game, caller.profile_id) if is_open else ()
    return ArchivedGame(
        id=game.id,
        mode=game.mode,
        status=game.status,
        level=game.level,
        target=game.target,
        day=game.day,
        assisted=game.assisted,
        created_at=game.created_at,
        names=seating.names(game),
        sheet=game.sheet,
        hands=[
            hands.show(
                caller, FinishedHand(game, number, seating.seats_in_hand(game, caller.profile_id, number)[0])
            )
            for number in finished
        ],
    )
