"""Saves a sample of what a release stores, for later releases to open."""
