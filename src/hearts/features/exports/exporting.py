"""Everything kept about a profile, for its owner to take away. `file_reader.py` reads it back."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, select

from hearts.features.caller import Caller
from hearts.features.exports.schemas import Archive, ArchivedGame, ArchivedHand
from hearts.features.profiles import me
from hearts.features.progress import queries as history
from hearts.features.progress.queries import rated_hands_of
from hearts.features.puzzles.queries import whole_record
from hearts.features.reviews import hands, queries
from hearts.features.reviews.hands import FinishedHand
from hearts.game import outcome, seating
from hearts.game.log import Mover
from hearts.game.model import Game, Status
from hearts.game.modes import Mode
from hearts.live.queue import Job
from hearts.store import games, schema

_archive_json = TypeAdapter(Archive).dump_json
_game_json = TypeAdapter(ArchivedGame).dump_json
_GAME_LISTS = b'"games":[%b],"imported_hands":[%b]'
_EARNED_AT = select(*schema.hand_results.c["hand_number", "finished_at"]).filter_by(
    game_id=bindparam("game"), profile_id=bindparam("profile")
)


async def export(caller: Caller) -> bytes:
    """An `Archive` as JSON. It can take seconds, so it waits its turn, and requests at once share it."""
    job = Job((caller.profile_id, caller.site_url), caller.asker, lambda _: _write(caller))
    return await caller.services.workers.exports.submit(job).result()


def _write(caller: Caller) -> bytes:
    """Game by game, so that neither a transaction nor the GIL is held for long.

    The queue's thread has no reader, so an archive is in English whoever asks for it.
    """
    reading, table = caller.services.database.reading, schema.games
    with reading() as tx:
        profile = me.own_profile(tx, caller)
        links = [hands.link(caller, token).url for token in queries.tokens_of(tx, profile.id)]
        results = history.history(tx, profile.id, limit=None)
        rated = rated_hands_of(tx, profile.id, limit=None)
        archive = Archive(
            me.describe(tx, caller, profile),
            profile.created_at,
            results,
            [],
            [],
            links,
            rated,
            whole_record(tx, profile.id, caller.services.clock.now()),
        )
        is_own = games.seating(profile.id) | (table.c.owner_id == profile.id)
        ids = tx.scalars(select(table.c.id).where(is_own).order_by(table.c.created_at, table.c.id)).all()
    played: list[bytes] = []
    imported: list[bytes] = []
    for game_id in ids:
        with reading() as tx:
            game = games.load(tx, game_id)
            own = _own_hands(tx, game, profile.id) if game else []
            times: dict[int, float] = dict(
                tx.execute(_EARNED_AT, {"game": game_id, "profile": profile.id}).all()
            )
        if game and (own or seating.has_sat(game, profile.id)):
            written = imported if game.mode is Mode.IMPORTED else played
            written.append(_game_json(_archived(caller, game, own, times)))
    filled = _GAME_LISTS % (b",".join(played), b",".join(imported))
    return _archive_json(archive).replace(_GAME_LISTS % (b"", b""), filled, 1)


def _own_hands(tx: Connection, game: Game, profile_id: int) -> list[FinishedHand]:
    if game.mode is Mode.IMPORTED:
        # Nobody sits at a hand from a file, so its link says whose it is.
        seat = tx.scalar(select(schema.shares.c.seat).filter_by(game_id=game.id).limit(1))
        return [] if seat is None else [FinishedHand(game, 1, seat)]
    return [
        FinishedHand(game, number, seating.seats_in_hand(game, profile_id, number)[0])
        for number in seating.hands_played(game, profile_id)
    ]


def _archived(caller: Caller, game: Game, own: list[FinishedHand], times: dict[int, float]) -> ArchivedGame:
    is_open = outcome.is_shareable(game, caller.services.clock.today())
    return ArchivedGame(
        id=game.id,
        mode=game.mode,
        status=game.status,
        level=game.level,
        target=game.target,
        day=game.day,
        challenge=game.challenge,
        length=game.length,
        rules=game.rules.to_json(),
        assisted=game.assisted,
        resigned=game.resigned,
        origin=game.origin,
        partial=game.partial,
        created_at=game.created_at,
        names=seating.names(game),
        sheet=game.sheet,
        hands=[_archived_hand(caller, each, times.get(each.number)) for each in own if is_open],
    )


def _archived_hand(caller: Caller, finished: FinishedHand, earned_at: float | None) -> ArchivedHand:
    game, number = finished.game, finished.number
    played = game.hand_log(number)
    # With the hand kept played out, or showing it would play it again.
    shown = hands.show(caller, replace(finished, game=replace(game, _latest={number: played})))
    passes = sorted(made.move for made in played.line if len(made.move.cards) > 1)
    moves = [*passes, *(made.move for made in played.line[len(passes) :])]
    is_last = game.status is Status.OVER and number == len(game.sheet)
    whole: dict[str, Any] = {
        "deal": list(map(list, played.hand.deal)),
        "passes": list(map(list, played.hand.passes)),
    }
    return ArchivedHand(
        **vars(shown) | whole,
        number=number,
        made_for={
            index: move.by
            for index, move in enumerate(moves)
            if move.by is not Mover.PERSON and not shown.characters[move.seat]
        },
        standing=game.dealt(number).standing,
        unknown_passes=[seat for seat, cards in enumerate(shown.passes) if passes and not cards],
        earned=earned_at is not None,
        finished_at=earned_at or (game.waiting_since if is_last else None),
    )
