import sqlite3


def test_nothing_needs_returning_which_came_after_sqlite_3_34(make_world, monkeypatch):
    connect, statements = sqlite3.connect, []

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(statements.append)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    # SQLAlchemy and Alembic use it of their own accord if the version allows.
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 0))
    with make_world() as world:
        player = world.player()
        player.act(player.play(player.create()), "hands/1/share")
        player.patch("/api/me", name="Ada")
        world.player().post("/api/me/transfer", code=player.post("/api/me/code")["code"])
        player.http.delete("/api/me").raise_for_status()
    assert any(statement.startswith("INSERT INTO profiles") for statement in statements)
    assert [statement for statement in statements if "RETURNING" in statement] == []


def test_a_commit_reaches_the_disk_on_macos_too(sqlite_world):
    with sqlite_world.services.database.writing() as tx:
        assert [tx.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")] == [
            2,
            1,
        ]
