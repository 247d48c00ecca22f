"""Hints and reviews. Both need the engine, so they are queued, and the caller is given the job."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from hearts import coach
from hearts.games import changes, hands, seating, state
from hearts.games.errors import NoHintsError, NotYourTurnError
from hearts.games.hands import FinishedHand
from hearts.games.queue import Job
from hearts.games.services import Caller
from hearts.games.thinking import ENGINE
from hearts.store import games, reviews


@dataclass(frozen=True)
class Hint:
    cards: list[str]
    reason: str


@dataclass(frozen=True)
class HandSummary:
    number: int
    score: int
    avoidable: float


@dataclass(frozen=True)
class Summary:
    hands: list[HandSummary]
    score: int
    avoidable: float
    """The points that the player's mistakes were expected to cost."""
    luck: float
    """The rest of the score, which came from the deal and from how the cards fell."""


def hint(caller: Caller, game_id: str) -> Job:
    """A job whose result is a `Hint` for the decision being asked of the caller."""
    game = changes.read(caller, game_id)
    if not state.has_hints(game):
        raise NoHintsError("There are no hints in the Daily Deal or with friends.")
    step = state.asked_of(game, seating.viewer(game, caller.profile_id))
    if step is None:
        raise NotYourTurnError("There is nothing for you to choose just now.")
    view, thinking = game.view(step.seat), caller.services.thinking

    def advise(_job: Job) -> Hint:
        thinking.await_kernels(ENGINE)
        advice = coach.hint(view, seating.names(game))
        return Hint(list(advice.cards), advice.reason)

    return thinking.hints.submit(caller.profile_id, (game.id, step), advise)


def review(caller: Caller, finished: FinishedHand) -> Job:
    """A job whose result is the hand's review as JSON. For a stored review, it is already done."""
    services = caller.services

    def stored() -> dict[str, Any] | None:
        with services.database.reading() as tx:
            return reviews.load(tx, finished.key)

    def work_out(job: Job) -> dict[str, Any]:
        # Another server may have got there while this job waited.
        if found := stored():
            return found
        services.thinking.await_kernels(ENGINE)
        names = seating.names(finished.game)
        made = coach.review_hand(finished.stored.hand, finished.seat, names, job.report).to_json()
        with services.database.writing() as tx:
            reviews.save(tx, finished.key, made)
        return made

    if found := stored():
        job = Job(finished.key, work_out)
        job.future.set_result(found)
        return job
    return services.thinking.reviews.submit(caller.profile_id, finished.key, work_out)


def review_all(caller: Caller, game_id: str, seat: int | None = None) -> list[Job]:
    """A review job for each of a game's finished hands, in order."""
    with caller.services.database.reading() as tx:
        game = changes.seated_game(caller, tx, game_id)
        finished = games.load_hands(tx, game, 1, len(game.sheet))
    seat = hands.reviewable_seat(caller, game, seat)
    return [review(caller, FinishedHand(game, each, seat)) for each in finished]


def summarise(made: Sequence[dict[str, Any]]) -> Summary:
    each = [HandSummary(number, one["score"], one["avoidable"]) for number, one in enumerate(made, 1)]
    score, avoidable = sum(hand.score for hand in each), round(sum(hand.avoidable for hand in each), 2)
    return Summary(each, score, avoidable, round(score - avoidable, 2))
