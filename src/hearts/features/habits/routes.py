"""The caller's habits."""

from contextlib import suppress

from fastapi import APIRouter

from hearts.coach import habits
from hearts.coach.plans import PLANS
from hearts.features.caller import Caller
from hearts.features.habits import queries
from hearts.features.habits.schemas import Example, Habit, Habits
from hearts.features.requests import CurrentCaller
from hearts.features.reviews import hands, reviewing
from hearts.features.reviews.hands import FinishedHand
from hearts.features.reviews.queries import HandKey
from hearts.puzzles.themes import THEMES
from hearts.rules import HeartsError

router = APIRouter(prefix="/api")

_EXAMPLES = 2


@router.get("/me/habits", tags=["public"])
async def get_habits(caller: CurrentCaller) -> Habits:
    """The plans that the caller misses most. Asking has their recent hands reviewed on idle time."""
    recent = await caller.services.database.read(
        lambda tx: queries.recent_reviews(tx, caller.profile_id, habits.HANDS)
    )
    reviewed = {key: review for key, review in recent.items() if review}
    waiting = await _opened(caller, [key for key in reversed(recent) if key not in reviewed])
    if waiting:
        reviewing.review_when_idle(caller, ("habits", caller.profile_id), waiting)
    found = habits.habits_in(list(reviewed.values()))
    return Habits(len(reviewed), len(waiting), [_shown(habit, list(reviewed)) for habit in found])


async def _opened(caller: Caller, keys: list[HandKey]) -> list[FinishedHand]:
    found = []
    for key in keys:
        # A game may have been deleted since, or an import may hold only a part of it.
        with suppress(HeartsError):
            found.append(await hands.own(caller, *key))
    return found


def _shown(habit: habits.Habit, keys: list[HandKey]) -> Habit:
    plan, examples = PLANS[habit.plan].said(), []
    for hand, choice in habit.misses[:_EXAMPLES]:
        game_id, number, seat = keys[hand]
        url = f"/games/{game_id}/hands/{number}?seat={seat}#trick-{choice['trick'] or 0}"
        examples.append(Example(url, choice["trick"], choice["cards"], choice["best"], choice["cost"]))
    drill = f"/puzzles?theme={plan.id}" if plan.id in THEMES else "/puzzles?mistakes"
    return Habit(plan.id, plan.title, plan.blurb, len(habit.misses), habit.cost, habit.trend, examples, drill)
