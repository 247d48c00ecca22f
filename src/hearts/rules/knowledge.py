"""What a seat can deduce about the cards it can't see."""

from dataclasses import dataclass
from itertools import combinations

from hearts.rules import bits
from hearts.rules.bits import CardSet
from hearts.rules.table import Table


@dataclass(frozen=True)
class Knowledge:
    possible: tuple[CardSet, ...]
    """For each seat, the cards it may hold now. For the viewer, exactly its hand."""
    sizes: tuple[int, ...]
    """How many cards each seat holds. A pass in transit is counted with its receiver."""


def deduce(table: Table, viewer: int, held: CardSet, passed: CardSet, receiver: int) -> Knowledge:
    unseen = bits.ALL_CARDS & ~held & ~table.played
    possible = [
        unseen & ~ruled_out & ~(0 if seat == receiver else passed)
        for seat, ruled_out in enumerate(table.ruled_out)
    ]
    sizes = sizes_at(table)
    possible[viewer], sizes[viewer] = held, bits.count(held)
    return Knowledge(tuple(possible), tuple(sizes))


def sizes_at(table: Table) -> list[int]:
    sizes = [13 - len(table.tricks)] * 4
    for seat, _ in table.trick:
        sizes[seat] -= 1
    return sizes


def can_be_dealt(known: Knowledge, unplayed: CardSet) -> bool:
    """Hall's condition: no group of seats is left with more cards than it has room for."""
    for group_size in range(4):
        for group in combinations(range(4), group_size):
            forced = unplayed
            for seat in set(range(4)).difference(group):
                forced &= ~known.possible[seat]
            if bits.count(forced) > sum(known.sizes[seat] for seat in group):
                return False
    return True
