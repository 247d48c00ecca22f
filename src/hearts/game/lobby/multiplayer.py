"""Commands at a table of several people: coming, starting, stand-ins and going."""

from dataclasses import dataclass, replace

from hearts.game import errors, seating
from hearts.game.model import SEATS, Game, Person, Status
from hearts.i18n import msg


@dataclass(frozen=True)
class Join:
    """Take the first free seat. Joining again keeps that seat, and in the lobby can change the name."""

    profile_id: int
    name: str
    is_typed: bool

    def run(self, game: Game, now: float) -> None:
        check_friends(game)
        check_open(game, self.profile_id)
        own = game.seats_of(self.profile_id)
        if not own:
            Vacate(self.profile_id).run(game, now)
            seat = seating.free_seats(game)[0]
            game.people[seat] = newcomer(seat, self.profile_id, self.name, now, next_arrival(game))
        elif self.is_typed and game.status is Status.LOBBY:
            seating.amend(game, own[0], name=self.name)


@dataclass(frozen=True)
class Start:
    """Deal, with bots in the empty seats."""

    profile_id: int

    def run(self, game: Game, now: float) -> None:
        own_seat(game, self.profile_id)
        if game.status is Status.LOBBY:
            check_host(game, self.profile_id, now)
            game.status = Status.PLAYING


@dataclass(frozen=True)
class Leave:
    """Give up a seat in the lobby, or stop waiting for one."""

    profile_id: int

    def run(self, game: Game, now: float) -> None:
        own = game.attendee(self.profile_id)
        if not own or own.seat in game.people:
            own_seat(game, self.profile_id)
            check_lobby(game)
        Vacate(self.profile_id).run(game, now)


@dataclass(frozen=True)
class Vacate:
    """Give up a seat for good. If play has begun, it is a bot's from now on."""

    profile_id: int

    def run(self, game: Game, now: float) -> None:
        for group in (game.people, game.latecomers):
            for seat in [each.seat for each in group.values() if each.profile_id == self.profile_id]:
                del group[seat]
        # A game with nobody at it is deleted, so it goes back to someone whose hands are in it.
        if not game.people and game.former:
            heir, hand = game.former[-1], len(game.sheet) + 1
            game.people[heir.seat] = replace(heir, first_hand=hand, last_hand=None, abandoned=True)


@dataclass(frozen=True)
class Erase:
    """Leave nothing of a profile at a table: no seat, and no name on the hands that it played."""

    profile_id: int

    def run(self, game: Game, now: float) -> None:
        game.former = tuple(each for each in game.former if each.profile_id != self.profile_id)
        Vacate(self.profile_id).run(game, now)


@dataclass(frozen=True)
class StandIn:
    """Let a bot play for someone else, who has been gone or idle for a minute."""

    profile_id: int
    seat: int

    def run(self, game: Game, now: float) -> None:
        own, absent = own_seat(game, self.profile_id), game.people.get(self.seat)
        if absent and absent.stand_in:
            return
        if own.stand_in:
            raise errors.NotReplaceableError(msg("Take your own seat back first."))
        if not absent or absent == own or not seating.is_replaceable(game, absent, now):
            raise errors.NotReplaceableError(
                msg("A bot can stand in only for another person who has been gone or idle for a minute.")
            )
        seating.amend(game, self.seat, stand_in=True)


@dataclass(frozen=True)
class Reclaim:
    profile_id: int

    def run(self, game: Game, now: float) -> None:
        own = own_seat(game, self.profile_id)
        if own.stand_in:
            next_hand = len(game.log) + 1
            seating.amend(game, own.seat, stand_in=False, abandoned=False, timeouts=0, rated_from=next_hand)
            # Restart the clock only on their own turn, or leaving and returning would give others more time.
            if own.seat in game.waiting_for:
                game.waiting_since = now


@dataclass(frozen=True)
class Decline:
    """Want no rematch."""

    profile_id: int

    def run(self, game: Game, now: float) -> None:
        own = own_seat(game, self.profile_id)
        if game.status is not Status.OVER:
            raise errors.GameNotOverError(msg("A rematch can be declined when this match is over."))
        seating.amend(game, own.seat, declined=True, seen_hands=len(game.sheet), seen_result=True)


@dataclass(frozen=True)
class Regroup:
    """Deal a rematch once everyone has sat down who is still at the match before it, and hasn't declined."""

    before: Game
    leaver: int | None = None
    """The profile of someone who has just declined, and so gives up any seat in the lobby."""

    def run(self, game: Game, now: float) -> None:
        if game.status is not Status.LOBBY:
            return
        if self.leaver is not None:
            Vacate(self.leaver).run(game, now)
        awaited = {
            person.profile_id
            for person in self.before.people.values()
            if seating.is_connected(self.before, person, now) and not (person.stand_in or person.declined)
        }
        if awaited <= {person.profile_id for person in game.people.values()}:
            game.status = Status.PLAYING


def next_arrival(game: Game) -> int:
    """A number that nobody at this game has had. Each version has four, as four can arrive in one change."""
    return max([len(SEATS) * (game.version + 1), *(each.arrival + 1 for each in game.people.values())])


def newcomer(seat: int, profile_id: int, name: str, now: float, arrival: int = 0) -> Person:
    return Person(seat, profile_id, name, present_until=now + seating.PRESENCE_SECONDS, arrival=arrival)


def own_seat(game: Game, profile_id: int) -> Person:
    """The caller, who must have a seat in a multiplayer game."""
    own = seating.own_person(game, profile_id)
    if not game.traits.multiplayer:
        raise errors.WrongModeError(msg("That is only for a table with other people."))
    return own


def check_friends(game: Game) -> None:
    """Refuse unless it is a table of friends. A private game is reported as unknown, to keep it secret."""
    if not game.traits.multiplayer:
        raise errors.UnknownTableError
    if game.traits.public:
        raise errors.WrongModeError(msg("That is only for a table of friends. An open table runs by itself."))


def check_open(game: Game, profile_id: int) -> None:
    """Refuse, unless the caller has a seat at this table or could take one."""
    if game.seats_of(profile_id):
        return
    if game.status is not Status.LOBBY:
        raise errors.TableStartedError(msg("That table has already started its match."))
    if not seating.free_seats(game):
        raise errors.TableFullError(msg("That table is full: all four seats are taken."))


def check_host(game: Game, profile_id: int, now: float) -> None:
    own = own_seat(game, profile_id)
    check_friends(game)
    if seating.host(game, now) != own.seat:
        raise errors.NotHostError(msg("Only the host can do that."))


def check_lobby(game: Game) -> None:
    if game.status is not Status.LOBBY:
        raise errors.TableStartedError(msg("This table has already started its match."))
