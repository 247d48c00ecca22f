"""The Daily Deal: one attempt a day, and each day's board."""
