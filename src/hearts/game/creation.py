"""New games, as they stand before `reducer.begin` deals and lets the bots move."""

from collections.abc import Sequence
from typing import Any

from hearts.game import seating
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


def rematch(old: Game, asker: int, game_id: str, code: str | None, now: float) -> Game:
    """Those still there, in the same seats, on the same terms. A replay's is the same replay again."""
    staying = [each for each in old.people.values() if each.profile_id == asker or _stays(old, each, now)]
    people = [
        Person(each.seat, each.profile_id, each.name, present_until=each.present_until, arrival=arrival)
        for arrival, each in enumerate(sorted(staying, key=lambda each: (each.arrival, each.seat)))
    ]
    terms = {
        name: getattr(old, name)
        for name in ("level", "rules", "target", "rated", "timed", "original", "script")
    }
    game = new_game(game_id, old.mode, people, now, status=Status.PLAYING, code=code, **terms)
    if old.original is None:
        return game
    return with_hand(game, old.hand, old.script.kept if old.script else ())


def _stays(game: Game, person: Person, now: float) -> bool:
    return seating.is_connected(game, person, now) and not (person.stand_in or person.declined)
