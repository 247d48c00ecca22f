"""What time alone does to a game. Each game has at most one deadline, which is stored with it."""

from dataclasses import dataclass

from hearts.game import seating
from hearts.game.model import Game, Status
from hearts.game.timers import turn_clock

LOBBY_SECONDS = 24 * 60 * 60
OPEN_LOBBY_SECONDS = 20
"""How long an open table waits for people before bots fill it."""
BOT_SECONDS = 30
"""After this long, a slow bot's move is presumed lost with its server, and is asked for again."""


@dataclass(frozen=True)
class Tick:
    """Act on the deadline. Clearing it is itself a change, which wakes bots and starts an open table."""

    def run(self, game: Game, now: float) -> None:
        if game.due_at is None or game.due_at > now:
            return
        game.due_at = None
        if game.status is Status.LOBBY:
            if not game.traits.public and lobby_ends(game) <= now:
                game.people, game.latecomers = {}, {}
        elif _has_come(turn_clock.runs_out_at(game), now):
            turn_clock.time_out(game, now)
        elif _has_come(_given_up_at(game), now):
            for seat in game.people:
                seating.amend(game, seat, abandoned=True)


def next_due(game: Game, now: float) -> float | None:
    if game.status is Status.OVER or not game.people:
        return None
    if game.status is Status.LOBBY:
        return lobby_ends(game)
    # An outside engine may be broken for good, so it is retried only when a player asks for the state.
    bot_is_lost = now + BOT_SECONDS if seating.bots_to_move(game) and not game.has_outside_bots else None
    times = (turn_clock.runs_out_at(game), _given_up_at(game), bot_is_lost or _idle_at(game, now))
    return min((each for each in times if each is not None), default=None)


def lobby_ends(game: Game) -> float:
    if game.traits.public:
        return game.created_at + OPEN_LOBBY_SECONDS
    return max(person.present_until for person in game.people.values()) + LOBBY_SECONDS


def _given_up_at(game: Game) -> float | None:
    """An open table with only stand-ins left waits a minute for someone, and then bots play it out."""
    is_waiting = game.traits.public and game.status is Status.PLAYING and seating.is_deserted(game)
    return game.waiting_since + seating.IDLE_SECONDS if is_waiting else None


def _idle_at(game: Game, now: float) -> float | None:
    ends = game.waiting_since + seating.IDLE_SECONDS
    return (
        ends if game.traits.multiplayer and not game.timed and len(game.people) > 1 and ends > now else None
    )


def _has_come(moment: float | None, now: float) -> bool:
    return moment is not None and moment <= now
