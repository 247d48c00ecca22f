"""A player's progress: scores, XP, ranks, unlocks and streaks. Every function here is pure."""
