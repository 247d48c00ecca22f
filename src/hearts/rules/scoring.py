"""What a hand did to the score sheet, in the detail that a player is shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearts.rules import laws
from hearts.rules.bits import CardSet

NO_TOTALS = (0, 0, 0, 0)


@dataclass(frozen=True)
class Scoring:
    scores: tuple[int, ...]
    """What the hand's cards were worth. A halving is no part of a score."""
    sun: bool
    """Whether the moon was doubled, under `shoot_the_sun`."""
    safe: bool
    """Whether the moon came off the shooter's total, under `safe_moon`."""


@dataclass(frozen=True)
class Tally:
    totals: tuple[int, ...]
    halved: list[list[int]]
    """For each hand, the seats whose totals then landed on the target, under `exact_target`."""


def score_hand(
    taken: Sequence[CardSet], totals: Sequence[int] | None, target: int | None, flags: int
) -> Scoring:
    """Without the totals and the target, the hand is no part of a match."""
    terms = tuple(taken), tuple(totals or NO_TOTALS), target if totals and target else 0, flags
    return Scoring(
        laws.hand_scores(*terms),
        laws.moon_size(terms[0], flags) > laws.MOON_POINTS,
        laws.is_made_safe(*terms),
    )


def places(totals: Sequence[int], flags: int) -> list[int]:
    """Each seat's place among the sides, from 1. Sides that tie share one."""
    rivals = [totals[seat] for seat in range(4) if laws.side_of(seat, flags) == seat]
    return [1 + sum(rival < total for rival in rivals) for total in totals]


def leader(totals: Sequence[int], flags: int) -> int | None:
    """The side with the lowest total, or None if that is shared."""
    side = laws.match_winner(tuple(totals), min(totals), flags)
    return None if side == laws.NOBODY else side


def tally(
    sheet: Sequence[Sequence[int]], target: int | None, flags: int, start: Sequence[int] = NO_TOTALS
) -> Tally:
    if not flags & laws.EXACT_TARGET:
        # Every state of a game adds up its sheet, and this way is much the quicker.
        return Tally(tuple(map(sum, zip(start, *sheet, strict=True))), [[] for _ in sheet])
    totals, halved = tuple(start), []
    for scores in sheet:
        before, totals = totals, laws.add_scores(totals, tuple(scores), target or 0, flags)
        halved.append([seat for seat in range(4) if totals[seat] != before[seat] + scores[seat]])
    return Tally(totals, halved)
