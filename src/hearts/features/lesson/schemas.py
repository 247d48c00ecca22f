"""The lesson as the page is sent it."""

from dataclasses import dataclass
from typing import Literal

from hearts.game.events import Event


@dataclass(frozen=True)
class LessonReply:
    cards: list[str]
    correct: bool
    words: str
    events: list[Event]


@dataclass(frozen=True)
class LessonStep:
    id: str
    title: str
    task: str
    past: list[Event]
    events: list[Event]
    """What is acted out before the learner is asked."""
    phase: Literal["pass", "play"]
    legal: list[str]
    refusals: dict[str, str]
    replies: list[LessonReply]
    """One for each legal card, or for the right pass."""
    reminders: dict[str, str]
    """Any other pass is told of the first of these cards that it kept."""
