"""The engine's review of a hand, which is worked out in a queue, once, and stored as facts."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from starlette.concurrency import run_in_threadpool

from hearts import coach
from hearts.coach.hints import ask
from hearts.coach.review import check_choice, choices_made, engine_name
from hearts.features.caller import Caller
from hearts.features.puzzles.collecting import collect
from hearts.features.reviews import hands, queries
from hearts.features.reviews.hands import FinishedHand
from hearts.features.reviews.schemas import HandSummary, Summary
from hearts.game.errors import TooManyError
from hearts.i18n import msg
from hearts.live.queue import Job
from hearts.live.services import Services
from hearts.live.workers import ENGINE
from hearts.rules import HeartsError, InvalidInputError

ReviewJob = Job[dict[str, Any]]
T = TypeVar("T")


async def review(caller: Caller, finished: FinishedHand, *, renew: bool = False) -> ReviewJob:
    """A job whose result is the hand's review as it is stored. If it is stored already, the job is done.

    With `renew`, a review by another engine is replaced, though only once the new one is whole.
    """
    services = caller.services
    engine = await run_in_threadpool(engine_name) if renew else None
    job: ReviewJob = Job(
        finished.key, caller.asker, lambda job: _work_out(services, finished, job.report, engine)
    )
    if found := await services.database.read(lambda tx: queries.load(tx, finished.key, engine)):
        job.future.set_result(found)
        return job
    return services.workers.reviews.submit(job)


def review_when_idle(caller: Caller, purpose: Hashable, wanted: Sequence[FinishedHand]) -> Job[None] | None:
    """Have these hands reviewed on idle time. None if too much of that is waiting, so ask again later."""
    services = caller.services

    def work(_job: object) -> None:
        for finished in wanted[: services.workers.idle_hands]:
            _work_out(services, finished, lambda _done, _total: services.workers.await_idle())

    with suppress(TooManyError):
        return services.workers.idle.submit(Job(purpose, caller.asker, work))
    return None


def _work_out(
    services: Services,
    finished: FinishedHand,
    progress: Callable[[int, int], None],
    engine: str | None = None,
) -> dict[str, Any]:
    with services.database.reading() as tx:
        # Another queue or server may have got there while this job waited.
        if found := queries.load(tx, finished.key, engine):
            return found
    services.workers.await_kernels(ENGINE)
    made = coach.review_hand(finished.hand, finished.seat, None, progress, skip=finished.skipped).to_stored()
    with services.database.writing() as tx:
        collect(tx, finished, made, services.clock)
        queries.save(tx, finished.key, made)
    return made


async def shown(caller: Caller, finished: FinishedHand, stored: dict[str, Any]) -> dict[str, Any]:
    """The review in words, and whether the present engine would make it afresh."""
    outdated = False
    # With the weights damaged no review can be made, but a stored one still opens.
    with suppress(HeartsError):
        outdated = stored["engine"] != await run_in_threadpool(engine_name)
    names = hands.names(finished.game, finished.number)
    if hands.is_callers(caller, finished):
        names[finished.seat] = "You"
    return coach.show_review(stored, names) | {"outdated": outdated}


async def why(caller: Caller, finished: FinishedHand, at: int | None, cards: list[str]) -> dict[str, Any]:
    """What the coach makes of other cards at one of the seat's choices."""
    hand = finished.hand
    views = {
        None if view.must_pass else len(view.plays): view for view, _ in choices_made(hand, finished.seat)
    }
    if at not in views:
        raise InvalidInputError(msg("This seat had no choice to make at that moment."))
    chosen = check_choice(views[at], cards)
    answer = await consult(caller, (finished.key, at, chosen), lambda: ask(views[at], chosen, hand))
    return answer.worded(hands.names(finished.game, finished.number))


async def consult(caller: Caller, key: Hashable, question: Callable[[], T]) -> T:
    """Ask the coach one question. It uses the hints' queue, so that it doesn't wait behind reviews."""
    workers = caller.services.workers

    def answer(_job: object) -> T:
        workers.await_kernels(ENGINE)
        return question()

    return await workers.hints.submit(Job(key, caller.asker, answer)).result()


async def summarise(caller: Caller, played: Sequence[FinishedHand]) -> Summary:
    """The hands are reviewed one at a time, so that a long match takes turns with other people's."""
    each = []
    for finished in played:
        made = await (await review(caller, finished)).result()
        each.append(HandSummary(finished.number, made["score"], made["avoidable"], made["cost"]))
    score, avoidable = sum(hand.score for hand in each), round(sum(hand.avoidable for hand in each), 2)
    return Summary(each, score, avoidable, round(score - avoidable, 2), sum(hand.cost for hand in each))


async def unreviewed(caller: Caller, played: Sequence[FinishedHand]) -> list[FinishedHand]:
    game_ids = {each.game.id for each in played}
    stored = await caller.services.database.read(lambda tx: queries.reviewed(tx, game_ids))
    return [each for each in played if each.key not in stored]
