"""The caller's own profile: reading it and changing it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import Connection

from hearts.bots import LEVELS
from hearts.features.caller import NOBODY, Caller
from hearts.features.profiles import renaming
from hearts.features.progress import history
from hearts.game.errors import LockedError, UnknownProfileError
from hearts.i18n import msg
from hearts.progression.names import clean_name
from hearts.progression.ranks import Progress, progress
from hearts.progression.rating import Rating, shown
from hearts.progression.record import NO_BOTS, Record
from hearts.progression.streaks import Streak, streak
from hearts.progression.unlocks import BACKS, SCENES, Prize
from hearts.rules import InvalidInputError
from hearts.rules.errors import quoted
from hearts.store import locks, profiles
from hearts.store.notices import Notice
from hearts.store.profiles import Profile

BROWSERS_LANGUAGE = "auto"

Tap = Literal["once", "twice"]
Speed = Literal["slow", "normal", "fast"]
Sort = Literal["suit", "suit_descending", "rank"]
Prompt = Literal["pass", "lead", "follow", "discard", "received", "lantern"]


@dataclass(frozen=True)
class Settings:
    language: str = BROWSERS_LANGUAGE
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


def show(tx: Connection, caller: Caller) -> Me:
    return describe(tx, caller, own_profile(tx, caller))


async def change(
    caller: Caller,
    name: str | None = None,
    scene: str | None = None,
    back: str | None = None,
    settings: dict[str, Any] | None = None,
) -> None:
    """Settings that aren't named keep their values."""

    def write(tx: Connection) -> list[Notice]:
        profile = locks.profile(tx, caller.profile_id)
        new_name = profile.name if name is None else clean_name(name)
        profiles.update(
            tx,
            profile.id,
            edited=True,
            name=new_name,
            scene=profile.scene if scene is None else _unlocked(SCENES, scene, profile.record),
            back=profile.back if back is None else _unlocked(BACKS, back, profile.record),
            settings=profile.settings | (settings or {}),
        )
        return [] if new_name == profile.name else renaming.rename_seats(tx, profile, new_name)

    await caller.services.games.write_directly(write)


def own_profile(tx: Connection, caller: Caller) -> Profile:
    """A visitor with none sees the profile that they would be given."""
    if caller.profile_id == NOBODY:
        return Profile(NOBODY, caller.name, caller.services.clock.now())
    if profile := profiles.load(tx, caller.profile_id):
        return profile
    raise UnknownProfileError


def describe(tx: Connection, caller: Caller, profile: Profile) -> Me:
    bar = progress(profile.record.xp)
    return Me(
        name=profile.name,
        xp=bar.xp,
        rank=bar.rank,
        rating=shown(profile.skill),
        stats=_stats(profile),
        progress=bar,
        scene=profile.scene,
        back=profile.back,
        settings=Settings(**profile.settings),
        streak=streak(history.daily_scores(tx, profile.id), caller.services.clock.today()),
    )


def _stats(profile: Profile) -> Stats:
    record = profile.record
    return Stats(
        matches=sum(record.matches.values()),
        wins=sum(record.wins.values()),
        levels={
            level: LevelStats(record.matches.get(level, 0), record.wins.get(level, 0))
            for level in (*LEVELS, NO_BOTS)
        },
        hands=record.hands,
        mean_points=record.points / record.hands if record.hands else None,
        moons=record.moons,
        clean_hands=record.clean_hands,
        queens_dodged=record.queens_dodged / record.hands if record.hands else None,
        best_score=profile.best_score,
    )


def _unlocked(prizes: tuple[Prize, ...], wanted: str, record: Record) -> str:
    prize = next((prize for prize in prizes if prize.id == wanted), None)
    if prize is None:
        choices = ", ".join(prize.id for prize in prizes)
        raise InvalidInputError(f"{quoted(wanted)} is not a {prizes[0].kind}. Choose from {choices}.")
    if not prize.is_unlocked(record):
        # Translators: {name} is a scene or a card back, and {how} is a sentence that says how to earn it.
        raise LockedError(msg("{name} is still locked. {how}", name=prize.name, how=prize.earn))
    return prize.id
