"""Scenes and card backs. What is unlocked follows from a record, so it is never stored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from hearts.i18n import msg, msgc
from hearts.progression.ranks import RANKS
from hearts.progression.record import Record

Kind = Literal["rank", "scene", "back"]


@dataclass(frozen=True)
class Prize:
    kind: Kind
    id: str
    name: str
    earn: str
    """How to earn it, as a sentence that may have a blank for `goal`."""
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
    rank = next(rank for rank in RANKS if rank.name == rank_name)
    earn = msg("Reach the rank of {rank}.", rank=rank.name) if rank.xp else msg("Yours from the start.")
    return Prize("scene", name.lower().replace(" ", "-"), name, earn, _xp, rank.xp)


RANK_PRIZES = tuple(Prize("rank", rank.id, rank.name, msg("Earn {goal} XP."), _xp, rank.xp) for rank in RANKS)
SCENES = (
    _scene(msgc("scene", "Mossy Stump"), "Seedling"),
    _scene(msgc("scene", "Autumn Glade"), "Clover"),
    _scene(msgc("scene", "Frost Hollow"), "Bramble"),
    _scene(msgc("scene", "Blossom Ring"), "Rowan"),
    _scene(msgc("scene", "Starlit Hollow"), "Moon Keeper"),
)
BACKS = (
    Prize("back", "acorn", msgc("card back", "Acorn"), msg("Yours from the start."), _xp, 0),
    Prize("back", "toadstool", msgc("card back", "Toadstool"), msg("Win a match."), _wins, 1),
    Prize(
        "back",
        "dewdrop",
        msgc("card back", "Dewdrop"),
        msg("Play five clean hands."),
        lambda record: record.clean_hands,
        5,
    ),
    Prize("back", "moon", msgc("card back", "Moon"), msg("Shoot the moon."), lambda record: record.moons, 1),
    Prize("back", "fox", msgc("card back", "Fox"), msg("Win a match on Hard or above."), _hard_wins, 1),
    Prize("back", "oak", msgc("card back", "Oak"), msg("Win ten matches."), _wins, 10),
)
PRIZES = RANK_PRIZES + SCENES + BACKS


def newly_unlocked(before: Record, after: Record) -> list[Prize]:
    return [prize for prize in PRIZES if prize.is_unlocked(after) and not prize.is_unlocked(before)]
