"""New games, as they stand before `reducer.begin` deals and lets the bots move."""

from collections.abc import Sequence
from typing import Any

from hearts.game.hand_log import first_step_after
from hearts.game.log import Dealt, Moved, Standing
from hearts.game.model import Game, Person, Status
from hearts.game.modes import MODES, Mode
from hearts.rules import Hand, Rules
from hearts.rules.options import STANDARD

DEFAULT_LEVEL = "medium"
DEFAULT_TARGET = 100
TARGETS = range(25, 501)


def new_game(
    game_id: str,
    mode: Mode,
    people: Sequence[Person],
    now: float,
    level: str = DEFAULT_LEVEL,
    rules: Rules = STANDARD,
    **terms: Any,
) -> Game:
    """`terms` are further fields of the game."""
    traits = MODES[mode]
    usual: dict[str, Any] = (
        {} if traits.multiplayer else {"status": Status.PLAYING, "owner_id": people[0].profile_id}
    )
    seated = {person.seat: person for person in people}
    return Game(game_id, mode, traits.level or level, rules, now, now, now, people=seated, **usual | terms)


def with_hand(game: Game, hand: Hand, moves: Sequence[Moved]) -> Game:
    """A new game, given the deal of this hand and these of its moves."""
    standing = Standing(hand.totals, hand.target) if hand.totals and hand.target else None
    game.record(Dealt(hand.passing, 1, first_step_after(0), hand.deal, standing))
    for move in moves:
        game.record(move)
    return game


def rematch(old: Game, asker: int, game_id: str, now: float) -> Game:
    """The asker, in the same seat and on the same terms. Friends start in the lobby, which has the same code.

    A replay's is the same replay again.
    """
    people = [
        Person(seat, asker, old.people[seat].name, present_until=old.people[seat].present_until)
        for seat in old.seats_of(asker)
    ]
    kept = (
        "level",
        "rules",
        "target",
        "rated",
        "timed",
        "clock_speed",
        "code",
        "original",
        "script",
        "challenge",
    )
    game = new_game(game_id, old.mode, people, now, **{name: getattr(old, name) for name in kept})
    if old.original is None:
        return game
    return with_hand(game, old.hand, old.script.kept if old.script else ())
