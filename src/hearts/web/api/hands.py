"""Finished hands, reached through one's own game or through a shared link."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from starlette.concurrency import run_in_threadpool

from hearts.games import coaching, hands
from hearts.games.hands import FinishedHand
from hearts.games.queue import Job
from hearts.games.state import State, state_of
from hearts.web.api import bodies
from hearts.web.dependencies import After, CurrentCaller, count_new_game

router = APIRouter(prefix="/api")

OWN_HAND = "/games/{game_id}/hands/{n}"
SHARED_HAND = "/hands/{token}"

Seat = Annotated[int | None, Query(ge=0, le=3, description="In a shared game, whose side to take.")]
Wait = Annotated[bool, Query(description="If false, answer 202 with the progress until it is ready.")]


@dataclass(frozen=True)
class Working:
    done: int
    total: int


@dataclass(frozen=True)
class Option:
    cards: list[str]
    points: float
    loss: float


@dataclass(frozen=True)
class Choice:
    at: int | None
    trick: int | None
    cards: list[str]
    best: list[str]
    loss: float
    mistake: bool
    headline: str
    reason: str
    options: list[Option]


@dataclass(frozen=True)
class Review:
    seat: int
    choices: list[Choice]
    lessons: list[int]
    avoidable: float
    expected: float
    score: int


_POLL_SECONDS = 0.2
_WORKING: dict[int | str, dict[str, Any]] = {202: {"model": Working, "description": "Not ready yet."}}
_HAND_FILE = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


def own_hand(game_id: str, n: int, caller: CurrentCaller, seat: Seat = None) -> FinishedHand:
    return hands.own(caller, game_id, n, seat)


def shared_hand(token: str, caller: CurrentCaller) -> FinishedHand:
    return hands.linked(caller, token)


def _add_hand_routes(path: str, find: Callable[..., FinishedHand], review_tags: list[Any]) -> None:
    found = Depends(find)

    @router.get(path)
    def get_hand(caller: CurrentCaller, hand: Annotated[FinishedHand, found]) -> hands.OpenHand:
        """The hand with every card face up."""
        return hands.show(caller, hand)

    @router.get(f"{path}/review", tags=review_tags, response_model=Review, responses=_WORKING)
    async def review(
        caller: CurrentCaller, hand: Annotated[FinishedHand, found], wait: Wait = True
    ) -> Response:
        """Each of the seat's choices, valued from what it could know then."""
        job = await run_in_threadpool(coaching.review, caller, hand)
        made = await _results([job], wait)
        return _working(job.done, max(1, job.total)) if made is None else JSONResponse(made[0])

    @router.get(f"{path}/export", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    def export(caller: CurrentCaller, hand: Annotated[FinishedHand, found]) -> Response:
        """The hand as a text file."""
        saved_as = {"content-disposition": f'attachment; filename="hearts-hand-{hand.stored.number}.txt"'}
        return PlainTextResponse(hands.export(caller, hand), headers=saved_as)

    @router.post(f"{path}/replay")
    def replay(
        request: Request,
        caller: CurrentCaller,
        hand: Annotated[FinishedHand, found],
        body: bodies.Replay | None = None,
        after: After = None,
    ) -> State:
        """Play the same deal again, for no reward."""
        count_new_game(request, caller)
        return state_of(caller, hands.replay(caller, hand, body.at if body else None), after)


_add_hand_routes(OWN_HAND, own_hand, ["public"])
_add_hand_routes(SHARED_HAND, shared_hand, [])


@router.post(f"{OWN_HAND}/share")
def share(caller: CurrentCaller, hand: Annotated[FinishedHand, Depends(own_hand)]) -> hands.Link:
    """A link that lets anyone open the hand."""
    return hands.share(caller, hand)


@router.post("/hands", openapi_extra=_HAND_FILE)
async def import_hand(request: Request, caller: CurrentCaller) -> hands.Link:
    """Read a hand file, and give a link to its review."""
    count_new_game(request, caller)
    return await run_in_threadpool(hands.import_file, caller, await request.body())


@router.get("/games/{game_id}/summary", response_model=coaching.Summary, responses=_WORKING)
async def summary(
    game_id: str, caller: CurrentCaller, seat: Seat = None, wait: Wait = True
) -> coaching.Summary | Response:
    """A game's finished hands, with avoidable points apart from luck."""
    jobs = await run_in_threadpool(coaching.review_all, caller, game_id, seat)
    made = await _results(jobs, wait)
    if made is None:
        return _working(sum(job.future.done() for job in jobs), len(jobs))
    return coaching.summarise(made)


async def _results(jobs: list[Job], wait: bool) -> list[Any] | None:
    """None if they aren't ready. Even a poll waits a moment, or it would never hear that a job fails."""
    try:
        async with asyncio.timeout(None if wait else _POLL_SECONDS):
            return [await asyncio.wrap_future(job.future) for job in jobs]
    except TimeoutError:
        return None


def _working(done: int, total: int) -> Response:
    return JSONResponse({"done": done, "total": total}, status_code=202)
