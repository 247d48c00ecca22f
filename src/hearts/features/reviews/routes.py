"""Finished hands, reached through one's own game, a shared link or a challenge's par."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from hearts.features.analysis.schemas import BoardPosition
from hearts.features.caller import Caller
from hearts.features.challenges import par
from hearts.features.requests import After, CurrentCaller, answer, count_new_game
from hearts.features.reviews import hands, importing, reviewing
from hearts.features.reviews.hands import FinishedHand
from hearts.features.reviews.schemas import Cards, Link, OpenHand, ReplayFrom, Review, Summary, Why, Working
from hearts.game.view.schemas import State
from hearts.handfile.doubts import Question, UnclearHandError
from hearts.handfile.lines import parse_rules
from hearts.i18n import say
from hearts.live.queue import Job
from hearts.rules import Rules

router = APIRouter(prefix="/api")

OWN_HAND = "/games/{game_id}/hands/{n}"
SHARED_HAND = "/hands/{token}"

Seat = Annotated[
    int | None, Query(ge=0, le=3, description="In a shared game or a hand file, whose side to take.")
]
At = Annotated[int | None, Query(ge=0, le=51, description="The choice's `at`. Leave it out for the pass.")]
Ask = Annotated[
    bool, Query(description="If true, a doubt over the seat or the rules gets a question, not 422.")
]
Wait = Annotated[bool, Query(description="If false, answer 202 with the progress until it is ready.")]


_POLL_SECONDS = 0.2
_WORKING: dict[int | str, dict[str, Any]] = {202: {"model": Working, "description": "Not ready yet."}}
_HAND_FILE = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


async def own_hand(game_id: str, n: int, caller: CurrentCaller, seat: Seat = None) -> FinishedHand:
    return await hands.own(caller, game_id, n, seat)


async def shared_hand(token: str, caller: CurrentCaller) -> FinishedHand:
    return await hands.linked(caller, token)


async def par_hand(challenge_id: str, n: int, caller: CurrentCaller) -> FinishedHand:
    return await par.hand(caller, challenge_id, n)


def _add_hand_routes(path: str, find: Callable[..., Awaitable[FinishedHand]], review_tags: list[Any]) -> None:
    found = Depends(find)

    @router.get(path)
    async def get_hand(caller: CurrentCaller, hand: Annotated[FinishedHand, found]) -> OpenHand:
        """The hand with every card face up."""
        return hands.show(caller, hand)

    @router.get(f"{path}/review", tags=review_tags, response_model=Review, responses=_WORKING)
    async def review(
        caller: CurrentCaller, hand: Annotated[FinishedHand, found], wait: Wait = True
    ) -> Response:
        """Each of the seat's choices, valued from what it could know then."""
        return await _review(caller, hand, await reviewing.review(caller, hand), wait)

    @router.post(f"{path}/review", response_model=Review, responses=_WORKING)
    async def renew_review(
        caller: CurrentCaller, hand: Annotated[FinishedHand, found], wait: Wait = True
    ) -> Response:
        """The review by the present engine, which replaces one that is `outdated`."""
        return await _review(caller, hand, await reviewing.review(caller, hand, renew=True), wait)

    @router.get(f"{path}/why", response_model=Why)
    async def why(
        caller: CurrentCaller, hand: Annotated[FinishedHand, found], cards: Cards, at: At = None
    ) -> Any:
        """Why not these cards at one of the seat's choices, with a line after each of two options."""
        return await reviewing.why(caller, hand, at, cards)

    @router.get(f"{path}/export", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    async def export(caller: CurrentCaller, hand: Annotated[FinishedHand, found]) -> Response:
        """The hand as a text file."""
        saved_as = {"content-disposition": f'attachment; filename="hearts-hand-{hand.number}.txt"'}
        return PlainTextResponse(hands.export(caller, hand), headers=saved_as)

    @router.post(f"{path}/replay", response_model=State)
    async def replay(
        request: Request,
        caller: CurrentCaller,
        hand: Annotated[FinishedHand, found],
        body: ReplayFrom | None = None,
        after: After = None,
    ) -> Response:
        """Play the same deal again, for no reward."""
        count_new_game(request, caller)
        return answer(caller, await hands.replay(caller, hand, body.at if body else None), after)


_add_hand_routes(OWN_HAND, own_hand, ["public"])
_add_hand_routes(SHARED_HAND, shared_hand, [])
_add_hand_routes("/challenges/{challenge_id}/par/{n}", par_hand, [])
_add_hand_routes("/daily/{challenge_id}/par/{n}", par_hand, [])


@router.post(f"{OWN_HAND}/share")
async def share(caller: CurrentCaller, hand: Annotated[FinishedHand, Depends(own_hand)]) -> Link:
    """A link that lets anyone open the hand."""
    return await hands.share(caller, hand)


def chosen_rules(
    rules: Annotated[str | None, Query(max_length=300, description="As on a hand file's Rules line.")] = None,
) -> Rules | None:
    return None if rules is None else parse_rules(rules)


ChosenRules = Annotated[Rules | None, Depends(chosen_rules)]


@router.post("/hands", openapi_extra=_HAND_FILE)
async def import_hand(
    request: Request, caller: CurrentCaller, rules: ChosenRules, seat: Seat = None, ask: Ask = False
) -> Link | BoardPosition | Question:
    """Read a hand file. A finished hand gives a link to its review. `seat` and `rules` overrule the file."""
    count_new_game(request, caller)
    try:
        return await importing.import_file(caller, await request.body(), seat, rules)
    except UnclearHandError as error:
        if not ask:
            raise
        doubts, names = error.question.doubts, error.question.names
        return replace(
            error.question, doubts=[*map(say, doubts)], names=[name and say(name) for name in names]
        )


@router.delete(SHARED_HAND, status_code=204)
async def remove_hand(caller: CurrentCaller, hand: Annotated[FinishedHand, Depends(shared_hand)]) -> None:
    """Remove a hand that the caller imported."""
    await importing.remove(caller, hand)


@router.post(f"{SHARED_HAND}/amend")
async def amend_hand(
    request: Request,
    caller: CurrentCaller,
    hand: Annotated[FinishedHand, Depends(shared_hand)],
    rules: ChosenRules,
    seat: Seat = None,
) -> Link:
    """A link to an imported hand's review for another seat, or under other rules."""
    count_new_game(request, caller)
    return await importing.amend(caller, hand, seat, rules)


@router.get("/games/{game_id}/summary", response_model=Summary, responses=_WORKING)
async def summary(
    game_id: str, caller: CurrentCaller, seat: Seat = None, wait: Wait = True
) -> Summary | Response:
    """A game's finished hands, with avoidable points apart from luck. Without `wait`, on idle time."""
    played = await hands.all_own(caller, game_id, seat)
    if not wait and (missing := await reviewing.unreviewed(caller, played)):
        job = reviewing.review_when_idle(caller, played[0].key, missing)
        if not (job and await _finishes_soon(job)):
            return _working(len(played) - len(missing), len(played))
    return await reviewing.summarise(caller, played)


async def _review(caller: Caller, hand: FinishedHand, job: reviewing.ReviewJob, wait: bool) -> Response:
    if not (wait or await _finishes_soon(job)):
        return _working(job.done, max(1, job.total))
    terms = {"name": say(hands.names(hand.game, hand.number)[hand.seat]), "rules": hand.game.rules.to_json()}
    return JSONResponse(await reviewing.shown(caller, hand, await job.result()) | terms)


async def _finishes_soon(job: Job[Any]) -> bool:
    """Even a poll waits a moment, or it would never hear that a job fails."""
    try:
        await asyncio.wait_for(job.result(), _POLL_SECONDS)
    except TimeoutError:
        return False
    return True


def _working(done: int, total: int) -> Response:
    return JSONResponse({"done": done, "total": total}, status_code=202)
