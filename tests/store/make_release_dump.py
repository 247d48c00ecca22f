"""Keep a sample of what this release stores: `python -m tests.store.make_release_dump`.

Run it once for each release, and never change its output afterwards. `test_releases.py` opens every sample.
"""

import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from hearts.store.opening import SQLITE_FILE
from tests.support.player import seat_friends
from tests.support.postgres import Postgres
from tests.support.world import World

RELEASES = Path(__file__).parent / "releases"


def fill(world):
    """Play a little of every mode, and give what a later release must still answer."""
    ada, bea = world.players(2)
    ada.patch("/api/me", name="Zoë 🦊", settings={"tap": "twice"})
    daily = ada.play(ada.create("daily"))
    solo = ada.play_hands(ada.create(level="hard", rules={"jack_of_diamonds": True}))
    unfinished = [
        ada.move(solo),
        ada.act(ada.create("shared", players=["Ada", "Bea"]), "reveal"),
        ada.move(seat_friends(ada, bea)),
        ada.act(solo, "hands/1/replay", at=20),
    ]
    shared_hand = f"/api/hands/{ada.act(solo, 'hands/1/share')['token']}"
    paths = ["/api/me", "/api/daily", shared_hand, f"{shared_hand}/review"]
    paths += [f"/api/games/{game['id']}?after={game['last_event'] - 2}" for game in (daily, *unfinished)]
    answers = {path: ada.http.get(path).raise_for_status().json() for path in paths}
    return {"cookies": ada.cookies, "code": ada.post("/api/me/code")["code"], "answers": answers}


def sample(kind, folder, url, dump):
    with World(folder, url) as world:
        expected = fill(world)
    name = f"{version('hearts-hollow')}-{kind}"
    (RELEASES / f"{name}.sql").write_text(dump(), encoding="utf-8")
    (RELEASES / f"{name}.json").write_text(json.dumps(expected) + "\n", encoding="utf-8")


def dump_sqlite(folder):
    with closing(sqlite3.connect(folder / SQLITE_FILE)) as connection:
        return "\n".join(connection.iterdump()) + "\n"


def dump_postgresql(cluster, url):
    command = [cluster.binaries / "pg_dump", "--inserts", "--no-owner", url]
    lines = subprocess.check_output(command, encoding="utf-8").splitlines()
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(("--", "\\", "SET ")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Postgres() as cluster:
        folder, url = Path(scratch), cluster.new_database()
        sample("sqlite", folder, None, lambda: dump_sqlite(folder))
        sample("postgresql", folder, url, lambda: dump_postgresql(cluster, url))
