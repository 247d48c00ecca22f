"""A player's rating, and how it has moved."""
