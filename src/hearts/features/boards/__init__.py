"""The leaderboards, which only pages show."""
