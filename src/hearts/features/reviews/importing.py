"""Hands read from files. Each is kept as a finished game that nobody sits at, with a link.

A game needs all four passes, so a seat whose pass the file doesn't tell is kept as having had a stand-in.
"""

from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from hearts import coach
from hearts.features.analysis.fair_play import refuse_live
from hearts.features.analysis.schemas import BoardPosition
from hearts.features.caller import Caller
from hearts.features.reviews import hands, queries
from hearts.features.reviews.schemas import ImportedHand, Link
from hearts.game import creation
from hearts.game.errors import ForbiddenError
from hearts.game.log import moves_of
from hearts.game.model import Person
from hearts.game.modes import Mode
from hearts.handfile import read_file
from hearts.handfile.seats import is_you
from hearts.i18n import msg, say
from hearts.progression.names import NAME_LIMIT, clean_name
from hearts.rules import InvalidInputError, Rules
from hearts.rules.cards import to_set
from hearts.rules.position import Position
from hearts.rules.view import SEAT_NAMES
from hearts.store import games, locks, schema
from hearts.store.notices import Notice


async def import_file(
    caller: Caller, data: bytes | str, seat: int | None, rules: Rules | None
) -> Link | BoardPosition:
    """An unfinished hand isn't kept. It gives its position, for the analysis board."""
    found = await run_in_threadpool(read_file, data, seat=seat, rules=rules)
    return BoardPosition.of(found) if isinstance(found, Position) else await _keep(caller, found)


async def _keep(caller: Caller, record: coach.HandRecord) -> Link:
    hand = record.hand
    await refuse_live(caller, [*map(to_set, hand.deal)])
    # A review calls its own seat "you", so no other can go by that name.
    names = [
        SEAT_NAMES[each] if is_you(name) and each != record.seat else name
        for each, name in enumerate(record.names)
    ]
    people = [
        Person(each, None, clean_name(name[:NAME_LIMIT]), stand_in=each in record.unknown_passes)
        for each, name in enumerate(names)
    ]
    game = caller.new_game(Mode.IMPORTED, people, rules=hand.rules, owner_id=caller.profile_id)
    game = await caller.services.games.add(creation.with_hand(game, hand, moves_of(hand)))
    return await hands.share(caller, hands.FinishedHand(game, 1, record.seat))


async def amend(caller: Caller, finished: hands.FinishedHand, seat: int | None, rules: Rules | None) -> Link:
    """An imported hand again, for another seat or under other rules. Its old link is unchanged."""
    if not finished.is_imported:
        raise InvalidInputError(msg("Only an imported hand can be given another seat or other rules."))
    if seat in (None, finished.seat) and rules in (None, finished.hand.rules) and finished.token:
        return hands.link(caller, finished.token)
    try:
        record = await run_in_threadpool(
            coach.read_hand, coach.write_hand(finished.record), seat=seat, rules=rules
        )
    except coach.HandFileError as error:
        # Its line number is of a file that nobody has seen.
        raise coach.HandFileError(error.cause) from None
    return await _keep(caller, record)


async def remove(caller: Caller, finished: hands.FinishedHand) -> None:
    """With its link and its review."""
    game_id = finished.game.id
    if not finished.is_imported or finished.game.owner_id != caller.profile_id:
        raise ForbiddenError(msg("You can remove only a hand that you imported."))

    def delete(tx: Connection) -> list[Notice]:
        locks.games(tx, [game_id])
        tx.execute(schema.games.delete().filter_by(id=game_id))
        return [Notice(game_id)]

    await caller.services.games.write_directly(delete)


def imported(tx: Connection, caller: Caller, limit: int, offset: int) -> list[ImportedHand]:
    """The caller's, newest first."""
    links = queries.links_to_imported(tx, caller.profile_id, limit, offset)
    found = []
    for game in games.outlines(tx, list(links)):
        seat, token = links[game.id]
        url = hands.link(caller, token).url
        names, score = hands.names(game, 1), game.totals[seat]
        yours, house_rules = is_you(names[seat]), bool(game.rules.in_force)
        found.append(
            ImportedHand(token, url, [*map(say, names)], seat, score, game.created_at, yours, house_rules)
        )
    return found
