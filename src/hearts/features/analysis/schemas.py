"""What the board's routes take and give."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from hearts.features.bodies import Body
from hearts.features.reviews.schemas import Choice, Show, TrickOutcome
from hearts.handfile.record import NAME_LIMIT, POINTS
from hearts.handfile.text import one_line
from hearts.i18n import say
from hearts.rules import Passing, Rules
from hearts.rules.cards import parse_cards
from hearts.rules.position import Move, Position
from hearts.rules.view import check_target, check_totals

Seat = Annotated[int, Field(ge=0, le=3)]
Cards = Annotated[list[str], Field(max_length=13)]
BySeat = Annotated[list[Cards], Field(min_length=4, max_length=4)]
Names = Annotated[list[Annotated[str, Field(max_length=NAME_LIMIT)]], Field(min_length=4, max_length=4)]


class BoardMove(Body):
    seat: Seat
    cards: Cards


class BoardPosition(Body):
    seat: Seat
    passing: Literal["left", "right", "across", "keep"]
    deal: BySeat = Field(description="Before the pass. Any other seat's may be empty.")
    moves: list[BoardMove] = Field([], max_length=56, description="The known passes, and then the plays.")
    held: BySeat = Field([[], [], [], []], description="Further cards that a seat held after the pass.")
    rules: list[str] = Field([], max_length=20)
    totals: list[int] | None = Field(None, max_length=4)
    target: int | None = None
    names: Names = Field(["", "", "", ""], description="With none, the seat itself is South, and “you”.")

    @property
    def labels(self) -> list[str]:
        return [one_line(name) or say(POINTS[seat - self.seat]) for seat, name in enumerate(self.names)]

    def checked(self) -> Position:
        rules, names = Rules.from_json(dict.fromkeys(self.rules, True)), self.labels
        names[self.seat] = one_line(self.names[self.seat])
        return Position(
            seat=self.seat,
            passing=Passing(self.passing),
            deal=tuple(map(parse_cards, self.deal)),
            moves=tuple(Move(move.seat, parse_cards(move.cards)) for move in self.moves),
            held=tuple(map(parse_cards, self.held)),
            rules=rules,
            totals=None if self.totals is None else check_totals(self.totals, rules),
            target=None if self.target is None else check_target(self.target),
            names=tuple(names),
        )

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(
            seat=position.seat,
            passing=position.passing.value,
            deal=[[*map(str, cards)] for cards in position.deal],
            moves=[BoardMove(seat=seat, cards=[*map(str, cards)]) for seat, cards in position.moves],
            held=[[*map(str, cards)] for cards in position.held],
            rules=position.rules.in_force,
            totals=list(position.totals) if position.totals else None,
            target=position.target,
            names=[say(name) for name in position.names],
        )


@dataclass(frozen=True)
class BoardSeat:
    name: str
    side: list[int]
    hand: list[str]
    """The cards that it certainly holds."""
    may_hold: list[str]
    """Those and any others that it could."""


@dataclass(frozen=True)
class BoardState:
    seats: list[BoardSeat]
    plays: list[tuple[int, str]]
    tricks: list[TrickOutcome]
    scores: list[int] | None
    """Once the hand is over."""
    is_passing: bool
    to_move: list[int]
    """One seat, or none at the end, or each that could lead the 2♣."""
    possible: list[str]
    """What that seat could pass or play."""
    view: dict[str, Any] | None
    """That seat's, if its cards are known."""
    lacks_pass: bool
    """Whether the view leaves out a pass that isn't known."""
    file: str
    """The position as a hand file."""


class Inquiry(Body):
    view: dict[str, Any]
    cards: list[str] | None = Field(None, max_length=3, description="To ask about these, and not the best.")
    names: Names | None = None


@dataclass(frozen=True)
class Unseen:
    card: str
    chances: list[float]
    """That each seat holds it."""


@dataclass(frozen=True)
class Analysis(Choice):
    answer: str
    """The headline, for a choice that isn't made yet."""
    show: Show | None
    unseen: list[Unseen]
    """The Q♠ first. It is empty before the pass."""
