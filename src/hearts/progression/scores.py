"""The match score and the Daily Deal's score."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from hearts.rules.laws import MOON_POINTS
from hearts.rules.options import STANDARD, Rules
from hearts.rules.scoring import leader, places

LEVEL_FACTORS = {"easy": 1, "medium": 1.5, "hard": 2, "expert": 2.5, "master": 3}
WIN_BONUS = 100
FINISH_BONUS = 50

STANDARD_TARGETS = (50, 100)

DAILY_HANDS = 3
DAILY_MOON_BONUS = 20

Sheet = Sequence[Sequence[int]]


TermKind = Literal[
    "hand", "hand_won", "first_of_day", "match_won", "match_finished", "lead", "start", "hand_score", "moon"
]


@dataclass(frozen=True)
class Term:
    """One term of a sum that is shown to the player."""

    kind: TermKind
    value: int | float
    hand_number: int | None = None


@dataclass(frozen=True)
class Score:
    value: int
    terms: list[Term]
    factor: float = 1


class Standing(NamedTuple):
    place: int
    won: bool


def is_standard(target: int | None, house_rules: Sequence[str]) -> bool:
    """Whether a game has no house rule. An unusual target counts as one."""
    return not house_rules and target in (None, *STANDARD_TARGETS)


def match_score(totals: Sequence[int], seat: int, level: str, rules: Rules = STANDARD) -> Score:
    """A finished solo match's score. The sum is exact, and is rounded once, at the end."""
    rivals = [total for each, total in enumerate(totals) if each not in rules.side(seat)]
    lead = Fraction(sum(rivals), len(rivals)) - totals[seat]
    bonus = WIN_BONUS if standing(totals, seat, rules).won else 0
    terms = [Term("match_won", bonus)] if bonus else []
    terms += [Term("match_finished", FINISH_BONUS), Term("lead", round(float(lead), 2))]
    factor = LEVEL_FACTORS[level]
    return Score(_round_half_away((bonus + FINISH_BONUS + lead) * Fraction(factor)), terms, factor)


def daily_score(sheet: Sheet, seat: int) -> Score:
    terms = [Term("start", DAILY_HANDS * MOON_POINTS)]
    for number, scores in enumerate(sheet, 1):
        terms.append(Term("hand_score", -scores[seat], number))
        if shot_moon(scores, seat):
            terms.append(Term("moon", DAILY_MOON_BONUS, number))
    return Score(int(sum(term.value for term in terms)), terms)


def standing(totals: Sequence[int], seat: int, rules: Rules) -> Standing:
    return Standing(places(totals, rules.flags)[seat], leader(totals, rules.flags) in rules.side(seat))


def shot_moon(scores: Sequence[int], seat: int) -> bool:
    """The Daily Deal has no house rules, so a moon is always 0 for the shooter and 26 for the others."""
    return list(scores) == [0 if each == seat else MOON_POINTS for each in range(4)]


def _round_half_away(value: Fraction) -> int:
    size = int(abs(value) + Fraction(1, 2))
    return size if value >= 0 else -size
