"""The compiled search, under Expert, Master, the coach and training. Everything here is private.

Hard imports `heuristics` and every bot imports `seeding`, so those two never load Numba.
"""
