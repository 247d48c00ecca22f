"""The coach at the table. It is given the caller's view and nothing else."""

from typing import Any

from hearts.coach.hints import ask
from hearts.coach.review import check_choice, choices_made
from hearts.features.caller import Caller
from hearts.features.reviews.reviewing import consult
from hearts.game import seating
from hearts.game.commands.play import Assist
from hearts.game.errors import NoHintsError, NotYourTurnError
from hearts.game.model import Game
from hearts.i18n import msg
from hearts.rules import Card, View


async def hint(caller: Caller, game_id: str) -> dict[str, Any]:
    game, seat = await _seated(caller, game_id)
    choice: dict[str, Any] = (await _ask(caller, game, _view_to_choose_from(game, seat), None))["choice"]
    return choice | {"forced": len(choice["options"]) == 1}


async def why(caller: Caller, game_id: str, cards: list[str]) -> dict[str, Any]:
    game, seat = await _seated(caller, game_id)
    view = _view_to_choose_from(game, seat)
    return await _ask(caller, game, view, check_choice(view, cards))


async def verdict(caller: Caller, game_id: str) -> dict[str, Any]:
    """On the caller's latest choice in this hand, from the view that they had then."""
    game, seat = await _seated(caller, game_id)
    made = [] if seating.is_covered(game, seat) else list(choices_made(game.hand, seat))
    if not made:
        raise NotYourTurnError(msg("You have made no choice in this hand yet."))
    view, cards = made[-1]
    return await _ask(caller, game, view, tuple(cards))


async def _seated(caller: Caller, game_id: str) -> tuple[Game, int]:
    game = await caller.visit(game_id)
    if not game.traits.hints:
        raise NoHintsError(
            msg("There are no hints in a rated game, a challenge, the Daily Deal or with friends.")
        )
    return game, seating.viewer(game, caller.profile_id)


def _view_to_choose_from(game: Game, seat: int) -> View:
    if seating.asked_of(game, seat) is None:
        raise NotYourTurnError(msg("There is nothing for you to choose just now."))
    return game.view(seat)


async def _ask(caller: Caller, game: Game, view: View, cards: tuple[Card, ...] | None) -> dict[str, Any]:
    answer = await consult(caller, (view, cards), lambda: ask(view, cards))
    if not game.assisted:
        await caller.send(game.id, Assist())
    return answer.worded(seating.names(game))
