import re
from contextlib import closing

from hearts.features.boards import queries as boards
from hearts.store import locks, profiles
from hearts.store.credit import BEST
from hearts.store.opening import open_database


def test_ties_share_a_place_and_ones_own_row_always_shows(tmp_path, database_url):
    database, _ = open_database(tmp_path, database_url)
    scores = {"Ada": 90, "Bea": 300, "Cy": 90, "Dot": 90, "Eve": -5, "Flo": 20}
    with closing(database), database.writing() as tx:
        ids = {name: profiles.create(tx, name, 0) for name in (*scores, "Gus")}
        for time, (name, score) in enumerate(scores.items()):
            profiles.update(tx, ids[name], best_score=score, best_level="hard", best_at=time)
        locks.add_to_tallies(tx, locks.Tally((BEST, score) for score in scores.values()))
        seen_by = {name: boards.best_matches(tx, ids[name], size=3) for name in ids}

    leaders = [(1, "Bea"), (2, "Ada"), (2, "Cy")]
    for name, more, place in [
        ("Cy", [], 2),
        ("Dot", [(2, "Dot")], 2),
        ("Eve", [(6, "Eve")], 6),
        ("Gus", [], None),
    ]:
        board = seen_by[name]
        assert [(row.place, row.name) for row in board.rows] == leaders + more
        assert (board.you and board.you.place, board.players) == (place, 6)


def test_players_of_one_name_are_told_apart(sqlite_world):
    first, second = sqlite_world.players(2)
    for player in (first, second):
        player.patch("/api/me", name="Ada")
        player.play(player.create("daily"))

    rows = second.get("/api/daily")["board"]["rows"]
    assert {row["player"]: (row["name"], row["you"]) for row in rows} == {1: ("Ada", False), 2: ("Ada", True)}
    notes = re.findall(r"<bdi>Ada</bdi>\s*<small>(.*?)<", first.http.get("/daily").text)
    assert sorted(notes) == ["player 1 · you", "player 2"]
