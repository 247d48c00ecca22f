"""A leaderboard as a page shows it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
    place: int
    """Ties share a place."""
    name: str
    player: int
    """The profile's number. It never changes and opens nothing, and tells two players of one name apart."""
    score: int
    level: str | None
    you: bool


@dataclass(frozen=True)
class Board:
    rows: list[Standing]
    """The leaders, then the caller's own row if it isn't among them."""
    you: Standing | None
    players: int
