"""Finished hands with known positions in them, which a test reaches by replaying one."""

from collections.abc import Sequence
from pathlib import Path

from hearts import Hand, coach
from tools.harness.deals import deal_with, played


def played_out(deal: Sequence[Sequence[str]], opening: str = "") -> Hand:
    hand = played(deal, opening)
    while not hand.is_over:
        hand.play(hand.legal_cards()[0])
    return hand


def moon_hand() -> Hand:
    """Seat 0 holds every club, and so takes every trick."""
    return played_out(deal_with())


def sample_hand() -> Hand:
    """Seat 0 makes a poor pass, and wins the second trick with the queen."""
    return coach.read_hand((Path(__file__).parents[2] / "docs/sample-hand.txt").read_bytes()).hand


def blunder() -> tuple[Hand, int]:
    """A hand, and a moment at which seat 0 is last to a trick of low spades, with the Q♠ and four guards."""
    deal = deal_with(
        "2C 5C 2D 4D 7D 2S 3S 4S 5S QS 2H 5H 8H",
        "AC 6C 9C 3D 9D KD JS TS 3H 9H KH 7C QD",
        "3C 8C JC 5D TD AD 9S 7S AS 4H TH AH QC",
    )
    return played_out(deal, "2C AC 3C 4C JS 9S 8S"), 7
