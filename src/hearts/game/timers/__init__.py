"""What time alone does to a game."""
