"""What is kept, and how: connections, the schema and its migrations, the game log and the one commit."""
