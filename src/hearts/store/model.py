"""A stored game: who sits at it, its deals and its moves."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from hearts.rules import Hand, Passing, Rules, View


class Mode(StrEnum):
    SOLO = "solo"
    SHARED = "shared"
    DAILY = "daily"
    FRIENDS = "friends"
    REPLAY = "replay"
    IMPORTED = "imported"
    """A hand read from a file. Nobody sits at it, and it is reached only through its link."""


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Move(NamedTuple):
    """A pass of three cards, or a play of one."""

    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Person:
    """Someone in a seat. Once a game has started, each seat with no person is a bot's."""

    seat: int
    profile_id: int | None
    name: str
    stand_in: bool = False
    """Whether a bot is playing for this person."""
    abandoned: bool = False
    finishing: int | None = None
    """The number of a settled hand that this person asked to have played out."""
    present_until: float = 0


@dataclass
class StoredHand:
    number: int
    passing: Passing
    rules: Rules
    deal: list[list[str]]
    first_event: int
    moves: list[Move] = field(default_factory=list)
    rewards: dict[str, Any] = field(default_factory=dict)
    """What the hand earned each person, by seat."""
    saved_moves: int | None = None
    """How many of the moves are in the database, or None if the hand itself isn't."""

    @cached_property
    def hand(self) -> Hand:
        hand = Hand(self.deal, self.passing, self.rules)
        for move in self.moves:
            _apply(hand, move)
        return hand

    def add(self, move: Move) -> None:
        """Make a move, or raise the rule that it breaks."""
        _apply(self.hand, move)
        self.moves.append(move)


def _apply(hand: Hand, move: Move) -> None:
    if hand.to_pass:
        hand.pass_cards(move.seat, move.cards)
    else:
        hand.play(move.cards[0])


@dataclass
class Game:
    id: str
    mode: Mode
    status: Status
    level: str
    rules: Rules
    created_at: float
    updated_at: float
    waiting_since: float
    """When the decision now awaited was first asked for."""
    version: int = 0
    owner_id: int | None = None
    """The profile that the game is deleted with. A table of friends belongs to no one."""
    target: int | None = None
    sheet: list[list[int]] = field(default_factory=list)
    day: date | None = None
    code: str | None = None
    holder: int | None = None
    """In a shared game, the seat whose cards are showing. None while the cover is up."""
    original: list[int] | None = None
    """In a replay, the scores from the first time."""
    rematch_id: str | None = None
    people: dict[int, Person] = field(default_factory=dict)
    hands: list[StoredHand] = field(default_factory=list)
    """Only the latest hands, in order, so that a move costs the same all through a match."""

    @property
    def current(self) -> StoredHand:
        return self.hands[-1]

    @property
    def hand(self) -> Hand:
        return self.current.hand

    @property
    def totals(self) -> list[int]:
        return self.totals_after(len(self.sheet))

    def totals_after(self, hands: int) -> list[int]:
        return [sum(scores[seat] for scores in self.sheet[:hands]) for seat in range(4)]

    def view(self, seat: int) -> View:
        return self.hand.view(seat, self.totals, self.target)

    def seats_of(self, profile_id: int) -> list[int]:
        """More than one only in a shared game."""
        return sorted(seat for seat, person in self.people.items() if person.profile_id == profile_id)
