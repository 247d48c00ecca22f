"""Two players compared on duplicate deals. What isn't named here is private."""

from hearts.arena.protocol import run_engine
from hearts.arena.results import Result, Round
from hearts.arena.tournament import play

__all__ = ["Result", "Round", "play", "run_engine"]
