import pytest

from hearts.progression.names import told_apart
from tools.harness.player import play_together, seat_friends


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (("Ada", "Bea"), ("Ada", "Bea")),
        (("Ada", "ADA", "A\u200bda"), ("Ada", "ADA 2", "A\u200bda 3")),
        (("Ada", "Ada", "Ada 2"), ("Ada", "Ada 3", "Ada 2")),
        (("Pip", "\uff30ip"), ("Pip 2", "\uff30ip 3")),
        (("x" * 32, "x" * 32), ("x" * 32, "x" * 30 + " 2")),
    ],
)
def test_names_that_read_alike_are_told_apart(typed, shown):
    assert told_apart(typed, ("pip",)) == shown


def test_no_two_at_a_table_have_the_same_name_or_a_bots(sqlite_world):
    host, *guests = sqlite_world.players(3)
    lobby = host.create("friends", name="Ada")
    for guest, name in zip(guests, ("ada", "Pip"), strict=True):
        guest.act(lobby, "join", name=name)
    assert [each["name"] for each in host.act(lobby, "start")["players"]] == ["Ada", "ada 2", "Pip 2", "Pip"]


def test_a_rename_reaches_every_link_and_table(world):
    player, friend = players = world.players(2)
    player.patch("/api/me", name="Real Name")
    table = friend.create("friends")
    player.act(table, "join")
    games = [
        play_together(players[::-1], friend.act(table, "start"), until=lambda state: state["sheet"]),
        player.play(player.create()),
        player.play_hands(player.create("shared", players=["Bea", "Real Name"])),
        player.play_hands(player.create("shared", players=["Real Name Jr", "Cy"])),
    ]
    tokens = [player.act(game, "hands/1/share")["token"] for game in games]
    text = player.http.get(f"/api/hands/{tokens[1]}/export").text
    tokens.append(player.http.post("/api/hands", content=text).json()["token"])
    unshared = player.create("shared", players=["Dot", "Eve"])

    player.patch("/api/me", name="Wren")
    assert "Real Name" not in str(world.everything_stored())
    assert [friend.get(f"/api/hands/{token}")["names"][:2] for token in tokens] == [
        [friend.get("/api/me")["name"], "Wren"],
        ["Wren", "Fennel"],
        ["Bea", "Wren"],
        ["Wren", "Cy"],
        ["Wren", "Fennel"],
    ]
    assert friend.state(table)["players"][1]["name"] == "Wren"
    assert player.state(unshared)["players"][0]["name"] == "Dot"


@pytest.mark.parametrize(
    "typed", ["{code}", "http://a.test/join/{code}", "Come! https://a.test/games/{id}?x=1"]
)
def test_the_code_box_takes_a_pasted_link_and_keeps_a_typed_name(sqlite_world, typed):
    host, guest = sqlite_world.players(2)
    lobby = seat_friends(host, start=False)
    page = guest.http.get("/join", params={"code": typed.format(**lobby, **lobby["lobby"]), "name": "Bea"})
    assert (page.status_code, lobby["id"] in page.text, 'value="Bea"' in page.text) == (200, True, True)
