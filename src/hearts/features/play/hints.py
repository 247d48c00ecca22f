"""The coach at the table. It is given the caller's view and nothing else."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from hearts.coach import questions
from hearts.coach.hints import advise
from hearts.coach.review import check_choice, choices_made
from hearts.coach.wording import show_facts
from hearts.features.caller import Caller
from hearts.features.play.schemas import Hint
from hearts.features.reviews.schemas import Fact
from hearts.game import seating
from hearts.game.commands.play import Assist
from hearts.game.errors import NoHintsError, NotYourTurnError
from hearts.game.model import Game
from hearts.i18n import msg
from hearts.live.queue import Job
from hearts.live.workers import ENGINE
from hearts.rules import Card, View

T = TypeVar("T")


async def hint(caller: Caller, game_id: str) -> Hint:
    game, seat = await _seated(caller, game_id)
    view, names = _view_to_choose_from(game, seat), seating.names(game)
    advice = (await _think(caller, game, view, lambda: advise(view))).worded(names)
    return Hint(list(advice.cards), advice.reason, [Fact(**each) for each in show_facts(advice.facts, names)])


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
        raise NoHintsError(msg("There are no hints in a rated game, in the Daily Deal or with friends."))
    return game, seating.viewer(game, caller.profile_id)


def _view_to_choose_from(game: Game, seat: int) -> View:
    if seating.asked_of(game, seat) is None:
        raise NotYourTurnError(msg("There is nothing for you to choose just now."))
    return game.view(seat)


async def _ask(caller: Caller, game: Game, view: View, cards: tuple[Card, ...]) -> dict[str, Any]:
    answer = await _think(caller, game, (view, cards), lambda: questions.ask(view, cards))
    return answer.worded(seating.names(game))


async def _think(caller: Caller, game: Game, key: Hashable, work: Callable[[], T]) -> T:
    workers = caller.services.workers

    def run(_job: object) -> T:
        workers.await_kernels(ENGINE)
        return work()

    found = await workers.hints.submit(Job((game.id, key), caller.asker, run)).result()
    if not game.assisted:
        await caller.send(game.id, Assist())
    return found
