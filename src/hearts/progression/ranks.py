"""The twelve ranks, and how far a player is through one."""

from dataclasses import dataclass

from hearts.i18n import msgc, say


@dataclass(frozen=True)
class Rank:
    name: str
    xp: int

    @property
    def id(self) -> str:
        """Made from the English name, so it is the same in every language."""
        return self.name.lower().replace(" ", "-")


RANKS = (
    Rank(msgc("rank", "Seedling"), 0),
    Rank(msgc("rank", "Sprout"), 100),
    Rank(msgc("rank", "Clover"), 250),
    Rank(msgc("rank", "Fern"), 500),
    Rank(msgc("rank", "Bramble"), 850),
    Rank(msgc("rank", "Sapling"), 1300),
    Rank(msgc("rank", "Birch"), 1900),
    Rank(msgc("rank", "Rowan"), 2700),
    Rank(msgc("rank", "Willow"), 3700),
    Rank(msgc("rank", "Old Oak"), 5000),
    Rank(msgc("rank", "Moon Keeper"), 6800),
    Rank(msgc("rank", "Heart of the Wood"), 9000),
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
        xp, say(rank.name), rank.id, rank.xp, say(above.name) if above else None, above.xp if above else None
    )
