"""What the profile's routes take and give."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from hearts.features.bodies import Body, Name
from hearts.i18n import catalogues
from hearts.progression.ranks import Progress
from hearts.progression.rating import Rating
from hearts.progression.streaks import Streak
from hearts.progression.unlocks import BACKS, SCENES

BROWSERS_LANGUAGE = "auto"
Tap = Literal["once", "twice"]
Speed = Literal["slow", "normal", "fast"]
Sort = Literal["suit", "suit_descending", "rank"]
Courts = Literal["own", "english"]
Prompt = Literal["pass", "lead", "follow", "discard", "received", "lantern"]


@dataclass(frozen=True)
class Settings:
    language: str = BROWSERS_LANGUAGE
    courts: Courts = "own"
    """Whether court cards have the language's own letters."""
    tap: Tap = "once"
    speed: Speed = "normal"
    four_colour: bool = False
    sound: bool = True
    sort: Sort = "suit"
    auto_play: bool = False
    easy_to_see: bool = False
    tap_to_collect: bool = False
    counter: bool = False
    all_tricks: bool = False
    hide_points: bool = False
    coach: bool = False
    lesson_seen: bool = False
    """Whether the lesson has been finished or dismissed."""
    lesson_step: str = ""
    """Where the lesson stopped, if it is under way."""
    prompts_seen: list[Prompt] = field(default_factory=list)


@dataclass(frozen=True)
class LevelStats:
    matches: int
    wins: int


@dataclass(frozen=True)
class Stats:
    matches: int
    wins: int
    levels: dict[str, LevelStats]
    """By the bots' level, and under `people` for matches with no bot."""
    hands: int
    mean_points: float | None
    moons: int
    clean_hands: int
    queens_dodged: float | None
    """The share of hands, from 0 to 1, in which another player took the Q♠."""
    best_score: int | None


@dataclass(frozen=True)
class Me:
    name: str
    xp: int
    rank: str
    rating: Rating
    stats: Stats
    progress: Progress
    scene: str
    back: str
    settings: Settings
    streak: Streak


def _offered(code: str) -> str:
    if code not in (choices := [BROWSERS_LANGUAGE, *catalogues.codes()]):
        raise ValueError(f"choose from {', '.join(choices)}")
    return code


class SettingsChange(Body):
    language: Annotated[str, AfterValidator(_offered)] | None = None
    courts: Courts | None = None
    tap: Tap | None = None
    speed: Speed | None = None
    four_colour: bool | None = None
    sound: bool | None = None
    sort: Sort | None = None
    auto_play: bool | None = None
    easy_to_see: bool | None = None
    tap_to_collect: bool | None = None
    counter: bool | None = None
    all_tricks: bool | None = None
    hide_points: bool | None = None
    coach: bool | None = None
    lesson_seen: bool | None = None
    lesson_step: Annotated[str, Field(pattern="^[a-z]{0,20}$")] | None = None
    prompts_seen: Annotated[list[Prompt], Field(max_length=20)] | None = None


class ProfileChange(Body):
    name: Name | None = None
    scene: str | None = Field(None, examples=[scene.id for scene in SCENES])
    back: str | None = Field(None, examples=[back.id for back in BACKS])
    settings: SettingsChange | None = None


class Transfer(Body):
    code: str


@dataclass(frozen=True)
class TransferCode:
    code: str
