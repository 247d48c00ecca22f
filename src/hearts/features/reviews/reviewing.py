"""The engine's review of a hand, which is worked out in a queue, once, and stored as facts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from hearts import coach
from hearts.features.caller import Caller
from hearts.features.reviews import hands, queries
from hearts.features.reviews.hands import FinishedHand
from hearts.live.queue import Job
from hearts.live.thinking import ENGINE

ReviewJob = Job[dict[str, Any]]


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


async def review(caller: Caller, finished: FinishedHand) -> ReviewJob:
    """A job whose result is the hand's review as it is stored. If it is stored already, the job is done."""
    services, database = caller.services, caller.services.database

    def work_out(job: ReviewJob) -> dict[str, Any]:
        with database.reading() as tx:
            # Another server may have got there while this job waited.
            if found := queries.load(tx, finished.key):
                return found
        services.thinking.await_kernels(ENGINE)
        made = coach.review_hand(hand, finished.seat, None, job.report).to_stored()
        with database.writing() as tx:
            queries.save(tx, finished.key, made)
        return made

    job = Job(finished.key, caller.asker, work_out)
    if found := await database.read(lambda tx: queries.load(tx, finished.key)):
        job.future.set_result(found)
        return job
    hand = finished.hand
    return services.thinking.reviews.submit(job)


async def review_all(caller: Caller, game_id: str, seat: int | None = None) -> list[ReviewJob]:
    """A review job for each of a game's finished hands, in order."""
    game = await caller.own_game(game_id)
    seat = hands.reviewable_seat(caller, game, seat)
    return [
        await review(caller, FinishedHand(game, number, seat)) for number in range(1, len(game.sheet) + 1)
    ]


def summarise(made: Sequence[dict[str, Any]]) -> Summary:
    each = [HandSummary(number, one["score"], one["avoidable"]) for number, one in enumerate(made, 1)]
    score, avoidable = sum(hand.score for hand in each), round(sum(hand.avoidable for hand in each), 2)
    return Summary(each, score, avoidable, round(score - avoidable, 2))
