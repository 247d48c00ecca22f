"""Finished hands with known positions in them, which a test reaches by replaying one."""

from tests.rules.deals import deal_with, played


def played_out(deal, opening=""):
    hand = played(deal, opening)
    while not hand.is_over:
        hand.play(hand.legal_cards()[0])
    return hand


def moon_hand():
    """Seat 0 holds every club, and so takes every trick."""
    return played_out(deal_with())
