"""Puzzles: the shipped ones, and those made of a player's own mistakes."""
