"""The Hollow's page."""

from sqlalchemy import Connection

from hearts.features.caller import Caller
from hearts.features.profiles import me
from hearts.features.progress import queries
from hearts.features.progress.queries import rated_hands_of
from hearts.features.progress.schemas import Collectable, Hollow
from hearts.features.reviews import importing
from hearts.i18n import say
from hearts.i18n.formats import figure
from hearts.progression.record import Record
from hearts.progression.unlocks import BACKS, RANK_PRIZES, SCENES, Prize

CHART_HANDS = 30
RATED_HANDS = 150
PAGE = 20


def hollow(tx: Connection, caller: Caller, page: int) -> Hollow:
    profile = me.own_profile(tx, caller)
    described = me.describe(tx, caller, profile)
    played = queries.finished_games(tx, profile.id, PAGE + 1, (page - 1) * PAGE)
    imported = importing.imported(tx, caller, PAGE + 1, (page - 1) * PAGE)
    return Hollow(
        me=described,
        ratings=rated_hands_of(tx, profile.id, RATED_HANDS),
        ranks=_collection(RANK_PRIZES, profile.record, described.progress.rank_id),
        scenes=_collection(SCENES, profile.record, profile.scene),
        backs=_collection(BACKS, profile.record, profile.back),
        form=queries.recent_hands(tx, profile.id, CHART_HANDS),
        trend=queries.recent_hands(tx, profile.id, CHART_HANDS, reviewed=True),
        history=played[:PAGE],
        imported=imported[:PAGE],
        older=page + 1 if max(len(played), len(imported)) > PAGE else None,
    )


def _collection(prizes: tuple[Prize, ...], record: Record, chosen: str) -> list[Collectable]:
    return [
        Collectable(
            id=prize.id,
            name=say(prize.name),
            earn=say(prize.earn, goal=figure(prize.goal)),
            unlocked=prize.is_unlocked(record),
            chosen=prize.id == chosen,
            count=min(prize.count(record), prize.goal),
            goal=prize.goal,
        )
        for prize in prizes
    ]
