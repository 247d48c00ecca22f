"""The match score and the Daily Deal's score."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from hearts.rules.laws import MOON_POINTS

LEVEL_FACTORS = {"easy": 1, "medium": 1.5, "hard": 2, "expert": 2.5, "master": 3}
WIN_BONUS = 100
FINISH_BONUS = 50

DAILY_HANDS = 3
DAILY_MOON_BONUS = 20

Sheet = Sequence[Sequence[int]]


@dataclass(frozen=True)
class Part:
    """One line of a sum that is shown to the player."""

    label: str
    value: int | float


@dataclass(frozen=True)
class Score:
    value: int
    parts: list[Part]
    factor: float = 1


def match_score(totals: Sequence[int], seat: int, level: str) -> Score:
    """A finished solo match's score. The sum is exact, and is rounded once, at the end."""
    lead = Fraction(sum(totals) - totals[seat], 3) - totals[seat]
    bonus = WIN_BONUS if sole_lowest(totals) == seat else 0
    parts = [Part("Winning the match", bonus)] if bonus else []
    parts += [
        Part("Playing to the end", FINISH_BONUS),
        Part("The others' mean total, less yours", round(float(lead), 2)),
    ]
    factor = LEVEL_FACTORS[level]
    return Score(_round_half_away((bonus + FINISH_BONUS + lead) * Fraction(factor)), parts, factor)


def daily_score(sheet: Sheet, seat: int) -> Score:
    parts = [Part("To begin with", DAILY_HANDS * MOON_POINTS)]
    for number, scores in enumerate(sheet, 1):
        parts.append(Part(f"Hand {number}", -scores[seat]))
        if _shot_moon(scores, seat):
            parts.append(Part(f"Your moon in hand {number}", DAILY_MOON_BONUS))
    return Score(int(sum(part.value for part in parts)), parts)


def daily_share(day: date, sheet: Sheet, seat: int) -> str:
    """A result to send to friends, which gives no cards away."""
    hands = " · ".join("moon!" if _shot_moon(scores, seat) else str(scores[seat]) for scores in sheet)
    return f"Hearts Hollow Daily Deal, {day}\nScore {daily_score(sheet, seat).value}\nHands: {hands}"


def sole_lowest(totals: Sequence[int]) -> int | None:
    """The seat with the lowest total, or None if that is shared."""
    lowest = min(totals)
    return totals.index(lowest) if totals.count(lowest) == 1 else None


def place_at_table(totals: Sequence[int], seat: int) -> int:
    return 1 + sum(total < totals[seat] for total in totals)


def _shot_moon(scores: Sequence[int], seat: int) -> bool:
    """The Daily Deal has no house rules, so a moon shows in the scores alone."""
    return scores[seat] == 0 and sum(scores) > MOON_POINTS


def _round_half_away(value: Fraction) -> int:
    size = int(abs(value) + Fraction(1, 2))
    return size if value >= 0 else -size
