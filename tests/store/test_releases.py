"""Data that any release stored still opens, and means the same."""

import json
import sqlite3
from contextlib import closing
from operator import itemgetter
from pathlib import Path
from types import SimpleNamespace

import pytest

from hearts.coach.review import choices_made
from hearts.puzzles.puzzle import key_of
from hearts.store import games
from hearts.store.opening import SQLITE_FILE
from tests.support.pages import hollow_of, leaderboard_of
from tests.support.reviews import stored_review
from tools.harness.hands import blunder
from tools.harness.postgres import execute

RELEASES = Path(__file__).parent / "releases"
RENAMED = {"forfeited": "resigned"}
"""Private fields, by their names in a release."""


def answer_to(player, path):
    """Some of a release's private routes are gone, and only a page shows their data now."""
    if path.startswith("/api/tables/"):
        state = player.get("/api" + player.http.get(path.replace("/api/tables", "/join")).url.path)
        host = state["players"][state["lobby"]["host"]]["name"]
        return {"id": state["id"], "host": host, "seated": not state["watching"]}
    page_data = {"/api/me/hollow": hollow_of, "/api/leaderboard": leaderboard_of}
    return page_data[path](player) if path in page_data else player.http.get(path).json()


def trimmed(found, expected):
    """`found` without the fields, and the link, that were added since `expected` was written."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {name: trimmed(value, expected[name]) for name, value in found.items() if name in expected}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(trimmed, found, expected))
    if isinstance(found, str) and isinstance(expected, str) and found != expected:
        return found.removesuffix("\nhttp://localhost/daily")
    return found


def as_now_answered(answer):
    """An object in a release's answer, less what tells of that release's code and not of its data."""
    for of_the_code in ("outdated", "themes", "weakest"):
        answer.pop(of_the_code, None)
    for renamed in ("rated", "gathering"):
        answer.get("traits", {}).pop(renamed, None)
    if answer.get("label") == "The others' mean total, less yours":
        answer["label"] = "Your lead on the others"
    if "due_at" in answer:
        # A kept mistake's theme was one of the old coach's.
        answer["theme"] = None
    if "plays" in answer and "Cy" in answer.get("names", ()):
        # 416355b put the latecomer's name on the one finished hand at his table, which Olwen played.
        answer["names"][2], answer["characters"][2] = "Olwen", "olwen"
    return {RENAMED.get(name, name): value for name, value in answer.items()}


@pytest.fixture
def further_sql():
    """What the release did after its sample was saved. A test can give this as a parameter."""
    return ""


@pytest.fixture
def opened(request, tmp_path, make_world, further_sql):
    """A world on a release's data, and what that release answered."""
    dump, url = request.param, None
    script = dump.read_text(encoding="utf-8")
    if dump.stem.endswith("postgresql"):
        url = request.getfixturevalue("postgres_url")
        execute(url, f"{script}; SET search_path TO public; {further_sql}")
    else:
        (tmp_path / "data").mkdir()
        with closing(sqlite3.connect(tmp_path / "data" / SQLITE_FILE)) as connection:
            connection.executescript(script + further_sql)
    expected = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"), object_hook=as_now_answered)
    world = make_world(url)
    world.now = expected.get("now", world.now)
    with world:
        yield world, expected


def on(prefix):
    """Run a test on each sample whose name begins so. A name begins with its release's commit."""
    dumps = [
        pytest.param(dump, id=dump.stem, marks=[pytest.mark.slow] if "postgresql" in dump.stem else [])
        for dump in sorted(RELEASES.glob(f"{prefix}*.sql"))
    ]
    assert dumps
    return pytest.mark.parametrize("opened", dumps, indirect=True)


@on("")
def test_a_releases_data_gives_the_answers_that_it_gave(opened):
    world, expected = opened
    player = world.player(expected["cookies"])
    for path, answer in expected["answers"].items():
        if path.endswith(("/review", "/summary")):
            # Reviews are a cache, and these are made again.
            continue
        found = answer_to(player, path)
        if path.startswith("/api/puzzles/") and not answer["own"] and found.get("code") == "unknown_puzzle":
            # The shipped puzzles have been mined again, but the attempt is still on record.
            attempts = player.get("/api/me/export")["puzzles"]["attempts"]
            assert answer["attempt"] in [
                trimmed(each, answer["attempt"]) for each in attempts if each["puzzle"] == answer["id"]
            ]
            continue
        if path == "/api/me/hollow":
            # The releases left these out of the history.
            found["history"] = [
                each for each in found["history"] if each["mode"] not in ("practice", "replay")
            ]
        assert trimmed(found, answer) == answer, path
    assert world.player().post("/api/me/transfer", code=expected["code"])["name"] == "Zoë 🦊"


@on("416355b")
def test_every_profile_and_device_comes_back_with_its_rating(opened):
    world, expected = opened
    phone = {"cookies": expected["transferred"], "me": expected["answers"]["/api/me"]}
    for device in (phone, *expected["others"]):
        assert trimmed(world.player(device["cookies"]).get("/api/me"), device["me"]) == device["me"]

    history = hollow_of(world.player(expected["cookies"]))["ratings"]
    settled = expected["answers"]["/api/me/export"]["rated_hands"]
    assert {hand["resigned"] for hand in settled} == {False, True}
    figures = itemgetter("game_id", "hand_number", "value", "change", "resigned", "at")
    assert list(map(figures, history)) == list(map(figures, settled))


@on("416355b")
def test_every_finished_game_is_in_the_history(opened):
    world, expected = opened
    history = hollow_of(world.player(expected["cookies"]))["history"]
    assert [game["id"] for game in reversed(history)] == list(expected["finished"].values())


@on("416355b")
def test_unfinished_games_play_on_as_casual_ones(opened):
    world, expected = opened
    players = [world.player(each["cookies"]) for each in (expected, *expected["others"])]
    listed = {game["id"]: game for game in players[0].get("/api/me/games")}
    assert set(listed) == set(expected["unfinished"].values())

    def ratings():
        return [(each.get("/api/me")["rating"], hollow_of(each)["ratings"]) for each in players]

    before = ratings()
    for game in listed.values():
        seated = [each for each in players if each.http.get(f"/api/games/{game['id']}").is_success]
        by_seat = {each.state(game)["seat"]: each for each in seated}
        state = players[0].state(game)
        assert state["rated"] is False
        while len(state["sheet"]) < game["hand_number"]:
            mover = by_seat[state["waiting_for"][0]] if len(seated) > 1 else players[0]
            state = mover.state(game) if len(seated) > 1 else state
            state = mover.act(game, "reveal") if state["phase"] == "cover" else mover.move(state)
        if state["reviewable"]:
            hand = players[0].get(f"/api/games/{game['id']}/hands/{game['hand_number']}")
            assert (len(hand["plays"]), hand["scores"]) == (52, state["sheet"][-1])
    assert ratings() == before


SEAT_GIVEN_AWAY = """
    DELETE FROM seats WHERE name = 'Di';
    UPDATE seats SET profile_id = (SELECT id FROM profiles WHERE name = 'Di'), name = 'Di', first_hand = 2
    WHERE seat = 1 AND game_id IN (SELECT id FROM games WHERE mode = 'friends');
"""


@on("416355b")
@pytest.mark.parametrize("further_sql", [SEAT_GIVEN_AWAY], ids=["seat given away"])
def test_a_friend_who_had_lost_a_seat_gets_their_hands_back(opened):
    world, expected = opened
    guest, game_id = world.player(expected["others"][0]["cookies"]), expected["unfinished"]["friends"]
    hand = guest.get(f"/api/games/{game_id}/hands/1")
    assert (hand["seat"], hand["names"][1]) == (1, "Guest 1")
    (listed,) = [each for each in hollow_of(guest)["history"] if each["id"] == game_id]
    assert (listed["total"], listed["place"], listed["won"]) == (26, 2, False)
    assert world.player(expected["cookies"]).state({"id": game_id})["players"][1]["name"] == "Di"


@on("416355b")
def test_the_moves_that_a_replay_began_with_arent_its_players(opened):
    world, expected = opened
    with world.services.database.reading() as tx:
        replay = games.load(tx, expected["finished"]["replay"])
    plays = replay.hand.table.plays[: replay.script.at]
    assert replay.hand_log(1).made_for(0) == {None, *(at for at, play in enumerate(plays) if play.seat == 0)}


@on("1ed4747-tables")
def test_an_emptied_review_keeps_its_place_in_the_trend_and_is_made_again(opened, monkeypatch):
    world, expected = opened
    world.services.workers.await_kernels = lambda level: None
    monkeypatch.setattr("hearts.coach.review_hand", lambda *_, **__: SimpleNamespace(to_stored=stored_review))
    player = world.player(expected["cookies"])
    assert hollow_of(player)["trend"] == expected["answers"]["/api/me/hollow"]["trend"]
    path = next(filter(lambda path: "review" in path, expected["answers"]))
    assert player.get(path)["engine"] == stored_review()["engine"]


@on("1ed4747")
def test_the_first_releases_data_gains_a_rating_and_plays_on(opened):
    world, expected = opened
    player = world.player(expected["cookies"])
    assert player.get("/api/me")["rating"] == {"value": 1500, "provisional": True}
    assert all(player.state(game)["seen"]["result"] for game in hollow_of(player)["history"])

    for game in player.get("/api/me/games"):
        state = player.state(game)
        assert state["seen"] == {"hands": len(state["sheet"]), "result": False}
        if game["mode"] != "friends" or state["players"][1]["stand_in"]:
            assert len(player.play_hands(state, game["hand_number"])["sheet"]) == game["hand_number"]


@on("1ed4747-tables")
def test_a_releases_review_is_made_again_of_the_same_choices(opened):
    world, expected = opened
    world.services.workers.await_kernels = lambda level: None
    assert "Beatrix" not in str(world.everything_stored()["reviews"])
    path = next(filter(lambda path: "review" in path, expected["answers"]))
    review = world.player(expected["cookies"]).get(path)
    assert not review["outdated"]
    assert [each["cards"] for each in review["choices"]] == [
        each["cards"] for each in expected["answers"][path]["choices"]
    ]


def a_kept_mistake():
    """As 416355b stored one, less most of the coach's facts."""
    hand, at = blunder()
    view = next(view for view, _ in choices_made(hand, 0) if len(view.plays) == at)
    position = view.naming_rules(4)
    puzzle = {
        "key": key_of(view),
        "theme": "ducking",
        "difficulty": None,
        "position": position,
        "accepted": [["5S"]],
    }
    puzzle["choice"] = {
        "cards": ["QS"],
        "best": ["5S"],
        "reason": [{"kind": "queen_wins_herself", "card": "QS"}],
    }
    return f"""
        INSERT INTO mistakes (profile_id, key, theme, puzzle, run, due_at)
        SELECT id, '{puzzle["key"]}', 'ducking', '{json.dumps(puzzle)}', 1, 5 FROM profiles;
    """


@on("416355b")
@pytest.mark.parametrize("further_sql", [a_kept_mistake()], ids=["a kept mistake"])
def test_a_kept_mistake_keeps_its_schedule_and_is_judged_by_the_new_coach(opened):
    world, expected = opened
    world.services.workers.await_kernels = lambda level: None
    player = world.player(expected["cookies"])
    kept = next(each for each in player.get("/api/me/export")["puzzles"]["mistakes"] if each["due_at"] == 5)
    assert (kept["theme"], kept["run"]) == ("duck", 1)
    puzzle = player.get("/api/puzzles/next", mistakes="")
    given = player.post(f"/api/puzzles/{puzzle['id']}/answer", cards=["QS"])
    assert (puzzle["id"], given["correct"], given["made"]) == (kept["key"], False, ["QS"])
    assert "The queen would win this trick herself." in given["reason"]
