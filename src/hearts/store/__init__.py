"""The database: connections, the schema and its migrations, the game log, and committing changes."""
