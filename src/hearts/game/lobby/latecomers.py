"""Latecomers: people who wait for a seat at a table of friends that is full or under way."""

from dataclasses import dataclass, replace

from hearts.game import errors, seating
from hearts.game.lobby import multiplayer
from hearts.game.model import Game, Person, Status
from hearts.i18n import msg

MOST_WAITING = 8


@dataclass(frozen=True)
class Ask:
    """Ask for a seat. Asking again keeps one's place in the line."""

    profile_id: int
    name: str
    seat: int | None = None
    admitted: bool = False
    """For someone who needs no consent, as they played the match before this one."""

    def run(self, game: Game, now: float) -> None:
        multiplayer.check_friends(game)
        if game.seats_of(self.profile_id):
            return
        if game.status is Status.OVER:
            raise errors.TableStartedError(msg("That table has finished its match."))
        own = game.attendee(self.profile_id) or self._join_the_line(game, now)
        # Once admitted, they can't ask for another seat. Only the host can give away a stand-in's seat.
        if not own.admitted:
            wants = None if self.admitted and self.seat in game.people else self.seat
            own = replace(own, wants=wants, admitted=self.admitted)
        game.latecomers[own.seat] = replace(own, name=self.name)

    def _join_the_line(self, game: Game, now: float) -> Person:
        if len(game.latecomers) >= MOST_WAITING:
            game.latecomers = {person.seat: person for person in _still_there(game, now)}
        if len(game.latecomers) >= MOST_WAITING:
            raise errors.TooManyWaitingError(
                msg(
                    "{most} people are already waiting for a seat here. You can still watch.",
                    most=MOST_WAITING,
                )
            )
        arrival = multiplayer.next_arrival(game)
        return multiplayer.newcomer(arrival, self.profile_id, self.name, now, arrival)


@dataclass(frozen=True)
class Admit:
    """The host lets a latecomer take a bot's seat, or a stand-in's, at the next deal."""

    profile_id: int
    arrival: int
    seat: int | None = None

    def run(self, game: Game, now: float) -> None:
        multiplayer.check_host(game, self.profile_id, now)
        if any(person.arrival == self.arrival for person in game.people.values()):
            return
        if not (person := game.latecomers.get(self.arrival)):
            raise errors.UnknownPlayerError(msg("That person is no longer waiting for a seat."))
        seat = self._seat_for(game, person, now)
        if seat in game.people:
            seating.amend(game, seat, stand_in=True)
        game.latecomers[person.seat] = replace(person, wants=seat, admitted=True)

    def _seat_for(self, game: Game, person: Person, now: float) -> int:
        promised = {each.wants for each in game.latecomers.values() if each.admitted and each != person}
        wishes = [self.seat] if self.seat is not None else [person.wants, *seating.free_seats(game)]
        for seat in wishes:
            if seat is None or seat in promised:
                continue
            if seating.is_bot_played(game, seat) or seating.is_replaceable(game, game.people[seat], now):
                return seat
        raise errors.NoFreeSeatError(
            msg("There is no such seat to give. It must be a bot's, or that of someone who has gone.")
        )


def take_seats(game: Game, now: float) -> None:
    """Seat the latecomers: any of them in the lobby, and only those admitted once play has begun."""
    for person in _still_there(game, now):
        seats = seating.free_seats(game)
        if person.admitted and person.wants is not None and seating.is_bot_played(game, person.wants):
            seats = [person.wants]
        if seats and (person.admitted or game.status is Status.LOBBY):
            del game.latecomers[person.seat]
            hands = len(game.sheet)
            if (owner := game.people.get(seats[0])) and owner.sat_through(hands):
                game.former += (replace(owner, last_hand=hands),)
            game.people[seats[0]] = replace(
                person, seat=seats[0], wants=None, admitted=False, first_hand=hands + 1, seen_hands=hands
            )


def _still_there(game: Game, now: float) -> list[Person]:
    return [person for person in game.latecomers.values() if not seating.is_gone(person, now)]
