"""Hard's pass."""

from hearts.engine.heuristics.odds import danger, prize
from hearts.rules.bits import (
    ALL_CARDS,
    ALL_SPADES,
    BIG_SPADES,
    HEARTS,
    NO_CARD,
    QUEEN_OF_SPADES,
    SMALL_SPADES,
    SPADES,
    CardSet,
    above,
    count,
    highest,
    whole_suit,
)

# With this many lower spades, a top spade can usually outlast the leads that hunt the queen.
_GUARDS = 4


def choose_pass(dealt: CardSet, flags: int) -> CardSet:
    """Spades that are poorly guarded, then one at a time the card most likely to win a bad trick."""
    passed = _unguarded_spades(dealt)
    spare = dealt & ~QUEEN_OF_SPADES
    if prize(flags):
        spare &= ~prize(flags) & ~above(highest(prize(flags)))
    while count(passed) < 3:
        choice, most = NO_CARD, -1000.0
        for suit in range(4):
            cards = spare & ~passed & whole_suit(suit)
            if cards:
                urge = _urge_to_pass(highest(cards), suit, dealt & ~passed, 3 - count(passed))
                if urge > most + 1e-6:
                    choice, most = highest(cards), urge
        passed |= 1 << choice
    return passed


def _unguarded_spades(dealt: CardSet) -> CardSet:
    if dealt & QUEEN_OF_SPADES and count(dealt & ALL_SPADES) > _GUARDS:
        return 0
    if dealt & QUEEN_OF_SPADES or count(dealt & SMALL_SPADES) < _GUARDS:
        return dealt & (QUEEN_OF_SPADES | BIG_SPADES)
    return 0


def _urge_to_pass(card: int, suit: int, kept: CardSet, still_to_pass: int) -> float:
    if suit == SPADES:
        return -1.0
    urge = danger(kept, ALL_CARDS & ~kept, card)
    if suit == HEARTS:
        return 1.1 * urge
    makes_a_void = count(kept & whole_suit(suit)) <= still_to_pass
    return urge + 0.2 if makes_a_void else urge
