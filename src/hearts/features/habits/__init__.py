"""What a player keeps getting wrong."""
