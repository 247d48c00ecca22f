"""The first layer's rows, in groups. The weights file has them in this order."""

from typing import NamedTuple

from hearts.engine.jit import inline


class Group(NamedTuple):
    """A block of rows, indexed by three facts. Each fact is capped at its size less one."""

    start: int
    first: int
    second: int
    third: int


GROUPS: list[Group] = []


def _rows_so_far() -> int:
    return sum(group.first * group.second * group.third for group in GROUPS)


def _group(first: int, second: int, third: int) -> Group:
    GROUPS.append(Group(_rows_so_far(), first, second, third))
    return GROUPS[-1]


# The position.
SUIT_LENGTHS = _group(4, 8, 11)
SUIT_LOWEST = _group(4, 6, 7)
SUIT_REACH = _group(4, 8, 6)
SUIT_VOIDS = _group(4, 8, 5)
PROGRESS = _group(2, 1, 13)
QUEEN_GUARDS = _group(7, 2, 6)
QUEEN_CATCHERS = _group(5, 3, 3)
LANTERN_HEARTS = _group(6, 2, 9)
LANTERN_TRICK = _group(6, 4, 4)
LANTERN_FORM = _group(2, 7, 6)
TRICK_POINTS = _group(4, 2, 4)
TRICK_BEST = _group(4, 4, 5)
HAND_POWER = _group(1, 9, 9)
JACK = _group(6, 4, 4)
PASS = _group(1, 4, 4)

# The card to be valued.
CARD = _group(1, 4, 13)
CARD_AMONG_UNSEEN = _group(3, 9, 9)
CARD_AMONG_OWN = _group(3, 5, 6)
CARD_VOIDS = _group(3, 2, 8)
CARD_WINS = _group(5, 4, 4)
CARD_LEAVES = _group(3, 7, 11)
CARD_LEAVES_NEXT = _group(3, 7, 8)
CARD_AND_QUEEN = _group(7, 6, 2)
CARD_AND_PASSED = _group(4, 4, 3)

# What the play so far hints at, and what a card leaves to block with.
SUIT_STORY = _group(4, 8, 4)
QUEEN_SUSPECTS = _group(2, 8, 4)
CARD_LEAVES_HIGH = _group(3, 6, 6)
CARD_AND_SUSPECTS = _group(3, 4, 4)
CARD_AND_GIVER = _group(3, 4, 3)

# The match, when there is one.
MATCH_LEAD = _group(2, 11, 8)
MATCH_WINNER = _group(2, 6, 8)
MATCH_SEAT = _group(3, 6, 8)

ROWS = _rows_so_far()
NAMED_GROUPS = {name: each for name, each in vars().items() if isinstance(each, Group)}


@inline
def row(group: Group, first: int, second: int, third: int) -> int:
    plane = min(first, group.first - 1) * group.second + min(second, group.second - 1)
    return group.start + plane * group.third + min(third, group.third - 1)
