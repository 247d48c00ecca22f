"""Who is in each seat, whether they are there, and whose eyes a request has."""

from typing import Literal

from hearts.games.errors import UnknownGameError
from hearts.games.steps import open_steps
from hearts.store.model import Game, Mode, Person, Status

Character = Literal["fennel", "olwen", "pip"]

PRESENCE_SECONDS = 25
"""How long a sign of life counts as being connected."""
PATIENCE_SECONDS = 60

_CHARACTERS: dict[int, Character] = {1: "fennel", 2: "olwen", 3: "pip"}


def character(game: Game, seat: int) -> Character | None:
    """The animal in a bot's seat. Seat 0 has none of its own, so it borrows one whose seat is taken."""
    if seat in game.people or game.status is Status.LOBBY:
        return None
    return _CHARACTERS[seat or min(game.people)]


def seat_name(game: Game, seat: int) -> str:
    return game.people[seat].name if seat in game.people else (character(game, seat) or "").title()


def names(game: Game) -> list[str]:
    return [seat_name(game, seat) for seat in range(4)]


def is_bot_played(game: Game, seat: int) -> bool:
    return seat not in game.people or game.people[seat].stand_in


def own_person(game: Game, profile_id: int) -> Person:
    """The caller at this game. In a shared game, that is the first seat."""
    seats = game.seats_of(profile_id)
    if not seats:
        raise UnknownGameError
    return game.people[seats[0]]


def viewer(game: Game, profile_id: int) -> int:
    """The seat that the caller plays now. In a shared game, it is the next person to move."""
    own = own_person(game, profile_id).seat
    if game.mode is not Mode.SHARED:
        return own
    return next((step.seat for step in open_steps(game) if step.seat in game.people), own)


def is_covered(game: Game, seat: int) -> bool:
    return game.mode is Mode.SHARED and game.status is Status.PLAYING and game.holder != seat


def is_connected(game: Game, person: Person, now: float) -> bool:
    return game.mode is not Mode.FRIENDS or person.present_until > now


def is_replaceable(game: Game, person: Person, now: float) -> bool:
    """Whether a friend has been gone for a minute, or has kept the table waiting that long."""
    if game.mode is not Mode.FRIENDS or game.status is not Status.PLAYING or person.stand_in:
        return False
    idle = now - game.waiting_since >= PATIENCE_SECONDS
    return _is_gone(person, now) or (idle and any(step.seat == person.seat for step in open_steps(game)))


def host(game: Game, now: float) -> int:
    """The first person who is still there, so that a table outlives whoever made it."""
    return min(game.people, key=lambda seat: (_is_gone(game.people[seat], now), seat))


def _is_gone(person: Person, now: float) -> bool:
    return now - person.present_until >= PATIENCE_SECONDS
