"""What the seat to move knows. Only `observe` reads the hands, and it reads the mover's alone."""

from typing import NamedTuple

from hearts.engine.jit import inline
from hearts.engine.position import Position, lantern
from hearts.rules import bits, laws
from hearts.rules.bits import NO_CARD, SPADES, CardSet, count

LEAD, FOLLOW, DISCARD, PASS = ROLES = range(4)
NETWORKS = 2 * len(ROLES)
"""Each kind of choice has a network of its own, and another for play with a partner."""
MINE, UNSEEN, ON_TABLE, GONE, PASSED = range(5)
"""Where a card is. A queen that was passed is at `PASSED` plus the seats between here and there."""


class Observation(NamedTuple):
    """Seats are counted from this one: 1 is the next to play."""

    role: int
    seat: int
    hand: CardSet
    unseen: CardSet
    passed: CardSet
    """The unseen cards that this seat passed."""
    place: int
    """How many cards are in the trick."""
    queen: int
    suspects: int
    """Which of the next three seats may well hold the queen, as bits."""
    received: CardSet
    likely: tuple[CardSet, CardSet, CardSet]
    """For each of the next three seats, the unseen cards that nothing speaks against its holding."""
    lantern: int
    """Who has every point so far, as far as this seat has noticed, or `NOBODY`."""


@inline
def observe(position: Position) -> Observation:
    seat = position.turn
    hand = position.held[seat]
    unseen = bits.ALL_CARDS & ~(hand | position.gathered | position.trick)
    passed = position.passed[seat] & unseen
    if position.passing:
        role = PASS
    elif position.best == NO_CARD:
        role = LEAD
    else:
        role = FOLLOW if hand & bits.whole_suit(bits.suit_of(position.best)) else DISCARD
    queen = whereabouts(bits.QUEEN_OF_SPADES, hand, unseen, position.trick)
    if passed & bits.QUEEN_OF_SPADES:
        queen = PASSED + position.offset - 1
    cleared = position.spared | position.voids[SPADES]
    suspects = (~from_seat(cleared, seat) & 7) * (queen == UNSEEN)
    if queen >= PASSED:
        suspects = 1 << position.offset - 1
    received = 0 if position.passing or not position.offset else position.passed[(seat - position.offset) & 3]
    likely = (
        _likely(position, 1, unseen, passed),
        _likely(position, 2, unseen, passed),
        _likely(position, 3, unseen, passed),
    )
    place, holder = count(position.trick), _noticed_lantern(position)
    return Observation(role, seat, hand, unseen, passed, place, queen, suspects, received, likely, holder)


@inline
def network_for(position: Position, seen: Observation) -> int:
    return seen.role + NETWORKS // 2 * laws.partners_each(position.flags)


@inline
def _likely(position: Position, step: int, unseen: CardSet, passed: CardSet) -> CardSet:
    doubted: CardSet = position.doubted[(position.turn + step) & 3]
    was_passed_to: bool = step == position.offset
    return unseen & ~doubted & ~passed | passed * was_passed_to


@inline
def _noticed_lantern(position: Position) -> int:
    seat: int = position.turn
    holder = lantern(position, seat)
    is_noticed = holder == seat or laws.penalty_points(position.gathered) >= position.moon_threshold[seat]
    return (holder - seat) & 3 if holder != laws.NOBODY and is_noticed else laws.NOBODY


@inline
def whereabouts(card: CardSet, hand: CardSet, unseen: CardSet, trick: CardSet) -> int:
    return MINE if card & hand else UNSEEN if card & unseen else ON_TABLE if card & trick else GONE


@inline
def from_seat(seats: int, seat: int) -> int:
    """Which of the three seats after `seat` are in a set of seats, as three bits."""
    return (seats | seats << 4) >> seat + 1 & 7
