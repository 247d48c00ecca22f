"""Walks through every screen, for the layout tests and for screenshots."""
