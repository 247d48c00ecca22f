"""The tables. A change here needs a new file in `migrations/versions`. Times are Unix seconds."""

from hearts.store.schema.challenges import challengers, challenges
from hearts.store.schema.columns import metadata
from hearts.store.schema.people import devices, profiles
from hearts.store.schema.play import games, heartbeat, log, seats
from hearts.store.schema.progress import hand_results, rated_hands, results, tallies
from hearts.store.schema.site import installation, probe
from hearts.store.schema.study import mistakes, puzzle_attempts, reviews, shares

__all__ = [
    "challengers",
    "challenges",
    "devices",
    "games",
    "hand_results",
    "heartbeat",
    "installation",
    "log",
    "metadata",
    "mistakes",
    "probe",
    "profiles",
    "puzzle_attempts",
    "rated_hands",
    "results",
    "reviews",
    "seats",
    "shares",
    "tallies",
]
