"""What the host can change at a table of friends: its terms, its clock, and who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hearts.bots import parse_level
from hearts.game import errors
from hearts.game.lobby.multiplayer import check_host, check_lobby
from hearts.game.model import ClockSpeed, Game
from hearts.i18n import msg
from hearts.rules import Rules


@dataclass(frozen=True)
class SetOptions:
    profile_id: int
    level: str | None = None
    target: int | None = None
    rules: Rules | None = None
    timed: bool | None = None
    clock_speed: ClockSpeed | None = None
    engines: Sequence[str] = ()
    """The further levels that the server offers."""

    def run(self, game: Game, now: float) -> None:
        check_host(game, self.profile_id, now)
        check_lobby(game)
        game.level = game.level if self.level is None else parse_level(self.level, self.engines)
        game.target = self.target or game.target
        game.rules = self.rules or game.rules
        game.timed = game.timed if self.timed is None else self.timed
        game.clock_speed = self.clock_speed or game.clock_speed


@dataclass(frozen=True)
class StopClock:
    """Stop the clock for a break, or start it again. The move that is awaited then has its full time."""

    profile_id: int
    stopped: bool

    def run(self, game: Game, now: float) -> None:
        check_host(game, self.profile_id, now)
        if not game.timed:
            raise errors.WrongModeError(msg("This table has no clock."))
        if game.clock_stopped != self.stopped:
            game.clock_stopped, game.waiting_since = self.stopped, now


@dataclass(frozen=True)
class Arrange:
    profile_id: int
    order: Sequence[int | None]
    """For each seat, the `arrival` of whoever is to sit there."""

    def run(self, game: Game, now: float) -> None:
        check_host(game, self.profile_id, now)
        check_lobby(game)
        seated = {person.arrival: person for person in game.people.values()}
        named = {seat: arrival for seat, arrival in enumerate(self.order) if arrival is not None}
        if sorted(named.values()) != sorted(seated):
            raise errors.ConflictError(
                msg("That order doesn't name each person at the table once. Look again.")
            )
        game.people = {seat: replace(seated[arrival], seat=seat) for seat, arrival in named.items()}


@dataclass(frozen=True)
class Remove:
    """The host frees a seat in the lobby, or turns a latecomer down."""

    profile_id: int
    arrival: int

    def run(self, game: Game, now: float) -> None:
        check_host(game, self.profile_id, now)
        game.latecomers.pop(self.arrival, None)
        for person in [each for each in game.people.values() if each.arrival == self.arrival]:
            check_lobby(game)
            if person.profile_id == self.profile_id:
                raise errors.ConflictError(msg("You can't remove yourself. Leave the table instead."))
            del game.people[person.seat]
