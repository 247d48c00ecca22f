"""A player's rating, history and unlocks."""
