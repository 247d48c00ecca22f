"""What a player has done so far, and what a hand or a match adds to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from hearts.progression.scores import Term
from hearts.rules import Hand, bits

HAND_XP = 10
HAND_WIN_XP = 10
FIRST_OF_DAY_XP = 25

NO_BOTS = "people"
"""Stands in for the level of a match among four people."""


@dataclass(frozen=True)
class Record:
    xp: int = 0
    hands: int = 0
    points: int = 0
    moons: int = 0
    clean_hands: int = 0
    queens_dodged: int = 0
    last_hand_day: date | None = None
    matches: Mapping[str, int] = field(default_factory=dict)
    """Finished matches, by level."""
    wins: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Earned:
    """What one hand added to a record."""

    before: int
    after: int
    terms: list[Term]
    unlocked: Sequence[tuple[str, str]]
    """Each prize's kind and id."""


def hand_xp(record: Record, hand: Hand, seat: int, today: date) -> list[Term]:
    terms = [Term("hand", HAND_XP)]
    if hand.scores[seat] == min(hand.scores):
        terms.append(Term("hand_won", HAND_WIN_XP))
    if record.last_hand_day is None or record.last_hand_day < today:
        terms.append(Term("first_of_day", FIRST_OF_DAY_XP))
    return terms


def after_hand(record: Record, hand: Hand, seat: int, today: date) -> Record:
    taken, shooter = hand.table.taken[seat], hand.table.shooter
    return replace(
        record,
        xp=record.xp + int(sum(term.value for term in hand_xp(record, hand, seat, today))),
        hands=record.hands + 1,
        points=record.points + hand.scores[seat],
        moons=record.moons + (shooter in hand.rules.side(seat)),
        clean_hands=record.clean_hands + (shooter is None and not taken & bits.PENALTY_CARDS),
        queens_dodged=record.queens_dodged + (not taken & bits.QUEEN_OF_SPADES),
        last_hand_day=max(today, record.last_hand_day or today),
    )


def with_hands(record: Record, more: Record) -> Record:
    """With the XP and the hand stats of another record added."""
    counts = ("xp", "hands", "points", "moons", "clean_hands", "queens_dodged")
    return replace(record, **{name: getattr(record, name) + getattr(more, name) for name in counts})


def with_first_of_day(record: Record, day: date) -> Record:
    """For hands that are credited out of order."""
    latest = max(day, record.last_hand_day or day)
    return replace(record, xp=record.xp + FIRST_OF_DAY_XP, last_hand_day=latest)


def after_match(record: Record, level: str, won: bool) -> Record:
    return replace(
        record,
        matches={**record.matches, level: record.matches.get(level, 0) + 1},
        wins={**record.wins, level: record.wins.get(level, 0) + won},
    )
