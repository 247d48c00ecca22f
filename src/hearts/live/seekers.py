"""Those who have asked this server for a seat at an open table, and have yet to be answered."""

import asyncio
from dataclasses import dataclass, field


@dataclass(eq=False)
class Seeker:
    profile_id: int
    name: str
    outcome: str | Exception | None = None
    """The id of the table where they have been seated, or why they can't be. None while they wait."""


@dataclass(frozen=True)
class Seekers:
    line: list[Seeker] = field(default_factory=list)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Whoever holds it seats the whole line, so a crowd takes hardly longer than one person."""
