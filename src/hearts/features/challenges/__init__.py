"""Challenges, of which the Daily Deal is one: attempts, secrecy, standings and par."""
