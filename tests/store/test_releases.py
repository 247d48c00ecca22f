"""Data that any release stored still opens, and means the same."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from hearts.store.opening import SQLITE_FILE
from tests.support.postgres import execute
from tests.support.reviews import stored_review

DUMPS = sorted((Path(__file__).parent / "releases").glob("*.sql"))


def trimmed(found, expected):
    """`found` without the fields, and the link, that were added since `expected` was written."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {name: trimmed(value, expected[name]) for name, value in found.items() if name in expected}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(trimmed, found, expected))
    if isinstance(found, str) and isinstance(expected, str):
        return found.removesuffix("\nhttp://localhost/daily")
    return found


@pytest.fixture
def opened(request, tmp_path, make_world):
    """A world on a release's data, and what that release answered."""
    dump, url = request.param, None
    script = dump.read_text(encoding="utf-8")
    if dump.stem.endswith("postgresql"):
        url = request.getfixturevalue("postgres_url")
        execute(url, script)
    else:
        (tmp_path / "data").mkdir()
        with closing(sqlite3.connect(tmp_path / "data" / SQLITE_FILE)) as connection:
            connection.executescript(script)
    with make_world(url) as world:
        yield world, json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))


def on(dumps):
    return pytest.mark.parametrize("opened", dumps, ids=lambda path: path.stem, indirect=True)


@on(DUMPS)
def test_a_releases_data_opens_and_plays_on(opened):
    world, expected = opened
    player = world.player(expected["cookies"])
    for path, answer in expected["answers"].items():
        assert trimmed(player.http.get(path).json(), answer) == answer
    assert player.get("/api/me")["rating"] == {"value": 1500, "provisional": True}
    assert world.player().post("/api/me/transfer", code=expected["code"])["name"] == "Zoë 🦊"
    assert all(player.state(game)["seen"]["result"] for game in player.get("/api/me/hollow")["history"])

    for game in player.get("/api/me/games"):
        state = player.state(game)
        assert state["seen"] == {"hands": len(state["sheet"]), "result": False}
        if game["mode"] != "friends" or state["players"][1]["stand_in"]:
            assert len(player.play_hands(state, game["hand_number"])["sheet"]) == game["hand_number"]


@on([dump for dump in DUMPS if "tables" in dump.stem])
def test_a_releases_review_is_outdated_and_can_be_made_again(opened):
    world, expected = opened
    world.services.thinking.await_kernels = lambda level: None
    player = world.player(expected["cookies"])
    path = next(filter(lambda path: "review" in path, expected["answers"]))
    assert player.get(path)["outdated"]
    renewed = player.post(path)
    assert not renewed["outdated"]
    assert [each["cards"] for each in renewed["choices"]] == [
        each["cards"] for each in expected["answers"][path]["choices"]
    ]
    assert player.get(path) == renewed


@on([dump for dump in DUMPS if "tables" in dump.stem])
def test_a_rename_reaches_a_review_that_was_stored_in_words(opened, monkeypatch):
    world, expected = opened
    world.services.thinking.await_kernels = lambda level: None
    monkeypatch.setattr("hearts.coach.review_hand", lambda *_, **__: SimpleNamespace(to_stored=stored_review))
    player, path = (
        world.player(expected["cookies"]),
        next(filter(lambda path: "review" in path, expected["answers"])),
    )
    assert "Beatrix" in player.http.get(path).text

    world.player(expected["friend"]).patch("/api/me", name="Bea")
    assert player.get("/api/me/hollow")["trend"] == expected["answers"]["/api/me/hollow"]["trend"]
    assert player.get(path).items() >= stored_review().items()
    assert stored_review()["engine"] in [review.engine for review in world.everything_stored()["reviews"]]
