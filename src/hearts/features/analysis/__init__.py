"""The analysis board: any position, and what the coach makes of it. Nothing is stored."""
