"""What the network sees: a few dozen small facts, each of which picks one row of weights.

Facts are relative (unseen cards below this one, seats after mine), so one lesson serves many positions.
Only `look` reads the hands, and it reads the mover's alone.
"""

from typing import NamedTuple

from hearts.bots.jit import lean
from hearts.bots.master.position import NO_CARD, Position
from hearts.rules import bits, laws
from hearts.rules.bits import CardSet, count

LEAD, FOLLOW, DISCARD, PASS = ROLES = range(4)
"""Each kind of choice has a network of its own."""

_MINE, _UNSEEN, _ON_TABLE, _GONE, _PASSED = range(5)
_NOBODY, _SPLIT, _ME = range(3)
_HIGH_SPADES = bits.KING_OF_SPADES | bits.ACE_OF_SPADES
_HIGH_DIAMONDS = bits.ALL_DIAMONDS & -(bits.JACK_OF_DIAMONDS << 1)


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


_SUIT_LENGTHS = _group(4, 8, 11)
_SUIT_LOWEST = _group(4, 6, 7)
_SUIT_REACH = _group(4, 8, 6)
_SUIT_VOIDS = _group(4, 8, 5)
_PROGRESS = _group(2, 1, 13)
_QUEEN_GUARDS = _group(7, 2, 6)
_QUEEN_CATCHERS = _group(5, 3, 3)
_LANTERN_HEARTS = _group(6, 2, 9)
_LANTERN_TRICK = _group(6, 4, 4)
_LANTERN_FORM = _group(2, 7, 6)
_TRICK_POINTS = _group(4, 2, 4)
_TRICK_BEST = _group(4, 4, 5)
_HAND_POWER = _group(1, 9, 9)
_JACK = _group(6, 4, 4)
_PASS = _group(1, 4, 4)

_CARD = _group(1, 4, 13)
_CARD_AMONG_UNSEEN = _group(3, 9, 9)
_CARD_AMONG_OWN = _group(3, 5, 6)
_CARD_VOIDS = _group(3, 2, 8)
_CARD_WINS = _group(5, 4, 4)
_CARD_LEAVES = _group(3, 7, 11)
_CARD_LEAVES_NEXT = _group(3, 7, 8)
_CARD_AND_QUEEN = _group(7, 6, 2)
_CARD_AND_PASSED = _group(4, 4, 3)

ROWS = _rows_so_far()


class Sight(NamedTuple):
    """What the seat to move knows. Seats are counted from it: 1 is the next to play."""

    role: int
    seat: int
    hand: CardSet
    unseen: CardSet
    passed: CardSet
    """The unseen cards that this seat passed."""
    place: int
    """How many cards are in the trick."""
    queen: int


@lean
def look(position: Position) -> Sight:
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
    queen = _whereabouts(bits.QUEEN_OF_SPADES, hand, unseen, position.trick)
    if passed & bits.QUEEN_OF_SPADES:
        queen = _PASSED + position.offset - 1
    return Sight(role, seat, hand, unseen, passed, count(position.trick), queen)


@lean
def suit_rows(position: Position, sight: Sight, suit: int) -> tuple[int, ...]:
    own, unseen = sight.hand & bits.whole_suit(suit), sight.unseen & bits.whole_suit(suit)
    lowest, second, third = _exposures(own, unseen)
    over_highest = count(unseen >> bits.highest(own)) if own else 5
    return (
        _row(_SUIT_LENGTHS, suit, count(own), count(unseen)),
        _row(_SUIT_LOWEST, suit, lowest, second),
        _row(_SUIT_REACH, suit, third, over_highest),
        _row(_SUIT_VOIDS, suit, _voids(position, sight, suit), count(_winners(own, unseen))),
    )


@lean
def table_rows(position: Position, sight: Sight) -> tuple[int, ...]:
    hand, unseen, gathered, trick = sight.hand, sight.unseen, position.gathered, position.trick
    lantern, lantern_tricks = _lantern(position, sight.seat)
    winner = led = over_best = 0
    if position.best != NO_CARD:
        winner = (position.winner - sight.seat) & 3
        led, over_best = bits.suit_of(position.best), count(unseen & bits.above(position.best))
    winners = losers = 0
    for suit in range(4):
        own, others = hand & bits.whole_suit(suit), unseen & bits.whole_suit(suit)
        winners += count(_winners(own, others))
        losers += count(own & ((others & -others) - 1)) if others else 0
    jack = 0
    if position.flags & laws.JACK_BONUS:
        jack = 1 + _whereabouts(bits.JACK_OF_DIAMONDS, hand, unseen, trick)
    low_spades = bits.ALL_SPADES & (bits.QUEEN_OF_SPADES - 1)
    return (
        _row(_PROGRESS, int(laws.hearts_broken(gathered | trick, position.flags)), 0, count(gathered) >> 2),
        _row(_QUEEN_GUARDS, sight.queen, count(hand & _HIGH_SPADES), count(hand & low_spades)),
        _row(_QUEEN_CATCHERS, sight.queen, count(hand & _HIGH_SPADES), count(unseen & _HIGH_SPADES)),
        _row(_LANTERN_HEARTS, lantern, int(sight.queen == _GONE), count(gathered & bits.ALL_HEARTS)),
        _row(_LANTERN_TRICK, lantern, sight.place, winner),
        _row(_LANTERN_FORM, int(lantern > _ME), lantern_tricks, count(unseen & bits.ALL_HEARTS) >> 1),
        _row(_TRICK_POINTS, sight.place, int(sight.queen == _ON_TABLE), count(trick & bits.ALL_HEARTS)),
        _row(_TRICK_BEST, led, _later_voids(position, sight, led), over_best),
        _row(_HAND_POWER, 0, winners, losers),
        _row(
            _JACK,
            jack,
            count(hand & _HIGH_DIAMONDS) * (jack > 0),
            count(unseen & _HIGH_DIAMONDS) * (jack > 0),
        ),
        _row(_PASS, 0, position.offset, count(sight.passed)),
    )


@lean
def card_rows(position: Position, sight: Sight, card: int) -> tuple[int, ...]:
    suit = bits.suit_of(card)
    kind = max(suit - 1, 0)  # clubs and diamonds share their rows
    own, unseen = sight.hand & bits.whole_suit(suit) & ~(1 << card), sight.unseen & bits.whole_suit(suit)
    lower = (1 << card) - 1
    over = count(unseen & ~lower)
    wins = int(sight.role == LEAD or (sight.role == FOLLOW and card > position.best))
    voids = _voids(position, sight, suit)
    lowest, second, third = _exposures(own, unseen)
    trick_points = 3 if sight.queen == _ON_TABLE else min(count(position.trick & bits.ALL_HEARTS), 2)
    passed = sight.passed & unseen
    receiver = 0
    if 0 < position.offset < 4 - sight.place:
        receiver = (
            1 + (voids >> position.offset - 1 & 1) + (voids >> position.offset - 1 & (sight.queen >= _PASSED))
        )
    return (
        _row(_CARD, 0, suit, card - 13 * suit),
        _row(_CARD_AMONG_UNSEEN, kind, over, count(unseen & lower)),
        _row(_CARD_AMONG_OWN, kind, count(own & ~lower), count(own & lower)),
        _row(_CARD_VOIDS, kind, wins, voids),
        _row(_CARD_WINS, wins * (1 + _later_voids(position, sight, suit)), sight.place, trick_points),
        _row(_CARD_LEAVES, kind, lowest + 1 if own else 0, count(unseen)),
        _row(_CARD_LEAVES_NEXT, kind, second, third),
        _row(
            _CARD_AND_QUEEN,
            _card_class(card, position.flags),
            min(sight.queen, _PASSED) + (sight.queen >= _PASSED and receiver > 0),
            wins,
        ),
        _row(_CARD_AND_PASSED, receiver, count(passed & ~lower), count(passed & lower)),
    )


@lean
def _row(group: Group, first: int, second: int, third: int) -> int:
    plane = min(first, group.first - 1) * group.second + min(second, group.second - 1)
    return group.start + plane * group.third + min(third, group.third - 1)


@lean
def _whereabouts(card: CardSet, hand: CardSet, unseen: CardSet, trick: CardSet) -> int:
    return _MINE if card & hand else _UNSEEN if card & unseen else _ON_TABLE if card & trick else _GONE


@lean
def _exposures(own: CardSet, unseen: CardSet) -> tuple[int, int, int]:
    """How many unseen cards can duck under each of the three lowest own cards of a suit."""
    rest = own & (own - 1)
    return _under_lowest(own, unseen), _under_lowest(rest, unseen), _under_lowest(rest & (rest - 1), unseen)


@lean
def _under_lowest(own: CardSet, unseen: CardSet) -> int:
    return count(unseen & ((own & -own) - 1)) * (own != 0)


@lean
def _winners(own: CardSet, unseen: CardSet) -> CardSet:
    return own >> bits.highest(unseen) + 1


@lean
def _voids(position: Position, sight: Sight, suit: int) -> int:
    """Which of the next three seats have shown out of a suit, as three bits."""
    seats: int = position.voids[suit]
    return (seats | seats << 4) >> sight.seat + 1 & 7


@lean
def _later_voids(position: Position, sight: Sight, suit: int) -> int:
    return count(_voids(position, sight, suit) & 7 >> sight.place)


@lean
def _lantern(position: Position, seat: int) -> tuple[int, int]:
    """Who has every point so far, and how many tricks that seat has taken."""
    points = position.gathered & bits.PENALTY_CARDS
    if not points:
        return _NOBODY, 0
    for step in range(4):
        taken = position.taken[(seat + step) & 3]
        if taken & points == points:
            return _ME + step, count(taken) >> 2
    return _SPLIT, 0


@lean
def _card_class(card: int, flags: int) -> int:
    bit = 1 << card
    if bit & bits.ALL_SPADES:
        return 2 if bit == bits.QUEEN_OF_SPADES else 3 if bit & _HIGH_SPADES else 1
    if flags & laws.JACK_BONUS and bit & (bits.JACK_OF_DIAMONDS | _HIGH_DIAMONDS):
        return 5 if bit == bits.JACK_OF_DIAMONDS else 6
    return 4 if bit & bits.ALL_HEARTS else 0
