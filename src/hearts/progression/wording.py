"""Scores and rewards in words. Only their facts are stored, so the words can change."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from hearts.i18n import msg, msgc, say
from hearts.i18n.formats import full_date
from hearts.progression.ranks import Progress, progress
from hearts.progression.record import Earned
from hearts.progression.scores import Sheet, Term, TermKind, daily_score, shot_moon
from hearts.progression.unlocks import PRIZES, Kind

LEVEL_NAMES: dict[str, str] = {
    "easy": msgc("level", "Easy"),
    "medium": msgc("level", "Medium"),
    "hard": msgc("level", "Hard"),
    "expert": msgc("level", "Expert"),
    "master": msgc("level", "Master"),
}

_LABELS: dict[TermKind, str] = {
    "hand": msg("Playing a hand"),
    "hand_won": msg("Winning the hand"),
    "first_of_day": msg("First hand of the day"),
    "match_won": msg("Winning the match"),
    "match_finished": msg("Playing to the end"),
    "lead": msg("Your lead on the others"),
    "start": msg("To begin with"),
    "hand_score": msg("Hand {number}"),
    "moon": msg("Your moon in hand {number}"),
}


@dataclass(frozen=True)
class Part:
    """One line of a sum."""

    label: str
    value: int | float


@dataclass(frozen=True)
class Unlock:
    kind: Kind
    id: str
    name: str


@dataclass(frozen=True)
class Reward:
    xp: int
    parts: list[Part]
    before: Progress
    after: Progress
    unlocked: list[Unlock]


def parts(terms: Iterable[Term]) -> list[Part]:
    return [Part(say(_LABELS[term.kind], number=term.hand_number), term.value) for term in terms]


def reward(earned: Earned) -> Reward:
    unlocked = [
        Unlock(each.kind, each.id, say(each.name))
        for each in PRIZES
        if (each.kind, each.id) in earned.unlocked
    ]
    gained = earned.after - earned.before
    return Reward(gained, parts(earned.terms), progress(earned.before), progress(earned.after), unlocked)


def daily_share(day: date, sheet: Sheet, seat: int, site: str) -> str:
    """A result to send to friends, which gives no cards away."""
    # Translators: stands for the score of a hand in which the player shot the moon.
    moon = say(msg("moon!"))
    hands = " · ".join(moon if shot_moon(scores, seat) else str(scores[seat]) for scores in sheet)
    lines = (
        msg("Hearts Hollow Daily Deal, {day}", day=full_date(day)),
        msg("Score {score}", score=daily_score(sheet, seat).value),
        msg("Hands: {scores}", scores=hands),
        f"{site}/daily",
    )
    return "\n".join(map(say, lines))
