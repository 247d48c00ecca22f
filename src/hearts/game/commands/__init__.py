"""What a player can do at the table. Sending any command twice is harmless."""
