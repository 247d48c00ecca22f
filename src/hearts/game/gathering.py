"""Commands at a table of friends: its lobby, and stand-ins."""

from dataclasses import dataclass

from hearts.bots import parse_level
from hearts.game import errors, seating
from hearts.game.model import Game, Person, Status
from hearts.rules import Rules


@dataclass(frozen=True)
class Join:
    """Take the first free seat. Joining again keeps that seat, and in the lobby can change the name."""

    profile_id: int
    name: str
    is_typed: bool

    def run(self, game: Game, now: float) -> None:
        check_open(game, self.profile_id)
        own = game.seats_of(self.profile_id)
        if not own:
            seat = min(set(range(4)) - set(game.people))
            game.people[seat] = newcomer(seat, self.profile_id, self.name, now)
        elif self.is_typed and game.status is Status.LOBBY:
            seating.amend(game, own[0], name=self.name)


@dataclass(frozen=True)
class SetOptions:
    profile_id: int
    level: str | None = None
    target: int | None = None
    rules: Rules | None = None

    def run(self, game: Game, now: float) -> None:
        own = gathered(game, self.profile_id)
        _check_lobby(game)
        _check_host(game, own, now)
        game.level = game.level if self.level is None else parse_level(self.level)
        game.target = self.target or game.target
        game.rules = self.rules or game.rules


@dataclass(frozen=True)
class Start:
    """Deal, with bots in the empty seats."""

    profile_id: int

    def run(self, game: Game, now: float) -> None:
        own = gathered(game, self.profile_id)
        if game.status is Status.LOBBY:
            _check_host(game, own, now)
            game.status = Status.PLAYING


@dataclass(frozen=True)
class Leave:
    profile_id: int

    def run(self, game: Game, now: float) -> None:
        own = gathered(game, self.profile_id)
        _check_lobby(game)
        del game.people[own.seat]


@dataclass(frozen=True)
class Vacate:
    """Give up a seat for good. If play has begun, it is a bot's from now on."""

    profile_id: int

    def run(self, game: Game, now: float) -> None:
        for seat in game.seats_of(self.profile_id):
            del game.people[seat]


@dataclass(frozen=True)
class StandIn:
    """Let a bot play for someone else, who has been gone or idle for a minute."""

    profile_id: int
    seat: int

    def run(self, game: Game, now: float) -> None:
        own, absent = gathered(game, self.profile_id), game.people.get(self.seat)
        if absent and absent.stand_in:
            return
        if own.stand_in:
            raise errors.NotReplaceableError("Take your own seat back first.")
        if not absent or absent == own or not seating.is_replaceable(game, absent, now):
            raise errors.NotReplaceableError(
                "A bot can stand in only for another person who has been gone or idle for a minute."
            )
        seating.amend(game, self.seat, stand_in=True)


@dataclass(frozen=True)
class Reclaim:
    profile_id: int

    def run(self, game: Game, now: float) -> None:
        own = gathered(game, self.profile_id)
        if own.stand_in:
            seating.amend(game, own.seat, stand_in=False, abandoned=False)
            game.waiting_since = now


def newcomer(seat: int, profile_id: int, name: str, now: float) -> Person:
    return Person(seat, profile_id, name, present_until=now + seating.PRESENCE_SECONDS)


def gathered(game: Game, profile_id: int) -> Person:
    """The caller, if this is their table of friends."""
    own = seating.own_person(game, profile_id)
    if not game.traits.gathering:
        raise errors.WrongModeError("That is only for a table of friends.")
    return own


def check_open(game: Game, profile_id: int) -> None:
    """Refuse, unless the caller has a seat at this table or could take one."""
    if not game.traits.gathering:
        raise errors.UnknownTableError
    if game.seats_of(profile_id):
        return
    if game.status is not Status.LOBBY:
        raise errors.TableStartedError("That table has already started its match.")
    if len(game.people) == 4:
        raise errors.TableFullError("That table is full: all four seats are taken.")


def _check_lobby(game: Game) -> None:
    if game.status is not Status.LOBBY:
        raise errors.TableStartedError("This table has already started its match.")


def _check_host(game: Game, person: Person, now: float) -> None:
    if seating.host(game, now) != person.seat:
        raise errors.NotHostError("Only the host can do that.")
