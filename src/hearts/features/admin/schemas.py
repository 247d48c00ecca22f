"""What `hearts admin` asks of a server, and is told."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from hearts.features.bodies import Body, Number


class Order(Body):
    action: Literal["list", "show", "rename", "remove", "code"]
    player: Number
    """A profile's id. A list gives the page that follows it."""
    name: str = ""


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    created_at: float
    last_hand_day: date | None
    hands: int


@dataclass(frozen=True)
class Outcome:
    members: list[Member]
    """Those listed, or the one concerned, as they were before the order."""
    code: str | None = None
