"""Hands read from files. Each is kept as a finished game that nobody sits at, with a link.

A game needs all four passes, so a seat whose pass the file doesn't tell is kept as having had a stand-in.
"""

from dataclasses import dataclass

from sqlalchemy import Connection, select
from starlette.concurrency import run_in_threadpool

from hearts import coach
from hearts.features.caller import Caller
from hearts.features.reviews import hands
from hearts.game import starting
from hearts.game.log import moves_of
from hearts.game.model import Person
from hearts.game.modes import Mode
from hearts.hollow.names import NAME_LIMIT, clean_name
from hearts.store import games, schema
from hearts.words import say


@dataclass(frozen=True)
class ImportedHand:
    token: str
    url: str
    names: list[str]
    seat: int
    score: int
    created_at: float


async def import_file(caller: Caller, data: bytes) -> hands.Link:
    record = await run_in_threadpool(coach.read_hand, data)
    hand = record.hand
    people = [
        Person(seat, None, clean_name(name[:NAME_LIMIT]), stand_in=seat in record.unknown_passes)
        for seat, name in enumerate(record.names)
    ]
    game = caller.new_game(Mode.IMPORTED, people, rules=hand.rules, owner_id=caller.profile_id)
    game = await caller.services.games.add(starting.with_hand(game, hand, moves_of(hand)))
    return await hands.share(caller, hands.FinishedHand(game, 1, record.seat))


def imported(tx: Connection, caller: Caller, limit: int, offset: int) -> list[ImportedHand]:
    """The caller's, newest first."""
    shares, table = schema.shares, schema.games
    query = (
        select(*shares.c["game_id", "seat", "token"])
        .join_from(shares, table)
        .where(shares.c.profile_id == caller.profile_id, table.c.mode == Mode.IMPORTED)
        .order_by(table.c.created_at.desc(), table.c.id)
    )
    links = {game_id: (seat, token) for game_id, seat, token in tx.execute(query.limit(limit).offset(offset))}
    found = []
    for game in games.outlines(tx, list(links)):
        seat, token = links[game.id]
        url = hands.link(caller, token).url
        names = [say(name) for name in hands.names(game, 1)]
        found.append(ImportedHand(token, url, names, seat, game.totals[seat], game.created_at))
    return found
