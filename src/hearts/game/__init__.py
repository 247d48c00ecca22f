"""A game of Hearts as a value: commands go in, and log entries and events come out. Nothing here does I/O."""
