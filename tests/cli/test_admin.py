import io
import os
import re
from contextlib import closing

import pytest

from hearts.store import profiles
from hearts.store.opening import SQLITE_FILE, open_database
from tests.support.sockets import hear_version, watch
from tools.harness.player import refusal, seat_friends
from tools.harness.server import Server


@pytest.fixture
def club(complaint, tmp_path):
    """Makes profiles with these names, in the database that commands will then use."""

    def found(*names, url=None):
        os.environ["HEARTS_DATABASE"] = url or ""
        with closing(open_database(tmp_path / "data", url)[0]) as database, database.writing() as tx:
            for name in names:
                profiles.create(tx, name, 1_800_000_000)

    return found


def listed(text):
    return [(int(line.split()[0]), line.split(maxsplit=4)[4]) for line in text.splitlines()[1:]]


def code_in(text):
    return re.search(r"^\w{4}(-\w{4}){4}$", text, re.M)[0]


def test_with_no_server_running(club, output, complaint, database_url, make_world, monkeypatch):
    monkeypatch.setattr("hearts.features.admin.queries.PAGE", 2)
    club("Ada", "Bea", "ADA", url=database_url)
    assert listed(output("admin", "list")) == [(1, "Ada"), (2, "Bea"), (3, "ADA")]
    assert listed(output("admin", "list", "ada")) == [(1, "Ada"), (3, "ADA")]
    assert output("admin", "list", "Zed") == "No player has such a name.\n"

    assert output("admin", "rename", 3, " Ada B ") == "Player 3, who was ADA, is now Ada B.\n"
    assert output("admin", "remove", 2, "--yes") == "Removed player 2, Bea.\n"
    assert "at most 32" in complaint("admin", "rename", 1, "A" * 33)
    assert "There is no player 2." in complaint("admin", "code", 2)
    assert listed(output("admin", "list")) == [(1, "Ada"), (3, "Ada B")]

    replaced, code = (code_in(output("admin", "code", 3)) for _ in range(2))
    with make_world(database_url) as world:
        assert world.player().http.post("/api/me/transfer", json={"code": replaced}).status_code == 404
        assert world.player().post("/api/me/transfer", code=code)["name"] == "Ada B"


@pytest.mark.slow
def test_a_running_server_and_its_tables_notice(club, output, complaint, database_url, tmp_path):
    club(url=database_url)
    with Server(tmp_path / "data", "--database", database_url or "") as server:
        host, guest = server.player(), server.player()
        table, solo = seat_friends(host, guest), guest.move(guest.create())
        guest.move(guest.state(table))
        assert [number for number, _ in listed(output("admin", "list"))] == [1, 2]
        assert "There is no player 3." in complaint("admin", "remove", 3, "--yes")

        def other_seat():
            return host.state(table)["players"][1]

        with watch(host, table) as live:
            version = host.state(table)["version"]
            output("admin", "rename", 2, "Zoë 🦊")
            assert hear_version(live, version + 1)["players"][1]["name"] == "Zoë 🦊"
        assert other_seat()["name"] == guest.state(solo)["players"][0]["name"] == "Zoë 🦊"
        solo = guest.move(solo)

        new_phone = server.player()
        new_phone.post("/api/me/transfer", code=code_in(output("admin", "code", 2)))
        assert new_phone.state(solo)["step"] == solo["step"]

        output("admin", "remove", 2, "--yes")
        for device in (guest, new_phone):
            for game in (solo, table):
                assert device.http.get(f"/api/games/{game['id']}").status_code == 404
            assert device.get("/api/me/games") == []
        assert other_seat()["name"] != "Zoë 🦊"
        assert len(host.play_hands(host.state(table))["sheet"]) == 1
        assert "Traceback" not in server.output
        assert os.name != "posix" or (server.data / "server.json").stat().st_mode & 0o777 == 0o600


def test_removing_asks_first(club, complaint, output, monkeypatch):
    club("Ada")
    for typed in ("", "\n", "n\n"):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert complaint("admin", "remove", 1) == 1
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    said = output("admin", "remove", 1)
    assert said.startswith("Player 1 is Ada.")
    assert said.endswith("Removed player 1, Ada.\n")


def test_a_name_in_place_of_a_number_is_explained(complaint, capsys):
    assert complaint("admin", "code", "Ada") == 2
    assert "unique" in capsys.readouterr().err


def test_names_are_only_text(club, output):
    club("[red]Ada[/]", "\x1b[2J\x9b1m\nBea", "\u202eCy", "Zoë 🦊")
    shown = ["[red]Ada[/]", r"\x1b[2J\x9b1m\nBea", r"\u202eCy", "Zoë 🦊"]
    assert listed(output("admin", "list")) == list(enumerate(shown, 1))
    for command in (("code", 2), ("rename", 2, "Bea"), ("remove", 3, "--yes")):
        assert all(line.isprintable() for line in output("admin", *command).split("\n"))


def test_no_database_is_made_in_a_wrong_place(complaint, tmp_path, postgres_url):
    assert "There is no database" in complaint("admin", "list")
    assert "There is no database" in complaint("admin", "list", "--database", f"sqlite:///{tmp_path}/typo.db")
    assert list(tmp_path.iterdir()) == []
    (tmp_path / SQLITE_FILE).touch()
    for place in (("--data", tmp_path), ("--database", postgres_url)) * 2:
        assert "no Hearts Hollow data" in complaint("admin", "list", *place)


def test_an_older_database_is_not_migrated(club, complaint, tmp_path):
    club()
    with closing(open_database(tmp_path / "data")[0]) as database, database.writing() as tx:
        tx.exec_driver_sql("UPDATE alembic_version SET version_num = '0001'")
    assert "from an older Hearts Hollow" in complaint("admin", "list")


def test_a_sqlite_file_never_gets_a_second_writer(sqlite_world, complaint):
    assert "is in use" in complaint("admin", "rename", 1, "Ada")


@pytest.mark.parametrize("key", ["acorn", None])
def test_the_server_takes_orders_only_with_its_key(make_world, key):
    with make_world(admin_key=key) as world:
        player = world.player()
        player.patch("/api/me", name="Ada")
        for shown in ("", "Bearer ", "Bearer None", "Bearer acorns", "Bearer é".encode()):
            order, headers = {"action": "remove", "player": 1}, {"authorization": shown}
            assert refusal(player.http.post("/api/admin", json=order, headers=headers)) == (404, "not_found")
        assert player.get("/api/me")["name"] == "Ada"
