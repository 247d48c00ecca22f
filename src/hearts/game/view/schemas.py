"""The shape of a state, from which the OpenAPI spec and the page's types follow."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from hearts.game import seating
from hearts.game.events import Event
from hearts.game.model import ClockSpeed, Source
from hearts.game.modes import Mode, Traits
from hearts.progression.wording import Part
from hearts.rules import Passing


@dataclass
class Player:
    name: str
    kind: Literal["person", "bot", "empty"]
    character: seating.Character | None
    connected: bool
    side: list[int]
    """The seats that score together with this one, itself included."""
    stand_in: bool = False
    replaceable: bool = False
    id: int | None = None
    """Names a person in a multiplayer game, wherever they sit."""
    replaceable_in: float | None = None
    """For someone who isn't connected: the seconds until a bot may stand in."""
    timeouts: int = 0
    """How many of their latest moves in a row a bot made, as their time had run out."""
    left: bool = False
    """Whether they have quit the match, or declined another."""


@dataclass
class Latecomer:
    id: int
    name: str
    seat: int | None
    """The one that they asked for or, once admitted, were given."""
    admitted: bool
    connected: bool
    you: bool


@dataclass
class Lobby:
    code: str
    url: str
    host: int


@dataclass
class TurnClock:
    pass_seconds: int
    card_seconds: int
    seconds_left: float | None
    """Null while no person's move is awaited, or the clock is stopped."""
    speed: ClockSpeed
    stopped: bool


@dataclass(frozen=True)
class Result:
    winner: int | None
    place: int
    """The seat's place at the table, from 1. Ties share a place."""
    score: int | None
    """In solo and daily: the parts added up, times the factor."""
    parts: list[Part]
    factor: float | None
    share: str | None
    original: list[int] | None
    resigned: bool


Phase = Literal["lobby", "pass", "play", "wait", "cover", "over"]


@dataclass
class SeatView:
    """All that one seat knows. It can be given as it is to `hearts bot`."""

    seat: int
    passing: Passing
    hand: list[str]
    passed: list[str]
    received: list[str]
    plays: list[tuple[int, str]]
    totals: list[int]
    target: int | None
    rules: dict[str, bool]


@dataclass
class NextPerson:
    seat: int
    name: str


@dataclass
class Seen:
    """What the caller has moved on from: this many hands' summaries, and perhaps the result."""

    hands: int
    result: bool


@dataclass
class Replay:
    hand_url: str
    source: Source
    """Whose score `result.original` holds: the caller's, that of whoever shared the hand, or a file's."""
    at: int | None


@dataclass
class State:
    """Every field is always present, and null or empty where it doesn't apply."""

    id: str
    version: int
    mode: Mode
    phase: Phase
    level: str
    target: int | None
    rules: dict[str, bool]
    seat: int
    hand_number: int | None
    day: date | None
    challenge: str | None
    """The id of the one that this is an attempt at."""
    can_challenge: bool
    """Whether a challenge can be made from its finished hands."""
    players: list[Player]
    view: SeatView | None
    legal: list[str]
    refusals: dict[str, str]
    step: int | None
    sheet: list[list[int]]
    halved: list[list[int]]
    """For each hand of the sheet, the seats whose totals then landed on the target, and were halved."""
    totals: list[int]
    waiting_for: list[int]
    hints: bool
    can_finish: bool
    can_claim: bool
    """Whether the view proves that this seat can take every trick that is left."""
    can_undo: bool
    """Whether `step` can be answered with an undo."""
    undo_step: int | None
    """The step to send with an undo, if there is something to take back. It is there in `wait` too."""
    assisted: bool
    """Whether the player has had an undo, a hint or a coach's verdict in this game."""
    rated: bool
    """Whether its hands move the rating."""
    at_stake: bool
    """Whether leaving now would score the hand in play as 26 for the caller's rating."""
    next: NextPerson | None
    events: list[Event]
    last_event: int
    lobby: Lobby | None
    rematch: str | None
    result: Result | None
    traits: Traits
    receivers: list[int]
    """For each seat, who gets its pass in this hand."""
    tied: list[int]
    """The seats that share the lowest total, if only their tie keeps the match going."""
    seen: Seen
    ranked: bool
    """Whether the result goes on a leaderboard."""
    reviewable: bool
    replay: Replay | None
    clock: TurnClock | None
    starts_in: float | None
    """The seconds until bots fill an open table."""
    watching: bool
    """Whether the caller has no seat. `seat` is then 0, as a side to draw the table from."""
    spectators: int
    latecomers: list[Latecomer]
    first_hand: int
    """The first that the caller played. Earlier ones show no cards, and can't be opened."""
    bot_trouble: str | None
    """A sentence that says why an outside engine isn't moving."""
