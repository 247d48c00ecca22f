"""Which strangers sit together at open tables, and when they are dealt to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hearts.game import errors, seating
from hearts.game.lobby import multiplayer
from hearts.game.model import SEATS, Game, Person, Status
from hearts.game.timers import deadlines
from hearts.i18n import msg

NEAR = 200
"""Ratings this close are a good match."""
BUSY_SECONDS = 60
_BUSY_TABLES = 2
"""If this many tables near a player's rating opened lately, a new one is likely to fill."""


@dataclass(frozen=True)
class Stranger:
    profile_id: int
    name: str
    rating: int

    def seated(self, seat: int, arrival: int, now: float) -> Person:
        until = now + seating.WAITING_ROOM_PRESENCE_SECONDS
        return Person(seat, self.profile_id, self.name, present_until=until, arrival=arrival)


@dataclass(frozen=True)
class Party:
    """The strangers who are to sit at one table."""

    game_id: str | None
    """None for a table that they open."""
    rating: int
    room: int = len(SEATS)
    strangers: list[Stranger] = field(default_factory=list)


@dataclass(frozen=True)
class Sit:
    strangers: Sequence[Stranger]

    def run(self, game: Game, now: float) -> None:
        new = [each for each in self.strangers if not game.seats_of(each.profile_id)]
        free = seating.free_seats(game) if game.status is Status.LOBBY else []
        if len(new) > len(free):
            raise errors.TableFullError(msg("That table has just filled."))
        for seat, each in zip(free, new, strict=False):
            arrival = multiplayer.next_arrival(game)
            game.people[seat] = each.seated(seat, arrival, now)


def start_if_ready(game: Game, now: float) -> None:
    """Deal when the table is full or its wait is over, and only to those who are still there."""
    is_due = deadlines.lobby_ends(game) <= now
    if is_due or not seating.free_seats(game):
        game.people = {seat: each for seat, each in game.people.items() if each.present_until > now}
        if is_due or not seating.free_seats(game):
            game.status = Status.PLAYING


def parties(strangers: Iterable[Stranger], filling: Iterable[Game], lately: Sequence[int]) -> list[Party]:
    """Each goes to the table nearest in rating. `lately` holds the ratings of the tables lately opened.

    People are better opponents than bots, so a table far in rating is skipped only on a busy site.
    """
    tables = [Party(game.id, game.rating or 0, len(seating.free_seats(game))) for game in filling]
    for stranger in strangers:
        own = stranger.rating
        with_room = [each for each in tables if len(each.strangers) < each.room]
        table = min(with_room, key=lambda each: abs(each.rating - own), default=None)
        can_choose = sum(abs(rating - own) <= NEAR for rating in lately) >= _BUSY_TABLES
        if table is None or (can_choose and abs(table.rating - own) > NEAR):
            tables.append(table := Party(None, own))
        table.strangers.append(stranger)
    return [each for each in tables if each.strangers]
