"""What a choice can cost."""

from enum import Flag, auto


class Cause(Flag):
    """A fact is given only if the playouts show the cost that it speaks of."""

    QUEEN_NOW = auto()
    HEARTS_NOW = auto()
    QUEEN_LATER = auto()
    HEARTS_LATER = auto()
    OWN_MOON = auto()
    OTHERS_MOON = auto()
    JACK = auto()
    SUIT = auto()
    """Later points in tricks of the fact's own suit."""
    ON_LEAD = auto()
    """Later points in tricks that the seat leads itself."""

    NOW = QUEEN_NOW | HEARTS_NOW
    LATER = QUEEN_LATER | HEARTS_LATER
    QUEEN = QUEEN_NOW | QUEEN_LATER
    HEARTS = HEARTS_NOW | HEARTS_LATER
    POINTS = NOW | LATER
