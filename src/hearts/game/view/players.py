"""The part of a state that says who is at the table, and how long they have. It holds no card."""

from hearts.game import seating
from hearts.game.model import Game
from hearts.game.timers import deadlines, turn_clock
from hearts.game.view.schemas import Latecomer, Lobby, Player, TurnClock


def seated(game: Game, now: float) -> list[Player]:
    return [_player(game, seat, name, now) for seat, name in enumerate(seating.names(game))]


def latecomers(game: Game, profile_id: int, now: float) -> list[Latecomer]:
    return [
        Latecomer(
            id=person.arrival,
            name=person.name,
            seat=person.wants,
            admitted=person.admitted,
            connected=seating.is_connected(game, person, now),
            you=person.profile_id == profile_id,
        )
        for person in game.latecomers.values()
    ]


def lobby(game: Game, now: float, site: str) -> Lobby | None:
    return Lobby(game.code, join_url(game, site), seating.host(game, now)) if game.code else None


def join_url(game: Game, site: str) -> str:
    return f"{site}/join/{game.code}"


def clock(game: Game, now: float) -> TurnClock | None:
    if not game.timed:
        return None
    left = _seconds_to(turn_clock.runs_out_at(game), now)
    return TurnClock(*turn_clock.SPEEDS[game.clock_speed], left, game.clock_speed, game.clock_stopped)


def starts_in(game: Game, now: float) -> float | None:
    return _seconds_to(deadlines.lobby_ends(game), now) if seating.in_waiting_room(game) else None


def _player(game: Game, seat: int, name: str, now: float) -> Player:
    side = game.rules.side(seat)
    if not (person := game.people.get(seat)):
        animal = seating.character(game, seat)
        return Player(name, "bot" if animal else "empty", animal, bool(animal), side)
    connected = seating.is_connected(game, person, now)
    return Player(
        name=name,
        kind="person",
        character=None,
        connected=connected,
        side=side,
        stand_in=person.stand_in,
        replaceable=seating.is_replaceable(game, person, now),
        id=person.arrival if game.traits.multiplayer else None,
        replaceable_in=None if connected else _seconds_to(seating.replaceable_at(game, person), now),
        timeouts=person.timeouts,
        left=game.traits.multiplayer and (person.abandoned or person.declined),
    )


def _seconds_to(moment: float | None, now: float) -> float | None:
    return None if moment is None else round(max(0, moment - now), 1)
