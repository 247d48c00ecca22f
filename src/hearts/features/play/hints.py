"""What the engine would do in the caller's place."""

from dataclasses import dataclass

from hearts import coach
from hearts.features.caller import Caller
from hearts.game import seating
from hearts.game.errors import NoHintsError, NotYourTurnError
from hearts.live.queue import Job
from hearts.live.thinking import ENGINE


@dataclass(frozen=True)
class Hint:
    cards: list[str]
    reason: str


async def hint(caller: Caller, game_id: str) -> Hint:
    game = await caller.visit(game_id)
    if not game.traits.hints:
        raise NoHintsError("There are no hints in the Daily Deal or with friends.")
    seat = seating.viewer(game, caller.profile_id)
    step = seating.asked_of(game, seat)
    if step is None:
        raise NotYourTurnError("There is nothing for you to choose just now.")
    view, thinking = game.view(seat), caller.services.thinking

    def advise(_job: object) -> Hint:
        thinking.await_kernels(ENGINE)
        advice = coach.hint(view, seating.names(game))
        return Hint(list(advice.cards), advice.reason)

    return await thinking.hints.submit(Job((game.id, step), caller.asker, advise)).result()
