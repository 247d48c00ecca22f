"""A game: its terms, who sits at it, and its log."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Literal, cast

from hearts.bots import COMPILED_LEVELS, LEVELS
from hearts.game.hand_log import HandLog
from hearts.game.log import Dealt, Entry, Moved, Mover, Original, Undone, moved
from hearts.game.modes import Mode, Traits, traits_of
from hearts.progression.record import Earned
from hearts.rules import Card, Hand, Rules, View
from hearts.rules.scoring import NO_TOTALS, tally

Source = Literal["own", "shared", "imported"]
ClockSpeed = Literal["slow", "normal", "fast"]

SEATS = range(4)


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True)
class Person:
    """Someone in a seat. Once a game has started, each seat with no person is a bot's."""

    seat: int
    """For a latecomer, who has no seat yet, this holds their `arrival`, which is 4 or more."""
    profile_id: int | None
    name: str
    stand_in: bool = False
    """Whether a bot is playing for this person."""
    abandoned: bool = False
    finishing: int | None = None
    """The number of a settled hand that this person asked to have played out."""
    seen_hands: int = 0
    """How many hands' summaries this person has moved on from."""
    seen_result: bool = False
    present_until: float = 0
    arrival: int = 0
    """Counts up as people join. It is their id in a state, and says who has been there longest."""
    first_hand: int = 1
    """The first hand that they played in this seat. It is above 1 for a latecomer."""
    last_hand: int | None = None
    """Set once the seat has gone to a latecomer."""
    rated_from: int = 1
    """The first hand dealt since a bot last stood in. Earlier ones can no longer move the rating."""
    timeouts: int = 0
    """How many times in a row their clock has run out."""
    declined: bool = False
    """Whether they want no rematch."""
    wants: int | None = None
    """The seat that a latecomer asked for or, once `admitted` by the host, was given."""
    admitted: bool = False

    def sat_through(self, hand_number: int) -> bool:
        return self.first_hand <= hand_number <= (self.last_hand or hand_number)


@dataclass(frozen=True)
class Script:
    """The hand that a replay is of."""

    moves: tuple[Moved, ...]
    at: int | None
    """How many of its plays the replay keeps, with the passes. None starts before the pass."""
    source: Source
    hand_url: str

    @property
    def kept(self) -> tuple[Moved, ...]:
        """The moves that the replay begins with, none of which its player makes."""
        passes = sum(len(move.cards) > 1 for move in self.moves[:4])
        kept = () if self.at is None else self.moves[: passes + self.at]
        return tuple(move._replace(by=Mover.BOT) for move in kept)


@dataclass
class Game:
    """Commands change only a `copy`, so anyone who holds a `Game` can treat it as immutable."""

    id: str
    mode: Mode
    level: str
    rules: Rules
    created_at: float
    updated_at: float
    waiting_since: float
    """When the clock started for the move that is awaited."""
    status: Status = Status.LOBBY
    version: int = 0
    due_at: float | None = None
    """The game's next deadline, if it has one."""
    owner_id: int | None = None
    """The profile that the game is deleted with. A multiplayer game belongs to no one."""
    target: int | None = None
    sheet: list[list[int]] = field(default_factory=list)
    day: date | None = None
    challenge: str | None = None
    """The id of the one whose cards it has, which is a date for a Daily Deal."""
    length: int | None = None
    """How many hands its challenge has."""
    originals: tuple[Original, ...] = ()
    """Its challenge's, which are stored with that."""
    code: str | None = None
    holder: int | None = None
    """On a shared device, the seat whose cards are showing. None while the cover is up."""
    original: list[int] | None = None
    """In a replay, the scores from the first time."""
    script: Script | None = None
    rematch_id: str | None = None
    assisted: bool = False
    """Whether the player has had an undo, a hint or a coach's verdict."""
    rated: bool = False
    """Whether its hands move the rating. This is fixed when the game is made."""
    resigned: bool = False
    """Whether its player ended it early, which leaves its last hand unfinished."""
    timed: bool = False
    """Whether moves are on the clock."""
    clock_speed: ClockSpeed = "normal"
    clock_stopped: bool = False
    """Whether the host has stopped it for a break."""
    serial: int | None = None
    """Open tables are numbered in the order that they were opened."""
    rating: int | None = None
    """For matchmaking: the rating of the player who opened this open table."""
    origin: str | None = None
    """In a copy for an import or a challenge, the id of the game as played. A copy is over, and casual."""
    partial: bool = False
    """Whether a copy holds only some of its match's hands."""
    people: dict[int, Person] = field(default_factory=dict)
    latecomers: dict[int, Person] = field(default_factory=dict)
    """Those waiting for a seat, in order of arrival."""
    former: tuple[Person, ...] = ()
    """Those whose seats went to latecomers. The hands that they played are still theirs."""
    log: list[tuple[Entry, ...]] = field(default_factory=list)
    """The entries of each hand, from its deal."""
    rewards: dict[int, dict[int, Earned]] = field(default_factory=dict)
    """By hand number and seat."""
    _latest: dict[int, HandLog] = field(default_factory=dict, compare=False, repr=False)
    """A cache of the last two hands, so that a move doesn't replay the log."""

    def copy(self) -> "Game":
        twin = object.__new__(Game)
        vars(twin).update(vars(self))
        twin.people, twin.latecomers, twin.log = self.people.copy(), self.latecomers.copy(), self.log.copy()
        twin._latest = {
            number: played if number <= len(self.sheet) else played.copy()
            for number, played in self._latest.copy().items()  # A review's thread may add to it.
            if number >= len(self.sheet)
        }
        return twin

    @property
    def traits(self) -> Traits:
        return traits_of(self.mode, self.rated, self.has_outside_bots, self.origin is not None, self.length)

    @property
    def has_outside_bots(self) -> bool:
        """Whether its level names an outside engine, and not one of ours."""
        return self.level not in LEVELS

    @property
    def has_slow_bots(self) -> bool:
        """Whether its bots move later, from a queue. The others reply within the player's own command."""
        return self.level in COMPILED_LEVELS or self.has_outside_bots

    @property
    def can_be_a_challenge(self) -> bool:
        """Whether its finished hands were played alone against our bots, and without help."""
        return self.mode is Mode.SOLO and not (self.assisted or self.has_outside_bots or self.origin)

    def record(self, entry: Entry) -> None:
        """Add to the log, or raise the rule that the entry breaks."""
        if isinstance(entry, Dealt):
            self.log.append((entry,))
        else:
            self.current.add(entry)
            self.log[-1] += (entry,)

    def take(self, seat: int, cards: Sequence[Card], by: Mover, now: float) -> None:
        """Make the move of a seat that is being waited for, or raise the rule that it breaks."""
        self.record(moved(seat, tuple(cards), by))
        if not self.hand.to_pass:
            self.waiting_since = max(now, self.waiting_since)

    def dealt(self, number: int) -> Dealt:
        return cast(Dealt, self.log[number - 1][0])

    def hand_log(self, number: int) -> HandLog:
        if number in self._latest:
            return self._latest[number]
        played = HandLog(number, self.dealt(number), self.rules, self.totals_after(number - 1), self.target)
        for entry in self.log[number - 1][1:]:
            played.add(cast(Moved | Undone, entry))
        if number >= len(self.sheet):
            self._latest[number] = played
        return played

    @property
    def current(self) -> HandLog:
        return self.hand_log(len(self.log))

    @property
    def hand(self) -> Hand:
        return self.current.hand

    @property
    def waiting_for(self) -> list[int]:
        return self.current.waiting_for if self.status is Status.PLAYING else []

    @property
    def last_event(self) -> int:
        return self.current.last_event if self.log else 0

    @property
    def totals(self) -> list[int]:
        return self.totals_after(len(self.sheet))

    def totals_after(self, hands: int) -> list[int]:
        return list(tally(self.sheet[:hands], self.target, self.rules.flags).totals)

    def view(self, seat: int) -> View:
        hand = self.hand
        return hand.view(seat, self.totals if hand.is_over else hand.totals, hand.target)

    def bots_view(self, seat: int) -> View:
        """In a challenge it has no totals, so that a hand's replies don't depend on the hands before it."""
        view = self.view(seat)
        return replace(view, totals=NO_TOTALS).vouched_for(view.table, view.held) if self.challenge else view

    @property
    def attendees(self) -> dict[int, Person]:
        """The seated players and the latecomers."""
        return self.people | self.latecomers

    def attendee(self, profile_id: int) -> Person | None:
        return next((each for each in self.attendees.values() if each.profile_id == profile_id), None)

    def seats_of(self, profile_id: int) -> list[int]:
        """A profile has several seats only in pass and play."""
        return sorted(seat for seat, person in self.people.items() if person.profile_id == profile_id)
