"""Who is in each seat, whether they are connected, and which seat a request acts for."""

from dataclasses import replace
from typing import Any, Literal

from hearts.game.errors import UnknownGameError
from hearts.game.model import SEATS, Game, Person, Status
from hearts.game.modes import Mode
from hearts.progression.names import told_apart

Character = Literal["fennel", "olwen", "pip"]

PRESENCE_SECONDS = 25
"""How long a player counts as connected after a request."""
WAITING_ROOM_PRESENCE_SECONDS = 15
"""Shorter than an open table's wait, so that someone whose page never opens isn't dealt a rated hand."""
IDLE_SECONDS = 60

_CHARACTERS: dict[int, Character] = {1: "fennel", 2: "olwen", 3: "pip"}
_BOT_NAMES = tuple(_CHARACTERS.values())


def occupants(game: Game, hand_number: int | None = None) -> dict[int, Person]:
    """By seat, the people who sit there now, or who did in that hand."""
    if hand_number is None:
        return game.people
    return {
        each.seat: each for each in (*game.former, *game.people.values()) if each.sat_through(hand_number)
    }


def character(game: Game, seat: int, hand_number: int | None = None) -> Character | None:
    """The animal in a bot's seat. Seats 1 to 3 each have one, and seat 0 uses that of a person's seat."""
    people = occupants(game, hand_number)
    if seat in people or game.status is Status.LOBBY:
        return None
    return _CHARACTERS[seat or min(people, default=1)]


def names(game: Game, hand_number: int | None = None) -> list[str]:
    """The names as they are shown: no two alike, and no person with a bot's."""
    people = occupants(game, hand_number)
    seats = sorted(people)
    reserved = () if game.mode is Mode.IMPORTED else _BOT_NAMES
    shown = dict(zip(seats, told_apart(tuple(people[seat].name for seat in seats), reserved), strict=True))
    return [shown.get(seat) or (character(game, seat, hand_number) or "").title() for seat in SEATS]


def own_person(game: Game, profile_id: int) -> Person:
    """The caller at this game. On a shared device, that is the first seat."""
    seats = game.seats_of(profile_id)
    if not seats:
        raise UnknownGameError
    return game.people[seats[0]]


def has_sat(game: Game, profile_id: int) -> bool:
    """Whether the caller has a seat, or had one until it went to a latecomer."""
    return any(each.profile_id == profile_id for each in (*game.former, *game.people.values()))


def seats_in_hand(game: Game, profile_id: int, hand_number: int) -> list[int]:
    people = occupants(game, hand_number)
    return sorted(seat for seat, person in people.items() if person.profile_id == profile_id)


def hands_played(game: Game, profile_id: int) -> list[int]:
    """The numbers of the finished hands that the caller sat through."""
    return [number for number in range(1, len(game.sheet) + 1) if seats_in_hand(game, profile_id, number)]


def free_seats(game: Game) -> list[int]:
    """The seats with no person. They are empty in a lobby, and bots play them afterwards."""
    return [seat for seat in SEATS if seat not in game.people]


def amend(game: Game, seat: int, **changes: Any) -> None:
    game.people[seat] = replace(game.people[seat], **changes)


def amend_own(game: Game, profile_id: int, **changes: Any) -> None:
    for seat in game.seats_of(profile_id):
        amend(game, seat, **changes)


def viewer(game: Game, profile_id: int) -> int:
    """The seat that the caller plays now. On a shared device, it is the next person to move."""
    own = own_person(game, profile_id).seat
    waiting = next_person(game) if game.traits.shared_device else None
    return own if waiting is None else waiting


def next_person(game: Game) -> int | None:
    return next((seat for seat in game.waiting_for if seat in game.people), None)


def is_covered(game: Game, seat: int) -> bool:
    return game.traits.shared_device and game.status is Status.PLAYING and game.holder != seat


def is_bot_played(game: Game, seat: int) -> bool:
    return seat not in game.people or game.people[seat].stand_in


def is_deserted(game: Game) -> bool:
    """Whether bots wait, as only stand-ins are left. At an open table that all have quit, they don't."""
    people = game.people.values()
    return all(each.stand_in for each in people) and not (
        game.traits.public and all(each.abandoned for each in people)
    )


def bots_to_move(game: Game) -> list[int]:
    if is_deserted(game):
        return []
    return [seat for seat in game.waiting_for if is_bot_played(game, seat)]


def asked_of(game: Game, seat: int) -> int | None:
    """The step that the person in this seat may take now."""
    if seat not in game.waiting_for or is_covered(game, seat) or is_bot_played(game, seat):
        return None
    return game.current.step_of(seat)


def in_waiting_room(game: Game) -> bool:
    """Whether it is an open table that has yet to be dealt."""
    return game.traits.public and game.status is Status.LOBBY


def presence_seconds(game: Game) -> int:
    return WAITING_ROOM_PRESENCE_SECONDS if in_waiting_room(game) else PRESENCE_SECONDS


def is_connected(game: Game, person: Person, now: float) -> bool:
    return not game.traits.multiplayer or person.present_until > now


def is_gone(person: Person, now: float) -> bool:
    return now - person.present_until >= IDLE_SECONDS


def replaceable_at(game: Game, person: Person) -> float | None:
    """When a friend will have been gone for a minute, or have kept the table waiting that long.

    A table with a clock has no need of this.
    """
    if not game.traits.multiplayer or game.timed or game.status is not Status.PLAYING or person.stand_in:
        return None
    since = [person.present_until, *[game.waiting_since] * (person.seat in game.waiting_for)]
    return min(since) + IDLE_SECONDS


def is_replaceable(game: Game, person: Person, now: float) -> bool:
    moment = replaceable_at(game, person)
    return moment is not None and moment <= now


def host(game: Game, now: float) -> int:
    """The host is the earliest arrival who is still present, so a table goes on if its creator leaves."""
    people = game.people.values()
    return min(people, key=lambda each: (each.abandoned or is_gone(each, now), each.arrival, each.seat)).seat


def is_at_stake(game: Game, person: Person) -> bool:
    """Whether the hand in play is rated for them, which needs them to have held their seat since its deal."""
    is_on = game.rated and game.status is Status.PLAYING
    return is_on and not person.stand_in and person.rated_from <= len(game.sheet) + 1
