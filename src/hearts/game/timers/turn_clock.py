"""The turn clock: how long a person has for a move, and what happens when that runs out."""

from typing import NamedTuple

from hearts import bots
from hearts.game import seating
from hearts.game.log import Mover
from hearts.game.model import ClockSpeed, Game


class Allowance(NamedTuple):
    pass_seconds: int
    card_seconds: int


SPEEDS: dict[ClockSpeed, Allowance] = {
    "slow": Allowance(90, 40),
    "normal": Allowance(45, 20),
    "fast": Allowance(25, 10),
}
SUMMARY_SECONDS = 12
"""The clock waits this long after a hand, while its scores are read."""
TIMEOUTS_BEFORE_STAND_IN = 2

# Always Hard, since it answers at once, and so that nobody can get Master's move by waiting.
_LEVEL = "hard"


def runs_out_at(game: Game) -> float | None:
    """None while no person's move is on the clock."""
    if not game.timed or game.clock_stopped or not _awaited(game):
        return None
    to_pass, to_play = SPEEDS[game.clock_speed]
    return game.waiting_since + (to_pass if game.hand.to_pass else to_play)


def time_out(game: Game, now: float) -> None:
    """A bot makes the move of each person who is being waited for."""
    for seat in _awaited(game):
        game.take(seat, bots.create(_LEVEL).choose(game.view(seat)), Mover.CLOCK, now)
        timeouts = game.people[seat].timeouts + 1
        seating.amend(game, seat, timeouts=timeouts, stand_in=timeouts >= TIMEOUTS_BEFORE_STAND_IN)


def _awaited(game: Game) -> list[int]:
    return [seat for seat in game.waiting_for if not seating.is_bot_played(game, seat)]
