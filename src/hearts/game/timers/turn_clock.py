"""The turn clock: how long a person has for a move, and what happens when that runs out."""

from hearts import bots
from hearts.game import seating
from hearts.game.log import Mover
from hearts.game.model import Game

PASS_SECONDS = 45
CARD_SECONDS = 20
SUMMARY_SECONDS = 12
"""The clock waits this long after a hand, while its scores are read."""
TIMEOUTS_BEFORE_STAND_IN = 2

# Always Hard, since it answers at once, and so that nobody can get Master's move by waiting.
_LEVEL = "hard"


def runs_out_at(game: Game) -> float | None:
    """None while no person's move is on the clock."""
    if not game.timed or not _awaited(game):
        return None
    return game.waiting_since + (PASS_SECONDS if game.hand.to_pass else CARD_SECONDS)


def time_out(game: Game, now: float) -> None:
    """A bot makes the move of each person who is being waited for."""
    for seat in _awaited(game):
        game.take(seat, bots.create(_LEVEL).choose(game.view(seat)), Mover.CLOCK, now)
        timeouts = game.people[seat].timeouts + 1
        seating.amend(game, seat, timeouts=timeouts, stand_in=timeouts >= TIMEOUTS_BEFORE_STAND_IN)


def _awaited(game: Game) -> list[int]:
    return [seat for seat in game.waiting_for if not seating.is_bot_played(game, seat)]
