"""What the lobby's routes and pages take and give."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from hearts.features.bodies import Body, Name, Number
from hearts.game.modes import Mode

Reaction = Literal["hello", "nice", "oops", "ouch", "thanks", "moon"]
Seat = Annotated[int, Field(ge=0, le=3)]
PlayerId = Annotated[Number, Field(description="The `id` of one of a state's `players` or `latecomers`.")]


class Join(Body):
    name: Name | None = None


class Ask(Join):
    seat: Seat | None = None


class Remove(Body):
    player: PlayerId


class Admit(Remove):
    seat: Seat | None = None


class Arrange(Body):
    order: list[PlayerId | None] = Field(
        min_length=4, max_length=4, description="Who is to sit in each seat."
    )


class StandIn(Body):
    seat: Seat


class Break(Body):
    stopped: bool


class React(Body):
    reaction: Reaction


TableStatus = Literal["open", "full", "started", "over"]


@dataclass(frozen=True)
class TableInfo:
    """What the join page shows of a table."""

    id: str
    host: str | None
    """An open table has none."""
    seated: bool
    waiting: bool
    """Whether the caller has asked for a seat."""
    mode: Mode
    status: TableStatus


@dataclass(frozen=True)
class OpenTable:
    id: str
    names: list[str]
    people: int
    hand_number: int
    totals: list[int]
