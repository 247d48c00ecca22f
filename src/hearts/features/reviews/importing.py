"""Hands read from files. Each is kept as a finished game that nobody sits at, with a link.

A game needs all four passes, so a seat whose pass the file doesn't tell is kept as having had a stand-in.
"""

from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from hearts import coach
from hearts.features.caller import Caller
from hearts.features.reviews import hands, queries
from hearts.features.reviews.schemas import ImportedHand, Link
from hearts.game import creation
from hearts.game.log import moves_of
from hearts.game.model import Person
from hearts.game.modes import Mode
from hearts.handfile.record import SEAT_NAMES
from hearts.handfile.seats import is_you
from hearts.i18n import msg, say
from hearts.progression.names import NAME_LIMIT, clean_name
from hearts.rules import InvalidInputError, Rules
from hearts.store import games


async def import_file(caller: Caller, data: bytes | str, seat: int | None, rules: Rules | None) -> Link:
    record = await run_in_threadpool(coach.read_hand, data, seat=seat, rules=rules)
    hand = record.hand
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
        return await import_file(caller, coach.write_hand(finished.record), seat, rules)
    except coach.HandFileError as error:
        # Its line number is of a file that nobody has seen.
        raise coach.HandFileError(error.cause) from None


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
