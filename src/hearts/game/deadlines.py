"""What time alone does to a game. Each game has at most one deadline, which is stored with it."""

from dataclasses import dataclass

from hearts.game import seating
from hearts.game.model import Game, Status

LOBBY_SECONDS = 24 * 60 * 60
BOT_SECONDS = 30
"""After this long, a slow bot's move is presumed lost with its server, and is asked for again."""


@dataclass(frozen=True)
class Tick:
    """The deadline has come. Any change wakes the bots and tells the table, and most need no more."""

    def run(self, game: Game, now: float) -> None:
        if game.due_at is None or game.due_at > now:
            return
        if game.status is Status.LOBBY and _lobby_ends(game) <= now:
            game.people.clear()
        game.due_at = None


def next_due(game: Game, now: float) -> float | None:
    if game.status is Status.OVER or not game.people:
        return None
    if game.status is Status.LOBBY:
        return _lobby_ends(game)
    if seating.bots_to_move(game):
        return now + BOT_SECONDS
    patience_ends = game.waiting_since + seating.PATIENCE_SECONDS
    return patience_ends if game.traits.gathering and len(game.people) > 1 and patience_ends > now else None


def _lobby_ends(game: Game) -> float:
    return max(person.present_until for person in game.people.values()) + LOBBY_SECONDS
