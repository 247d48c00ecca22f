"""What the pages that have no API route are drawn from, as JSON, for a player of an in-process world."""

from pydantic_core import to_jsonable_python

from hearts.features import identity
from hearts.features.boards.queries import best_matches
from hearts.features.caller import Caller
from hearts.features.challenges.news import news
from hearts.features.progress.hollow import hollow


def hollow_of(player, page=1):
    return _read(player, lambda tx, caller: hollow(tx, caller, page))


def leaderboard_of(player):
    return _read(player, lambda tx, caller: best_matches(tx, caller.profile_id))


def news_of(player):
    return _read(player, news)


def _read(player, query):
    player.get("/api/me")
    site = player.http.app.state.site
    with site.services.database.reading() as tx:
        who = identity.recognise(tx, player.cookies[site.cookie_name])
        return to_jsonable_python(query(tx, Caller(site.services, *who, "http://localhost", "")))
