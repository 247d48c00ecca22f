"""Data that any release stored still opens, and means the same."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hearts.store.opening import SQLITE_FILE
from tests.support.postgres import execute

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


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
def test_a_releases_data_opens_and_plays_on(request, tmp_path, make_world, dump):
    script, url = dump.read_text(encoding="utf-8"), None
    expected = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    if dump.stem.endswith("postgresql"):
        url = request.getfixturevalue("postgres_url")
        execute(url, script)
    else:
        (tmp_path / "data").mkdir()
        with closing(sqlite3.connect(tmp_path / "data" / SQLITE_FILE)) as connection:
            connection.executescript(script)

    with make_world(url) as world:
        player = world.player(expected["cookies"])
        for path, answer in expected["answers"].items():
            assert trimmed(player.http.get(path).json(), answer) == answer
        assert world.player().post("/api/me/transfer", code=expected["code"])["name"] == "Zoë 🦊"

        for game in player.get("/api/me/games"):
            if game["mode"] != "friends":
                assert (
                    len(player.play_hands(player.state(game), game["hand_number"])["sheet"])
                    == game["hand_number"]
                )
