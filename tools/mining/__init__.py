"""Finds the shipped puzzles in bots' play."""
