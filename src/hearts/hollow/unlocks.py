"""Scenes and card backs. What is unlocked follows from a record, so it is never stored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from hearts.hollow.ranks import RANKS
from hearts.hollow.record import Record

Kind = Literal["rank", "scene", "back"]


@dataclass(frozen=True)
class Prize:
    kind: Kind
    id: str
    name: str
    earn: str
    """How to earn it, as a sentence."""
    count: Callable[[Record], int]
    goal: int

    def is_unlocked(self, record: Record) -> bool:
        return self.count(record) >= self.goal


def _xp(record: Record) -> int:
    return record.xp


def _wins(record: Record) -> int:
    return sum(record.wins.values())


def _hard_wins(record: Record) -> int:
    return sum(record.wins.get(level, 0) for level in ("hard", "expert", "master"))


def _scene(name: str, rank_name: str) -> Prize:
    goal = next(rank.xp for rank in RANKS if rank.name == rank_name)
    earn = f"Reach the rank of {rank_name}." if goal else "Yours from the start."
    return Prize("scene", name.lower().replace(" ", "-"), name, earn, _xp, goal)


RANK_PRIZES = tuple(
    Prize("rank", rank.id, rank.name, f"Earn {rank.xp:,} XP.", _xp, rank.xp) for rank in RANKS
)
SCENES = (
    _scene("Mossy Stump", "Seedling"),
    _scene("Autumn Glade", "Clover"),
    _scene("Frost Hollow", "Bramble"),
    _scene("Blossom Ring", "Rowan"),
    _scene("Starlit Hollow", "Moon Keeper"),
)
BACKS = (
    Prize("back", "acorn", "Acorn", "Yours from the start.", _xp, 0),
    Prize("back", "toadstool", "Toadstool", "Win a match.", _wins, 1),
    Prize("back", "dewdrop", "Dewdrop", "Play five clean hands.", lambda record: record.clean_hands, 5),
    Prize("back", "moon", "Moon", "Shoot the moon.", lambda record: record.moons, 1),
    Prize("back", "fox", "Fox", "Win a match on Hard or above.", _hard_wins, 1),
    Prize("back", "oak", "Oak", "Win ten matches.", _wins, 10),
)
PRIZES = RANK_PRIZES + SCENES + BACKS


def newly_unlocked(before: Record, after: Record) -> list[Prize]:
    return [prize for prize in PRIZES if prize.is_unlocked(after) and not prize.is_unlocked(before)]
