"""The twelve ranks, and how far a player is through one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rank:
    name: str
    xp: int

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")


RANKS = (
    Rank("Seedling", 0),
    Rank("Sprout", 100),
    Rank("Clover", 250),
    Rank("Fern", 500),
    Rank("Bramble", 850),
    Rank("Sapling", 1300),
    Rank("Birch", 1900),
    Rank("Rowan", 2700),
    Rank("Willow", 3700),
    Rank("Old Oak", 5000),
    Rank("Moon Keeper", 6800),
    Rank("Heart of the Wood", 9000),
)


@dataclass(frozen=True)
class Progress:
    """An XP bar, which runs from `floor` to `next_xp`. The top rank has no next."""

    xp: int
    rank: str
    rank_id: str
    floor: int
    next_rank: str | None
    next_xp: int | None


def progress(xp: int) -> Progress:
    rank = next(rank for rank in reversed(RANKS) if rank.xp <= xp)
    above = next((rank for rank in RANKS if rank.xp > xp), None)
    return Progress(
        xp, rank.name, rank.id, rank.xp, above.name if above else None, above.xp if above else None
    )
