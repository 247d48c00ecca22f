"""The Hollow: ranks, unlocks, history and leaderboards."""
