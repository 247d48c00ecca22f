"""Finished hands: opening, sharing, saving, reading and replaying them."""

from dataclasses import dataclass

from hearts import coach
from hearts.games import changes, seating, starting
from hearts.games.errors import DailySecretError, HandNotFinishedError, NotYourSeatError, UnknownHandError
from hearts.games.services import Caller
from hearts.hollow.names import NAME_LIMIT, clean_name
from hearts.rules import Hand, InvalidInputError, Passing
from hearts.store import games, reviews
from hearts.store.model import Game, Mode, Move, Person, Status, StoredHand
from hearts.store.reviews import HandKey

_IMPORTED_LEVEL = "hard"


@dataclass(frozen=True)
class FinishedHand:
    """A hand that the caller may look at with every card face up, from one seat's side."""

    game: Game
    stored: StoredHand
    seat: int

    @property
    def key(self) -> HandKey:
        return HandKey(self.game.id, self.stored.number, self.seat)


@dataclass(frozen=True)
class TrickOutcome:
    winner: int
    worth: int


@dataclass(frozen=True)
class OpenHand:
    names: list[str]
    characters: list[seating.Character | None]
    seat: int
    passing: Passing
    rules: dict[str, bool]
    deal: list[list[str]]
    passes: list[list[str]]
    plays: list[tuple[int, str]]
    tricks: list[TrickOutcome]
    scores: list[int]
    shareable: bool


@dataclass(frozen=True)
class Link:
    token: str
    url: str


def own(caller: Caller, game_id: str, number: int, seat: int | None = None) -> FinishedHand:
    with caller.services.database.reading() as tx:
        game = changes.seated_game(caller, tx, game_id)
        found = games.load_hands(tx, game, number, number) if 0 < number <= len(game.sheet) + 1 else []
    if not found:
        raise UnknownHandError("This game has no hand with that number.")
    if number > len(game.sheet):
        raise HandNotFinishedError("That hand is still being played. It can be opened when it ends.")
    return FinishedHand(game, found[0], reviewable_seat(caller, game, seat))


def linked(caller: Caller, token: str) -> FinishedHand:
    with caller.services.database.reading() as tx:
        key = reviews.shared(tx, token)
        game = games.load(tx, key.game_id) if key else None
        if key is None or game is None:
            raise UnknownHandError("No shared hand has that link. Its owner may have deleted it.")
        return FinishedHand(game, games.load_hands(tx, game, key.hand_number, key.hand_number)[0], key.seat)


def reviewable_seat(caller: Caller, game: Game, seat: int | None) -> int:
    """The seat from which the caller may look back at a game: the one asked for, or else their first."""
    if game.mode is Mode.DAILY and game.status is not Status.OVER:
        raise DailySecretError("A Daily Deal can be reviewed once all three hands are played.")
    seats = game.seats_of(caller.profile_id)
    if seat is not None and seat not in seats:
        raise NotYourSeatError("You didn't play that seat.")
    return seats[0] if seat is None else seat


def is_shareable(caller: Caller, game: Game) -> bool:
    """A Daily Deal's cards stay secret until the attempt and its day are both over."""
    return game.day is None or (game.status is Status.OVER and game.day < caller.services.clock.today())


def show(caller: Caller, finished: FinishedHand) -> OpenHand:
    game, hand = finished.game, finished.stored.hand
    return OpenHand(
        names=seating.names(game),
        characters=[seating.character(game, seat) for seat in range(4)],
        seat=finished.seat,
        passing=hand.passing,
        rules=hand.rules.to_json(),
        deal=[list(cards) for cards in hand.deal],
        passes=[list(cards) for cards in hand.passes],
        plays=list(hand.table.plays),
        tricks=[TrickOutcome(trick.winner, trick.points) for trick in hand.table.tricks],
        scores=list(hand.scores),
        shareable=is_shareable(caller, game),
    )


def share(caller: Caller, finished: FinishedHand) -> Link:
    _check_shareable(caller, finished.game)
    with caller.services.database.writing() as tx:
        return link(caller, reviews.share(tx, finished.key, caller.profile_id))


def export(caller: Caller, finished: FinishedHand) -> str:
    _check_shareable(caller, finished.game)
    return coach.write_hand(
        coach.HandRecord(finished.stored.hand, tuple(seating.names(finished.game)), finished.seat)
    )


def import_file(caller: Caller, data: bytes) -> Link:
    record = coach.read_hand(data)
    hand = record.hand
    people = [Person(seat, None, clean_name(name[:NAME_LIMIT])) for seat, name in enumerate(record.names)]
    game = starting.new_game(
        caller, Mode.IMPORTED, people, _IMPORTED_LEVEL, hand.rules, sheet=[list(hand.scores)]
    )
    game.status, game.hands = Status.OVER, [_copy(hand, len(hand.table.plays))]
    with caller.services.database.writing() as tx:
        games.insert(tx, game)
        return link(caller, reviews.share(tx, HandKey(game.id, 1, record.seat), caller.profile_id))


def replay(caller: Caller, finished: FinishedHand, at: int | None = None) -> Game:
    """The same deal against bots: from before the pass, or with the passes and `at` plays kept."""
    _check_shareable(caller, finished.game)
    hand = finished.stored.hand
    if at is not None and not 0 <= at < len(hand.table.plays):
        raise InvalidInputError("A replay keeps from 0 to 51 of the hand's plays.")
    people = [Person(finished.seat, caller.profile_id, caller.name)]
    game = starting.new_game(
        caller, Mode.REPLAY, people, finished.game.level, hand.rules, original=list(hand.scores)
    )
    game.status, game.hands = Status.PLAYING, [_copy(hand, at)]
    return starting.begin(caller, game)


def _copy(hand: Hand, plays: int | None) -> StoredHand:
    moves = []
    if plays is not None:
        moves += [Move(seat, cards) for seat, cards in enumerate(hand.passes) if cards]
        moves += [Move(seat, (card,)) for seat, card in hand.table.plays[:plays]]
    return StoredHand(1, hand.passing, hand.rules, [list(cards) for cards in hand.deal], 1, moves)


def _check_shareable(caller: Caller, game: Game) -> None:
    if not is_shareable(caller, game):
        raise DailySecretError("Today's Daily Deal can be replayed, shared or saved once the day is over.")


def link(caller: Caller, token: str) -> Link:
    return Link(token, f"{caller.site}/hands/{token}")
