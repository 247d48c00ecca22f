"""Puzzles, their themes, and which one a player gets next. Nothing here loads Numba."""
