"""What the network sees of a hand: a few dozen small facts, each of which picks one row of weights.

Facts are relative (unseen cards below this one, seats after mine), so one sample serves many positions.
"""

from hearts.engine.jit import inline
from hearts.engine.network import layout
from hearts.engine.network.observation import (
    FOLLOW,
    GONE,
    LEAD,
    ON_TABLE,
    PASSED,
    Observation,
    from_seat,
    whereabouts,
)
from hearts.engine.network.rows import row
from hearts.engine.position import Position
from hearts.rules import bits, laws
from hearts.rules.bits import BIG_SPADES, NO_CARD, SMALL_SPADES, CardSet, count

_NOBODY, _SPLIT, _ME = range(3)
_HIGH_DIAMONDS = bits.ALL_DIAMONDS & -(bits.JACK_OF_DIAMONDS << 1)
_LOW_CARDS = sum(1 << card for card in range(52) if bits.rank_of(card) < 7)
_TOP_SPADES = bits.QUEEN_OF_SPADES | BIG_SPADES


@inline
def suit_rows(position: Position, seen: Observation, suit: int) -> tuple[int, ...]:
    own, unseen = seen.hand & bits.whole_suit(suit), seen.unseen & bits.whole_suit(suit)
    lowest, second, third = _exposures(own, unseen)
    over_highest = count(unseen >> bits.highest(own)) if own else 5
    openers, received = from_seat(position.opened[suit], seen.seat), seen.received & bits.whole_suit(suit)
    return (
        row(layout.SUIT_LENGTHS, suit, count(own), count(unseen)),
        row(layout.SUIT_LOWEST, suit, lowest, second),
        row(layout.SUIT_REACH, suit, third, over_highest),
        row(layout.SUIT_VOIDS, suit, _voids(position, seen, suit), count(_winners(own, unseen))),
        row(layout.SUIT_STORY, suit, openers, count(received)),
        row(
            layout.SUIT_DOUBTS, suit, _without(seen, unseen), count(_without(seen, unseen & (own & -own) - 1))
        ),
    )


@inline
def table_rows(position: Position, seen: Observation) -> tuple[int, ...]:
    hand, unseen, gathered, trick = seen.hand, seen.unseen, position.gathered, position.trick
    holder, holder_tricks = _lantern(position, seen)
    winner = led = over_best = 0
    if position.best != NO_CARD:
        winner = (position.winner - seen.seat) & 3
        led, over_best = bits.suit_of(position.best), count(unseen & bits.above(position.best))
    winners = losers = 0
    for suit in range(4):
        own, others = hand & bits.whole_suit(suit), unseen & bits.whole_suit(suit)
        winners += count(_winners(own, others))
        losers += count(own & ((others & -others) - 1)) if others else 0
    jack = 0
    if position.flags & laws.JACK_BONUS:
        jack = 1 + whereabouts(bits.JACK_OF_DIAMONDS, hand, unseen, trick)
    is_broken = laws.hearts_broken(gathered | trick, position.flags)
    return (
        row(layout.PROGRESS, int(is_broken), 0, count(gathered) >> 2),
        row(layout.QUEEN_GUARDS, seen.queen, count(hand & BIG_SPADES), count(hand & SMALL_SPADES)),
        row(layout.QUEEN_CATCHERS, seen.queen, count(hand & BIG_SPADES), count(unseen & BIG_SPADES)),
        row(layout.LANTERN_HEARTS, holder, int(seen.queen == GONE), count(gathered & bits.ALL_HEARTS)),
        row(layout.LANTERN_TRICK, holder, seen.place, winner),
        row(layout.LANTERN_FORM, int(holder > _ME), holder_tricks, count(unseen & bits.ALL_HEARTS) >> 1),
        row(layout.TRICK_POINTS, seen.place, int(seen.queen == ON_TABLE), count(trick & bits.ALL_HEARTS)),
        row(layout.TRICK_BEST, led, _later_voids(position, seen, led), over_best),
        row(layout.HAND_POWER, 0, winners, losers),
        row(
            layout.JACK,
            jack,
            count(hand & _HIGH_DIAMONDS) * (jack > 0),
            count(unseen & _HIGH_DIAMONDS) * (jack > 0),
        ),
        row(layout.PASS, 0, position.offset, count(seen.passed)),
        row(layout.QUEEN_SUSPECTS, int(hand & BIG_SPADES != 0), seen.suspects, seen.place),
        row(
            layout.RECEIVED,
            position.offset,
            count(seen.received & _LOW_CARDS),
            count(seen.received & _TOP_SPADES),
        ),
        _form_row(position, seen, 1),
        _form_row(position, seen, 2),
        _form_row(position, seen, 3),
    )


@inline
def card_rows(position: Position, seen: Observation, card: int) -> tuple[int, ...]:
    suit = bits.suit_of(card)
    kind = max(suit - 1, 0)  # clubs and diamonds share their rows
    own, unseen = seen.hand & bits.whole_suit(suit) & ~(1 << card), seen.unseen & bits.whole_suit(suit)
    lower = (1 << card) - 1
    over = count(unseen & ~lower)
    wins = int(seen.role == LEAD or (seen.role == FOLLOW and card > position.best))
    voids = _voids(position, seen, suit)
    lowest, second, third = _exposures(own, unseen)
    trick_points = 3 if seen.queen == ON_TABLE else min(count(position.trick & bits.ALL_HEARTS), 2)
    passed = seen.passed & unseen
    threats = wins * (seen.suspects & 7 >> seen.place)  # who may yet drop the queen on this card
    below_highest = own & ~(1 << (bits.highest(own) & 63))
    received, giver_to_come = seen.received & bits.whole_suit(suit), position.offset > seen.place
    left, across, right = seen.likely
    shooter = left * (seen.lantern == 1) | across * (seen.lantern == 2) | right * (seen.lantern == 3)
    shooters = shooter & unseen
    receiver = 0
    if 0 < position.offset < 4 - seen.place:
        receiver = (
            1 + (voids >> position.offset - 1 & 1) + (voids >> position.offset - 1 & (seen.queen >= PASSED))
        )
    return (
        row(layout.CARD, 0, suit, card - 13 * suit),
        row(layout.CARD_AMONG_UNSEEN, kind, over, count(unseen & lower)),
        row(layout.CARD_AMONG_OWN, kind, count(own & ~lower), count(own & lower)),
        row(layout.CARD_VOIDS, kind, wins, voids),
        row(layout.CARD_WINS, wins * (1 + _later_voids(position, seen, suit)), seen.place, trick_points),
        row(layout.CARD_LEAVES, kind, lowest + 1 if own else 0, count(unseen)),
        row(layout.CARD_LEAVES_NEXT, kind, second, third),
        row(
            layout.CARD_AND_QUEEN,
            _card_class(card, position.flags),
            min(seen.queen, PASSED) + (seen.queen >= PASSED and receiver > 0),
            wins,
        ),
        row(layout.CARD_AND_PASSED, receiver, count(passed & ~lower), count(passed & lower)),
        row(layout.CARD_LEAVES_HIGH, kind, _over_highest(own, unseen), _over_highest(below_highest, unseen)),
        row(layout.CARD_AND_SUSPECTS, kind, count(threats), count(threats & voids)),
        row(layout.CARD_AND_GIVER, kind, count(received), wins * (1 + giver_to_come)),
        _seat_row(seen, 1, card, wins),
        _seat_row(seen, 2, card, wins),
        _seat_row(seen, 3, card, wins),
        row(
            layout.CARD_AND_SHOOTER,
            (1 + 2 * kind + wins) * (shooter != 0),
            count(shooters & lower),
            count(shooters & ~lower),
        ),
    )


@inline
def _seat_row(seen: Observation, step: int, card: int, wins: int) -> int:
    """What another seat likely has to play under this card, and over it."""
    suit, lower = bits.suit_of(card), (1 << card) - 1
    cards = seen.likely[step - 1] & bits.whole_suit(suit)
    is_to_answer, is_suspect = wins & (step + seen.place < 4), seen.suspects >> step - 1 & 1
    case = 12 * (step - 1) + 4 * max(suit - 1, 0) + 2 * is_to_answer + is_suspect
    return row(layout.CARD_AND_SEAT, case, count(cards & lower), count(cards & ~lower))


@inline
def _form_row(position: Position, seen: Observation, step: int) -> int:
    """Whether another seat is playing like a shooter, while a moon is still open to it."""
    seat, has_lantern = (seen.seat + step) & 3, seen.lantern == step
    is_open = has_lantern | (position.gathered & bits.PENALTY_CARDS == 0)
    tricks = count(position.taken[seat]) >> 2
    return row(
        layout.SEAT_FORM, 2 * (step - 1) + has_lantern, is_open * position.high_leads[seat], is_open * tricks
    )


@inline
def _without(seen: Observation, cards: CardSet) -> int:
    """Which of the next three seats likely hold none of these cards, as three bits."""
    left, across, right = seen.likely
    return (left & cards == 0) + 2 * (across & cards == 0) + 4 * (right & cards == 0)


@inline
def _exposures(own: CardSet, unseen: CardSet) -> tuple[int, int, int]:
    """How many unseen cards can duck under each of the three lowest own cards of a suit."""
    rest = own & (own - 1)
    return _under_lowest(own, unseen), _under_lowest(rest, unseen), _under_lowest(rest & (rest - 1), unseen)


@inline
def _under_lowest(own: CardSet, unseen: CardSet) -> int:
    return count(unseen & ((own & -own) - 1)) * (own != 0)


@inline
def _over_highest(own: CardSet, unseen: CardSet) -> int:
    return min(count(unseen >> bits.highest(own)), 4) if own else 5


@inline
def _winners(own: CardSet, unseen: CardSet) -> CardSet:
    return own >> bits.highest(unseen) + 1


@inline
def _voids(position: Position, seen: Observation, suit: int) -> int:
    """Which of the next three seats have shown out of a suit, as three bits."""
    return from_seat(position.voids[suit], seen.seat)


@inline
def _later_voids(position: Position, seen: Observation, suit: int) -> int:
    return count(_voids(position, seen, suit) & 7 >> seen.place)


@inline
def _lantern(position: Position, seen: Observation) -> tuple[int, int]:
    """Who has every point so far, and how many tricks that seat has taken."""
    if seen.lantern == laws.NOBODY:
        return _SPLIT if position.gathered & bits.PENALTY_CARDS else _NOBODY, 0
    return _ME + seen.lantern, count(position.taken[(seen.seat + seen.lantern) & 3]) >> 2


@inline
def _card_class(card: int, flags: int) -> int:
    bit = 1 << card
    if bit & bits.ALL_SPADES:
        return 2 if bit == bits.QUEEN_OF_SPADES else 3 if bit & BIG_SPADES else 1
    if flags & laws.JACK_BONUS and bit & (bits.JACK_OF_DIAMONDS | _HIGH_DIAMONDS):
        return 5 if bit == bits.JACK_OF_DIAMONDS else 6
    return 4 if bit & bits.ALL_HEARTS else 0
