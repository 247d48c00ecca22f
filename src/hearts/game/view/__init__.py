"""A game as one caller may see it."""
