"""Opening a finished hand, and sharing, saving or replaying it."""

from dataclasses import dataclass

from hearts import coach
from hearts.features.caller import Caller
from hearts.features.challenges import secrecy
from hearts.features.reviews import queries
from hearts.features.reviews.queries import HandKey
from hearts.features.reviews.schemas import Link, OpenHand, TrickOutcome
from hearts.game import creation, errors, outcome, seating
from hearts.game.hand_log import receivers
from hearts.game.log import moves_of
from hearts.game.model import Game, Person, Script, Source
from hearts.game.modes import Mode
from hearts.handfile.record import STOCK_NAMES
from hearts.handfile.seats import is_you
from hearts.i18n import msg, say
from hearts.progression.wording import LEVEL_NAMES
from hearts.rules import Hand
from hearts.rules.options import HOUSE_RULES

_STOCK_NAMES = {Mode.IMPORTED: STOCK_NAMES, Mode.PAR: {name: name for name in LEVEL_NAMES.values()}}


@dataclass(frozen=True)
class FinishedHand:
    """A hand that the caller may look at with every card face up, from one seat's side."""

    game: Game
    number: int
    seat: int
    token: str | None = None
    """Its link's, if it was reached by one."""

    @property
    def key(self) -> HandKey:
        return HandKey(self.game.id, self.number, self.seat)

    @property
    def hand(self) -> Hand:
        return self.game.hand_log(self.number).hand

    @property
    def skipped(self) -> set[int | None]:
        """The `at` of each move that the clock or a bot made for the seat's person."""
        return set() if self.game.mode is Mode.PAR else self.game.hand_log(self.number).made_for(self.seat)

    @property
    def page(self) -> str:
        if self.game.mode is Mode.PAR:
            return f"/{'daily' if self.game.day else 'challenges'}/{self.game.challenge}/par/{self.number}"
        side = f"?seat={self.seat}" if self.game.traits.shared_device else ""
        return f"/hands/{self.token}" if self.token else f"/games/{self.game.id}/hands/{self.number}{side}"

    @property
    def is_imported(self) -> bool:
        return self.game.mode is Mode.IMPORTED

    @property
    def record(self) -> coach.HandRecord:
        people = self.game.people.values() if self.is_imported else ()
        unknown = frozenset(person.seat for person in people if person.stand_in)
        return coach.HandRecord(self.hand, tuple(seating.names(self.game, self.number)), self.seat, unknown)


async def own(caller: Caller, game_id: str, number: int, seat: int | None = None) -> FinishedHand:
    game = await caller.played_game(game_id)
    if not 0 < number <= len(game.log):
        raise errors.UnknownHandError(msg("This game has no hand with that number."))
    if number > len(game.sheet):
        raise errors.HandNotFinishedError(
            msg("That hand is still being played. It can be opened when it ends.")
        )
    return _from_own_seat(caller, game, number, seat)


async def all_own(caller: Caller, game_id: str, seat: int | None = None) -> list[FinishedHand]:
    """Each finished hand of a game that the caller sat through, in order."""
    game = await caller.played_game(game_id)
    _check_reviewable(game)
    return [
        _from_own_seat(caller, game, each, seat) for each in seating.hands_played(game, caller.profile_id)
    ]


async def linked(caller: Caller, token: str) -> FinishedHand:
    key = await caller.services.database.read(lambda tx: queries.shared(tx, token))
    if key is None:
        raise errors.UnknownHandError(msg("No shared hand has that link. Its owner may have deleted it."))
    finished = FinishedHand(await caller.services.games.get(key.game_id), key.hand_number, key.seat, token)
    await caller.services.database.read(
        lambda tx: secrecy.check_link(tx, caller, finished.game, key.hand_number)
    )
    return finished


def _from_own_seat(caller: Caller, game: Game, number: int, seat: int | None) -> FinishedHand:
    """From the seat asked for, or else the caller's first."""
    seats = seating.seats_in_hand(game, caller.profile_id, number)
    if not seats:
        raise errors.NotYourSeatError(msg("You had no seat when that hand was played."))
    _check_reviewable(game)
    if seat is not None and seat not in seats:
        raise errors.NotYourSeatError(msg("You didn't play that seat."))
    return FinishedHand(game, number, seats[0] if seat is None else seat)


def _check_reviewable(game: Game) -> None:
    if not outcome.is_reviewable(game):
        raise errors.SecretError(msg("These hands can be reviewed once you have played them all."))


def names(game: Game, number: int) -> list[str]:
    """Pass these through `say`: a par's level and a hand file's default names are stored in English."""
    stock = _STOCK_NAMES.get(game.mode, {})
    return [stock.get(name, name) for name in seating.names(game, number)]


def is_callers(caller: Caller, finished: FinishedHand) -> bool:
    """Whether the seat can be called "you". On a shared device, anyone may be reading."""
    game = finished.game
    person = seating.occupants(game, finished.number).get(finished.seat)
    if finished.is_imported:
        return game.owner_id == caller.profile_id and is_you(finished.record.names[finished.seat])
    return person is not None and person.profile_id == caller.profile_id and not game.traits.shared_device


def show(caller: Caller, finished: FinishedHand) -> OpenHand:
    game, record = finished.game, finished.record
    hand = record.hand
    return OpenHand(
        names=[say(name) for name in names(game, finished.number)],
        characters=[seating.character(game, seat, finished.number) for seat in range(4)],
        sides=[hand.rules.side(seat) for seat in range(4)],
        seat=finished.seat,
        passing=hand.passing,
        rules=hand.rules.to_json(),
        deal=[list(cards) for cards in record.known_deal],
        passes=[list(cards) for cards in record.known_passes],
        plays=list(hand.table.plays),
        tricks=[TrickOutcome(trick.winner, trick.points) for trick in hand.table.tricks],
        scores=list(hand.scores),
        totals=list(hand.totals) if hand.totals else None,
        target=hand.target,
        shareable=outcome.is_shareable(game, caller.services.clock.today()),
        receivers=receivers(hand.passing),
        imported=finished.is_imported,
        level=game.level,
        moon=hand.table.shooter,
        yours=is_callers(caller, finished),
        rule_titles=[say(rule.title) for rule in HOUSE_RULES if rule.name in hand.rules.in_force],
    )


async def share(caller: Caller, finished: FinishedHand) -> Link:
    _check_shareable(caller, finished.game)
    write = caller.services.database.write
    return link(caller, await write(lambda tx: queries.share(tx, finished.key, caller.profile_id)))


def link(caller: Caller, token: str) -> Link:
    return Link(token, f"{caller.site_url}/hands/{token}")


def export(caller: Caller, finished: FinishedHand) -> str:
    _check_shareable(caller, finished.game)
    return coach.write_hand(finished.record)


async def replay(caller: Caller, finished: FinishedHand, at: int | None) -> Game:
    """The same deal against bots: from before the pass, or with the passes and `at` plays kept."""
    _check_shareable(caller, finished.game)
    hand = finished.hand
    script = Script(moves_of(hand), at, _source(caller, finished), finished.page)
    people = [Person(finished.seat, caller.profile_id, caller.name)]
    terms = {
        "level": caller.services.engines.level_to_replay(finished.game),
        "rules": hand.rules,
        "original": list(hand.scores),
        "script": script,
        "challenge": finished.game.challenge,
    }
    game = caller.new_game(Mode.REPLAY, people, **terms)
    return await caller.services.games.add(creation.with_hand(game, hand, script.kept))


def _source(caller: Caller, finished: FinishedHand) -> Source:
    if finished.is_imported:
        return "imported"
    own_seats = seating.seats_in_hand(finished.game, caller.profile_id, finished.number)
    return "own" if finished.seat in own_seats else "shared"


def _check_shareable(caller: Caller, game: Game) -> None:
    if not outcome.is_shareable(game, caller.services.clock.today()):
        raise errors.SecretError(
            msg("Today's Daily Deal can be replayed, shared or saved once the day is over.")
        )
