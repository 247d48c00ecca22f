"""The API's words reach each reader in their own language, whatever readers share on the server."""

import re
import shlex
import sys
from gettext import NullTranslations

import pytest

from hearts.i18n import ENGLISH, Language
from hearts.live.engines import Offer
from hearts.web import languages
from tools.harness.player import events, eventually, seat_friends

BRACKETED = re.compile("«.+»")


class Bracketing(NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def pgettext(self, context, message):
        return f"«{message}»"


@pytest.fixture
def world(sqlite_world, monkeypatch):
    """Its German is bracketed English, so that these tests outlast any change to a translation."""
    german = Language("de", Bracketing())
    monkeypatch.setattr(languages, "_best", lambda header: german if header else ENGLISH)
    return sqlite_world


def german(world, player=None):
    """A new player, or one who is known, on a device that asks for German."""
    found = world.player(player and player.cookies)
    found.http.headers["accept-language"] = "de"
    return found


def bracketed(*texts):
    return bool(texts) and all(BRACKETED.fullmatch(text) for text in texts)


def test_one_game_reads_in_two_languages_and_its_export_in_english(world):
    player = german(world)
    state = player.play(player.create(), until=lambda state: state["refusals"])
    same = world.player(player.cookies)
    assert state["refusals"] == {card: f"«{why}»" for card, why in same.state(state)["refusals"].items()}

    state = player.play_hands(state)
    rewards = [events(each.state(state), "hand_end")[0]["reward"] for each in (player, same)]
    assert [each["parts"][0]["label"] for each in rewards] == ["«Playing a hand»", "Playing a hand"]
    assert [each["after"]["rank"] for each in rewards] == ["«Seedling»", "Seedling"]
    assert [each["after"]["rank_id"] for each in rewards] == ["seedling", "seedling"]
    assert player.get("/api/me/export") == same.get("/api/me/export")
    assert "«" not in str(world.everything_stored())


def test_a_prize_keeps_its_id(world):
    player = german(world)
    page = player.http.get("/hollow/prizes").text
    for shown in ('value="autumn-glade"', "«Autumn Glade»", "«Old Oak»", "«Reach the rank of «Clover».»"):
        assert shown in page
    locked = player.http.patch("/api/me", json={"scene": "autumn-glade"}).json()
    assert locked["detail"] == "««Autumn Glade» is still locked. «Reach the rank of «Clover».»»"


def test_the_shared_daily_result_has_the_readers_date(world):
    player = german(world)
    state = player.play(player.create("daily"))
    *lines, link = state["result"]["share"].splitlines()
    assert (lines[0], link) == ("«Hearts Hollow Daily Deal, 10. März 2027»", "http://localhost/daily")
    assert bracketed(*lines)


def test_the_lesson_is_kept_for_each_language(world):
    readers = german(world), world.player()
    for player in readers * 2:
        for step in player.get("/api/lesson"):
            replies = [reply["words"] for reply in step["replies"]]
            texts = [step["title"], step["task"], *replies, *step["refusals"].values()]
            texts += step["reminders"].values()
            assert {bracketed(text) for text in texts} == {player is readers[0]}


def test_a_puzzle_and_its_themes(world):
    player = german(world)
    puzzle = player.get("/api/puzzles/next", theme="duck")
    assert puzzle["theme"]["id"] == "duck"
    assert puzzle["players"][puzzle["view"]["seat"]]["name"] == "«You»"
    answer = player.post(f"/api/puzzles/{puzzle['id']}/answer", cards=puzzle["legal"][:1])
    for theme in [puzzle["theme"], answer["theme"], *answer["progress"]["themes"]]:
        assert bracketed(theme["title"], theme["blurb"])


def test_spectators_share_a_state_only_with_those_who_read_their_language(world):
    host = world.player()
    game = seat_friends(host)
    english = world.player()
    english.act(game, "watch")
    for watcher in [english, german(world, english)] * 2:
        watcher.act(game, "watch")
    assert len(world.site.public_states) == 2


def test_an_engines_failure_is_told_to_each_in_their_own_language(world):
    world.offer = Offer.parse([f"mine=cmd:{shlex.quote(sys.executable)} -c pass"], 30)
    world.restart()
    host, guest = german(world), world.player()
    game = seat_friends(host, guest, level="mine")

    def troubles():
        found = [
            each.http.get(f"/api/games/{game['id']}").json().get("bot_trouble") for each in (host, guest)
        ]
        return all(found) and found

    cause, kept = (
        "The engine “mine” crashed, or couldn't be started.",
        "Your game is saved. Reload to ask it again.",
    )
    assert eventually(troubles) == [f"««{cause}» {kept}»", f"{cause} {kept}"]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "/api/nowhere", None),
        ("GET", "/api/games/abc", None),
        ("GET", "/api/puzzles/next?theme=x", None),
        ("GET", "/api/puzzles/next?mistakes", None),
        ("PATCH", "/api/me", {"name": " "}),
        ("PATCH", "/api/me", {"name": "x" * 40_000}),
        ("POST", "/api/me/transfer", {"code": "wrong"}),
    ],
)
def test_a_refusal_changes_its_sentence_alone(world, method, path, body):
    said, plain = (
        each.http.request(method, path, json=body).json() for each in (german(world), world.player())
    )
    assert (bracketed(said["detail"]), bracketed(plain["detail"])) == (True, False)
    assert said["code"] == plain["code"]


def test_a_limit_names_its_figures(world):
    player = german(world)
    for _ in range(world.site.limits.guesses_per_address + 1):
        answer = player.http.post("/api/me/transfer", json={"code": "wrong"}).json()
    assert answer["detail"].startswith("«Too many wrong transfer codes: the limit is 30 a minute.")
