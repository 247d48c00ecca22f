from datetime import date

from fastapi import APIRouter, Request, Response

from hearts.features import codes
from hearts.features.challenges import daily, making, news, par, queries, standings
from hearts.features.challenges.schemas import ChallengeState, Daily, NewChallenge, Par
from hearts.features.requests import After, CurrentCaller, Player, Visitor, answer, count_new_game
from hearts.game.view.schemas import State

router = APIRouter(prefix="/api")

CHALLENGE = "/challenges/{challenge_id}"


@router.post("/challenges", tags=["public"])
async def make(request: Request, body: NewChallenge, caller: CurrentCaller) -> ChallengeState:
    """From fresh deals, or from hands that the caller has played, which are then their entry."""
    count_new_game(request, caller)
    return await get_challenge((await making.make(caller, body)).id, caller)


@router.get(CHALLENGE, tags=["public"])
async def get_challenge(challenge_id: str, caller: CurrentCaller) -> ChallengeState:
    """Its terms and standings. A Daily Deal's id is its date."""
    return await caller.services.database.read(
        lambda tx: standings.state(tx, caller, queries.find(tx, caller, challenge_id))
    )


@router.get(f"{CHALLENGE}/qr.svg", response_class=Response, responses=codes.QR_ANSWER)
async def qr_code(challenge_id: str, caller: Visitor) -> Response:
    """Its link as a QR code."""
    challenge = await caller.services.database.read(lambda tx: queries.find(tx, caller, challenge_id))
    return await codes.qr_code(standings.url_of(caller, challenge))


@router.post(f"{CHALLENGE}/seen", status_code=204)
async def seen(challenge_id: str, caller: CurrentCaller) -> None:
    """The caller has looked at it. Their home page lists it until they play, and when it has new results."""
    await caller.services.database.write(lambda tx: news.note_seen(tx, caller, challenge_id))


@router.delete(f"{CHALLENGE}/seen", status_code=204)
async def forget(challenge_id: str, caller: CurrentCaller) -> None:
    """Take a challenge that the caller hasn't begun off their home page."""
    await caller.services.database.write(
        lambda tx: queries.forget(tx, queries.find(tx, caller, challenge_id), caller.profile_id)
    )


@router.post(f"{CHALLENGE}/close", tags=["public"])
async def close(challenge_id: str, caller: CurrentCaller) -> ChallengeState:
    """Its maker ends it now. Attempts that are unfinished don't count."""
    now = caller.services.clock.now()
    await caller.services.database.write(
        lambda tx: queries.close(tx, making.own(tx, caller, challenge_id), now)
    )
    return await get_challenge(challenge_id, caller)


@router.delete(f"{CHALLENGE}/entries/{{player}}", tags=["public"], status_code=204)
async def remove_entry(challenge_id: str, player: Player, caller: CurrentCaller) -> None:
    """Its maker takes a player off the standings. They get no second attempt."""
    await caller.services.database.write(lambda tx: making.remove_entry(tx, caller, challenge_id, player))


@router.get(
    f"{CHALLENGE}/standings.csv",
    tags=["public"],
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def save_standings(challenge_id: str, caller: CurrentCaller) -> Response:
    """For its maker, who gets each hand's scores only once they may see them."""
    shown = await caller.services.database.read(
        lambda tx: standings.state(tx, caller, making.own(tx, caller, challenge_id))
    )
    saved_as = {"content-disposition": f'attachment; filename="hearts-{shown.code}.csv"'}
    return Response(standings.as_csv(shown), media_type="text/csv", headers=saved_as)


@router.get(f"{CHALLENGE}/par")
@router.get("/daily/{challenge_id}/par")
async def get_par(challenge_id: str, caller: CurrentCaller) -> Par:
    """What Master scored with these cards, once the caller has played them."""
    return await par.show(caller, challenge_id)


@router.get("/daily")
async def get_daily(caller: CurrentCaller, day: date | None = None) -> Daily:
    """A day's board and the caller's attempt at it. The default is today."""
    return await caller.services.database.read(lambda tx: daily.daily(tx, caller, day))


@router.post("/daily/{day}/practice", response_model=State)
async def practise(request: Request, day: date, caller: CurrentCaller, after: After = None) -> Response:
    """Play a past day's deal, for no reward and no place on its board."""
    count_new_game(request, caller)
    return answer(caller, await daily.practise(caller, day), after)
