"""The engine's review of a hand, which is worked out in a queue, once, and stored as facts."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import Any, cast

from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from hearts import coach
from hearts.coach import questions
from hearts.coach.review import check_choice, choices_made, engine_name
from hearts.features.caller import Caller
from hearts.features.puzzles.collecting import collect
from hearts.features.reviews import hands, queries
from hearts.features.reviews.hands import FinishedHand
from hearts.features.reviews.schemas import HandSummary, Summary
from hearts.i18n import msg
from hearts.live.queue import Job
from hearts.live.workers import ENGINE
from hearts.rules import HeartsError, InvalidInputError

ReviewJob = Job[dict[str, Any]]


async def review(caller: Caller, finished: FinishedHand, *, renew: bool = False) -> ReviewJob:
    """A job whose result is the hand's review as it is stored. If it is stored already, the job is done.

    With `renew`, a review by another engine is replaced, though only once the new one is whole.
    """
    job = await _job(caller, finished, renew=renew)
    return job if job.future.done() else caller.services.workers.reviews.submit(job)


async def _job(caller: Caller, finished: FinishedHand, *, renew: bool = False) -> ReviewJob:
    """Done if the review is stored, and otherwise yet to be queued."""
    services, database = caller.services, caller.services.database
    wanted = await run_in_threadpool(engine_name) if renew else None

    def load(tx: Connection) -> dict[str, Any] | None:
        found = queries.load(tx, finished.key)
        return found if found and wanted in (None, found["engine"]) else None

    def work_out(job: ReviewJob) -> dict[str, Any]:
        with database.reading() as tx:
            # Another server may have got there while this job waited.
            if found := load(tx):
                return found
        services.workers.await_kernels(ENGINE)
        made = coach.review_hand(hand, finished.seat, None, job.report, skip=skipped).to_stored()
        with database.writing() as tx:
            collect(tx, finished, made, services.clock)
            queries.save(tx, finished.key, made)
        return made

    job = Job(finished.key, caller.asker, work_out)
    if found := await database.read(load):
        job.future.set_result(found)
        return job
    hand, skipped = finished.hand, finished.skipped
    return job


async def shown(finished: FinishedHand, stored: dict[str, Any]) -> dict[str, Any]:
    """The review in words, and whether the present engine would make it afresh."""
    outdated = False
    # With the weights damaged no review can be made, but a stored one still opens.
    with suppress(HeartsError):
        outdated = stored["engine"] != await run_in_threadpool(engine_name)
    return coach.show_review(stored, hands.names(finished.game, finished.number)) | {"outdated": outdated}


async def why(caller: Caller, finished: FinishedHand, at: int | None, cards: list[str]) -> dict[str, Any]:
    """What the coach makes of other cards at one of the seat's choices."""
    hand = finished.hand
    views = {
        None if view.must_pass else len(view.plays): view for view, _ in choices_made(hand, finished.seat)
    }
    if at not in views:
        raise InvalidInputError(msg("This seat had no choice to make at that moment."))
    chosen = check_choice(views[at], cards)
    answer = await consult(caller, (finished.key, at, chosen), lambda: questions.ask(views[at], chosen, hand))
    return answer.worded(hands.names(finished.game, finished.number))


async def consult(
    caller: Caller, key: Hashable, question: Callable[[], questions.Answer]
) -> questions.Answer:
    """Ask the coach one question. It uses the hints' queue, so that it doesn't wait behind reviews."""
    workers = caller.services.workers

    def answer(_job: object) -> questions.Answer:
        workers.await_kernels(ENGINE)
        return question()

    return await workers.hints.submit(Job(key, caller.asker, answer)).result()


async def review_all(caller: Caller, game_id: str, seat: int | None = None) -> list[ReviewJob]:
    """A review job for each finished hand that the caller played, in order."""
    jobs = [await _job(caller, each) for each in await hands.all_own(caller, game_id, seat)]
    return caller.services.workers.reviews.submit_series(jobs)


def summarise(jobs: Sequence[ReviewJob], made: Sequence[dict[str, Any]]) -> Summary:
    numbers = [cast(queries.HandKey, job.key).hand_number for job in jobs]
    each = [
        HandSummary(number, one["score"], one["avoidable"], one["cost"])
        for number, one in zip(numbers, made, strict=True)
    ]
    score, avoidable = sum(hand.score for hand in each), round(sum(hand.avoidable for hand in each), 2)
    return Summary(each, score, avoidable, round(score - avoidable, 2), sum(hand.cost for hand in each))
