"""Finds the shipped puzzles in bots' play. It isn't part of the package."""
