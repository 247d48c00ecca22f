"""Finished hands: opening, reviewing, sharing, saving, reading and replaying them."""
