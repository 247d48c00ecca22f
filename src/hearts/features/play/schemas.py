"""What the routes of play take and give."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from pydantic import Field

from hearts.features import bodies
from hearts.features.bodies import Body, Name, Number
from hearts.features.reviews.schemas import Fact
from hearts.game.model import Status
from hearts.game.modes import Mode


class NewGame(bodies.Options):
    """A challenge and an open table set their own level and length, and a shared game its own level."""

    mode: Literal["solo", "shared", "daily", "challenge", "friends", "public"] = "solo"
    players: list[Name | None] | None = Field(
        None,
        max_length=50,
        description="Two to four names by seat, for a shared game. Null leaves a later seat to a bot.",
    )
    name: Name | None = None
    challenge: str | None = Field(None, max_length=64, description="Its id, for that mode.")
    rated: bool | None = Field(None, description="A solo game is casual unless this is true.")


class AtStep(Body):
    step: Number = Field(description="The `step` of the state being answered.")


class Move(AtStep):
    cards: list[str] = Field(max_length=13, examples=[["2C"], ["QS", "AH", "KD"]])


class MovedOn(Body):
    hands: Number = Field(description="How many hands' summaries the caller has moved on from.")
    result: bool = False


@dataclass(frozen=True)
class Hint:
    cards: list[str]
    reason: str
    facts: list[Fact]
    plan: str | None
    details: str
    shows: bool
    forced: bool
    """Whether no other card can be played."""


@dataclass(frozen=True)
class UnfinishedGame:
    id: str
    mode: Mode
    status: Status
    level: str
    target: int | None
    day: date | None
    seat: int
    names: list[str]
    hand_number: int
    totals: list[int]
    updated_at: float
    rated: bool
    at_stake: bool
    """Whether leaving it now would count against the rating."""
