"""Keep a sample of what this release stores: `python -m tools.release_samples`.

Run it once at each release's commit, which names the files, and never change its output afterwards.
`test_releases.py` opens every sample.
"""

import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from hearts.store import schema
from hearts.store.opening import SQLITE_FILE
from tools.harness import puzzles
from tools.harness.player import play_together, seat_friends
from tools.harness.postgres import Postgres
from tools.harness.world import World

RELEASES = Path(__file__).parents[1] / "tests" / "store" / "releases"


def recklessly(state):
    """Choices that give the coach mistakes to find."""
    by_rank = sorted(state["legal"], key=lambda card: "23456789TJQKA".index(card[0]))
    return by_rank[:3] if state["phase"] == "pass" else by_rank[-1:]


def is_midway(state):
    return len(state["view"]["plays"]) > 8


def take_back(player, state):
    """Play into the hand, and undo the last choice."""
    state = player.play(state, until=is_midway)
    return player.act(state, "undo", step=state["step"])


def finished_games(world, zoe, bea):
    solo = zoe.play(zoe.create(level="medium"), choose=recklessly)
    world.let_pass(60)
    daily = zoe.play(zoe.create("daily"))
    world.let_pass(60)
    practice = zoe.play(zoe.post("/api/daily/2027-03-09/practice"))
    world.let_pass(60)
    replay = zoe.play(zoe.act(solo, "hands/1/replay", at=40))

    table, *_ = [each.post("/api/games", mode="public") for each in (zoe, bea)]
    world.let_pass(20)
    bea.act(bea.move(bea.state(table)), "abandon")
    zoe.play(zoe.state(table), choose=recklessly)
    world.let_pass(60)
    return {"solo": solo, "daily": daily, "practice": practice, "replay": replay, "open table": table}


def friends_table(world, zoe, bea, cy):
    """Cy sits down for the second hand, in which the clock passes for him. Di is still asking."""
    table = seat_friends(zoe, bea, clock=True, target=100)
    zoe.act(table, "admit", player=cy.act(table, "ask", name="Cy")["latecomers"][0]["id"])
    state = play_together([zoe, bea], table, until=lambda state: state["sheet"])
    for each in (zoe, bea):
        each.move(each.state(table))
    world.let_pass(state["clock"]["seconds_left"])
    assert zoe.state(table)["players"][2]["timeouts"] == 1
    world.player().act(table, "ask", name="Di")
    return table


def unfinished_games(world, zoe, bea, cy, solo):
    """Each rated hand that someone begins forfeits their last, so only the last stays open."""
    friends = friends_table(world, zoe, bea, cy)
    world.let_pass(1)
    others = world.players(2)
    table, *_ = [each.post("/api/games", mode="public") for each in (zoe, bea, *others)]
    play_together([zoe, bea, *others], table, until=is_midway)
    world.let_pass(1)
    undone = take_back(zoe, zoe.play_hands(take_back(zoe, zoe.create())))
    forfeited = zoe.play(zoe.create(level="hard"), until=is_midway)
    world.let_pass(1)
    return {
        "friends": friends,
        "open table": table,
        "solo with an undo": undone,
        "solo with a forfeited hand": forfeited,
        "solo with a begun hand": zoe.play(zoe.create(level="medium", target=100), until=is_midway),
        "solo with a house rule": zoe.move(zoe.create(rules={"jack_of_diamonds": True})),
        "pass and play": zoe.move(zoe.act(zoe.create("shared", players=["Ada", "Bo"]), "reveal")),
        "practice": zoe.move(zoe.post("/api/daily/2027-03-08/practice")),
        "replay": zoe.act(solo, "hands/2/replay", at=20),
    }, others


def study(zoe, solo):
    """Review, share and import a hand, and try some puzzles. Gives the paths that show them."""
    hand = f"/api/games/{solo['id']}/hands/1"
    zoe.get(f"{hand}/review")
    shared = zoe.post(f"{hand}/share")["token"]
    file = zoe.http.get(f"/api/games/{solo['id']}/hands/2/export").text
    imported = zoe.http.post("/api/hands", content=file).json()["token"]
    tried = [puzzles.solve(zoe, choose)[0] for choose in (puzzles.right, puzzles.wrong)]
    mistake = zoe.get("/api/puzzles/next", mistakes="")
    puzzles.answer(zoe, mistake, mistake["legal"][: 3 if mistake["phase"] == "pass" else 1])
    paths = [f"/api/hands/{shared}", f"/api/hands/{shared}/review", f"/api/hands/{imported}"]
    return [*paths, "/api/puzzles", *(f"/api/puzzles/{each['id']}" for each in (tried[1], mistake))]


def fill(world):
    """Play a little of every mode, and give what a later release must still answer."""
    zoe, bea, cy, phone = world.players(4)
    finished = finished_games(world, zoe, bea)
    paths = study(zoe, finished["solo"])
    unfinished, others = unfinished_games(world, zoe, bea, cy, finished["solo"])
    zoe.patch("/api/me", name="Zoë 🦊", settings={"tap": "twice"})
    phone.post("/api/me/transfer", code=zoe.post("/api/me/code")["code"])
    zoe.get("/healthz")

    paths += ["/api/me", "/api/me/hollow", "/api/me/export", "/api/leaderboard", "/api/daily"]
    paths += ["/api/daily/2027-03-10/par", "/api/daily/2027-03-10/par/3"]
    for game in (*finished.values(), *unfinished.values()):
        paths += [f"/api/games/{game['id']}?after={max(0, zoe.state(game)['last_event'] - 2)}"]
    return {
        "now": world.now,
        "cookies": zoe.cookies,
        "transferred": phone.cookies,
        "others": [{"cookies": each.cookies, "me": each.get("/api/me")} for each in (bea, cy, *others)],
        "finished": {name: game["id"] for name, game in finished.items()},
        "unfinished": {name: game["id"] for name, game in unfinished.items()},
        "code": zoe.post("/api/me/code")["code"],
        "answers": {path: zoe.http.get(path).raise_for_status().json() for path in paths},
    }


def sample(kind, folder, url, dump):
    with World(folder, url) as world:
        expected = fill(world)
        # The health check's random padding would be most of the sample.
        with world.services.database.writing() as tx:
            tx.execute(schema.probe.update().values(padding=b"padding"))
        empty = [name for name, rows in world.everything_stored().items() if not rows]
        assert not empty, f"The sample has nothing in {empty}."
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], text=True).strip()
    name, compact = f"{commit}-{kind}", json.dumps(expected, separators=(",", ":"))
    (RELEASES / f"{name}.sql").write_text(dump(), encoding="utf-8")
    (RELEASES / f"{name}.json").write_text(compact + "\n", encoding="utf-8")


def dump_sqlite(folder):
    with closing(sqlite3.connect(folder / SQLITE_FILE)) as connection:
        return "\n".join(connection.iterdump()) + "\n"


def dump_postgresql(cluster, url):
    command = [cluster.binaries / "pg_dump", "--rows-per-insert=1000", "--no-owner", url]
    lines = subprocess.check_output(command, encoding="utf-8").splitlines()
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(("--", "\\", "SET ")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Postgres() as cluster:
        folder, url = Path(scratch), cluster.new_database()
        sample("sqlite", folder, None, lambda: dump_sqlite(folder))
        sample("postgresql", folder, url, lambda: dump_postgresql(cluster, url))
