"""A challenge: the same hands for everyone, once each. The Daily Deal is one whose id is its date."""

from dataclasses import dataclass
from datetime import date

from hearts.game import creation, reducer
from hearts.game.dealer import Dealer
from hearts.game.log import Mover, Original
from hearts.game.model import Game, Person, Status
from hearts.game.modes import Mode
from hearts.progression.scores import DAILY_HANDS
from hearts.rules import Card, Rules
from hearts.rules.options import STANDARD

SEAT = 0
PAR_LEVEL = "master"
MOST_HANDS = 12
MOST_ENTRIES = 200
"""The Daily Deal has no limit."""


@dataclass(frozen=True)
class Challenge:
    id: str
    level: str
    hands: int
    rules: Rules = STANDARD
    originals: tuple[Original, ...] = ()
    """The hands that it was made from. Without them, its deals come from its id and the server's secret."""
    day: date | None = None
    code: str | None = None
    maker_id: int | None = None
    closes_at: float | None = None

    @classmethod
    def of_day(cls, day: date) -> "Challenge":
        return cls(str(day), "hard", DAILY_HANDS, day=day)

    @property
    def mode(self) -> Mode:
        """That of an attempt at it."""
        return Mode.DAILY if self.day else Mode.CHALLENGE

    @property
    def par_id(self) -> str:
        """It has one par, which the first server to finish it stores."""
        return f"{self.day.toordinal():x}" if self.day else f"{self.id}0"

    def is_closed(self, now: float, today: date) -> bool:
        return self.day < today if self.day else self.closes_at is not None and self.closes_at <= now

    def new_game(self, game_id: str, mode: Mode, person: Person, now: float) -> Game:
        terms = {"challenge": self.id, "length": self.hands, "originals": self.originals, "day": self.day}
        return creation.new_game(game_id, mode, [person], now, self.level, self.rules, **terms)

    def par(self, now: float, dealer: Dealer) -> Game:
        """As Master plays it: with the same cards, the same opponents and no more than a view."""
        game = self.new_game(self.par_id, Mode.PAR, Person(SEAT, None, PAR_LEVEL.title()), now)
        game = reducer.begin(game, now, dealer).after
        while game.status is Status.PLAYING:
            seat = game.waiting_for[0]
            cards = dealer.bot(PAR_LEVEL if seat == SEAT else self.level).choose(game.bots_view(seat))
            game = _after(game, _Take(seat, tuple(cards), Mover.BOT), now, dealer)
        return game

    def as_first_played(self, game: Game, now: float, dealer: Dealer) -> Game:
        """A new attempt, once it has made the moves of the originals. The bots' then follow by themselves."""
        game = reducer.begin(game, now, dealer).after
        for seat, cards, _ in (move for original in self.originals for move in original.moves):
            if seat == SEAT:
                game = _after(game, _Take(seat, cards, Mover.PERSON), now, dealer)
        return game


@dataclass(frozen=True)
class _Take:
    seat: int
    cards: tuple[Card, ...]
    by: Mover

    def run(self, game: Game, now: float) -> None:
        game.take(self.seat, self.cards, self.by, now)


def _after(game: Game, move: _Take, now: float, dealer: Dealer) -> Game:
    change = reducer.apply(game, move, now, dealer)
    assert change
    return change.after
