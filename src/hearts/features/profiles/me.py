"""The caller's own profile: reading it and changing it."""

from typing import Any

from sqlalchemy import Connection

from hearts.bots import LEVELS
from hearts.features.caller import NOBODY, Caller
from hearts.features.profiles import queries
from hearts.features.profiles.schemas import LevelStats, Me, Settings, Stats
from hearts.features.progress import queries as history
from hearts.game.errors import LockedError, UnknownProfileError
from hearts.i18n import catalogues, msg, reader
from hearts.progression.names import clean_name, in_language
from hearts.progression.ranks import progress
from hearts.progression.rating import shown
from hearts.progression.record import NO_BOTS, Record
from hearts.progression.streaks import streak
from hearts.progression.unlocks import BACKS, SCENES, Prize
from hearts.rules import InvalidInputError
from hearts.rules.errors import quoted
from hearts.store import locks, profiles
from hearts.store.notices import Notice
from hearts.store.profiles import Profile


def show(tx: Connection, caller: Caller) -> Me:
    return describe(tx, caller, own_profile(tx, caller))


async def change(
    caller: Caller,
    name: str | None = None,
    scene: str | None = None,
    back: str | None = None,
    settings: dict[str, Any] | None = None,
) -> None:
    """Settings that aren't named keep their values. A name that we gave follows the language."""

    def write(tx: Connection) -> list[Notice]:
        profile = locks.profile(tx, caller.profile_id)
        new_name = profile.name if name is None else clean_name(name)
        if name is None and (language := (settings or {}).get("language")) in catalogues.codes():
            new_name = in_language(new_name, language)
        profiles.update(
            tx,
            profile.id,
            edited=True,
            name=new_name,
            scene=profile.scene if scene is None else _unlocked(SCENES, scene, profile.record),
            back=profile.back if back is None else _unlocked(BACKS, back, profile.record),
            settings=profile.settings | (settings or {}),
        )
        return [] if new_name == profile.name else queries.rename_seats(tx, profile, new_name)

    await caller.services.games.write_directly(write)


def own_profile(tx: Connection, caller: Caller) -> Profile:
    """A visitor with none sees the profile that they would be given."""
    if caller.profile_id == NOBODY:
        return Profile(NOBODY, in_language(caller.name, reader.get().code), caller.services.clock.now())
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
