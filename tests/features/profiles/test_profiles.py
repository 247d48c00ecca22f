from functools import partial

from hearts.features import identity
from hearts.features.profiles.erasing import clear_unused
from hearts.live.scheduler import keep_deadlines
from tests.support.pages import hollow_of, leaderboard_of
from tools.harness.player import at_once, refusal, seat_friends
from tools.harness.world import DAY


def test_a_profile_appears_by_itself_and_once(world):
    cookies = {world.site.cookie_name: identity.new_token()}
    answers = at_once(*(partial(world.player(cookies).get, "/api/me") for _ in range(5)))
    assert all(answer == answers[0] for answer in answers)
    assert (answers[0]["xp"], answers[0]["rank"], world.count("profiles")) == (0, "Seedling", 1)
    assert cookies[world.site.cookie_name] not in str(world.everything_stored())


def test_changing_a_name_and_settings(world):
    player = world.player()
    game = player.create()
    player.patch("/api/me", name="  <b>Zoë</b> 🦊 ", settings={"tap": "twice"})
    me = player.patch("/api/me", settings={"sound": False})
    assert me == player.get("/api/me")
    assert (me["name"], me["settings"]["tap"], me["settings"]["sound"]) == ("<b>Zoë</b> 🦊", "twice", False)
    assert player.state(game)["players"][0]["name"] == me["name"]


def test_every_setting_can_be_changed_and_is_kept(world):
    player = world.player()
    usual = player.get("/api/me")["settings"]
    change = {name: not value for name, value in usual.items() if isinstance(value, bool)} | {"speed": "slow"}
    assert {"easy_to_see", "coach"} <= change.keys()
    player.patch("/api/me", settings=change)
    assert player.get("/api/me")["settings"] == usual | change


def test_no_request_sets_xp_or_a_locked_item(world):
    player = world.player()
    before = player.get("/api/me")
    for body, expected in [
        ({"xp": 9000}, (422, "invalid_input")),
        ({"stats": {"wins": 10}}, (422, "invalid_input")),
        ({"settings": {"speed": "warp"}}, (422, "invalid_input")),
        ({"name": "x" * 33}, (422, "invalid_name")),
        ({"scene": "oak"}, (422, "invalid_input")),
        ({"name": "Ada", "scene": "autumn-glade"}, (403, "locked")),
        ({"back": "moon"}, (403, "locked")),
    ]:
        assert refusal(player.http.patch("/api/me", json=body)) == expected
    assert player.get("/api/me") == before

    world.set_records(xp=250, moons=1)
    player.patch("/api/me", scene="autumn-glade", back="moon")
    hollow = hollow_of(player)
    assert [
        (each["id"], each["chosen"]) for each in hollow["scenes"] + hollow["backs"] if each["unlocked"]
    ] == [
        ("mossy-stump", False),
        ("autumn-glade", True),
        ("acorn", False),
        ("moon", True),
    ]


def test_a_code_moves_a_profile_to_another_device(world):
    laptop, phone = world.players(2)
    game = laptop.create()
    old_code, code = (laptop.post("/api/me/code")["code"] for _ in range(2))
    assert code.replace("-", "") not in str(world.everything_stored())
    assert refusal(phone.http.post("/api/me/transfer", json={"code": old_code})) == (404, "unknown_code")

    assert phone.post("/api/me/transfer", code=f" {code.lower().replace('-', '  ')}\n") == laptop.get(
        "/api/me"
    )
    assert phone.state(game) == laptop.state(game)


def test_an_export_has_finished_hands_only(world):
    player = world.player()
    state = player.play_hands(player.create())
    link = player.act(state, "hands/1/share")
    archive = player.get("/api/me/export")
    assert (archive["profile"], archive["shared_hands"]) == (player.get("/api/me"), [link["url"]])
    (hand,) = archive["games"][0]["hands"]
    more = {"number": 1, "made_for": {}, "standing": None, "unknown_passes": [], "earned": True}
    assert hand == player.get(f"/api/games/{state['id']}/hands/1") | more | {"finished_at": world.now}


def test_deleting_a_profile_erases_it_and_leaves_friends_their_game(world):
    player, friend = world.players(2)
    player.patch("/api/me", name="Forget Me")
    link = player.act(player.play(player.create()), "hands/1/share")
    player.play(player.create("daily"))
    table = friend.create("friends")
    player.act(table, "join")
    friend.act(table, "start")
    old_device = world.player(player.cookies)

    assert player.http.delete("/api/me").status_code == 204
    assert "Forget Me" not in str(world.everything_stored())
    assert (world.count("games"), world.count("results"), world.count("hand_results")) == (1, 0, 0)
    assert player.get("/api/me")["xp"] == old_device.get("/api/me")["xp"] == 0
    assert friend.get("/api/daily")["board"]["players"] == leaderboard_of(friend)["players"] == 0
    assert old_device.move(old_device.create())["phase"] == "play"
    assert refusal(friend.http.get(f"/api/hands/{link['token']}")) == (404, "unknown_hand")
    assert friend.play_hands(friend.state(table))["players"][1]["kind"] == "bot"


def test_clean_up_takes_only_abandoned_lobbies_and_unused_profiles(world):
    passer_by, named, playing, gone, waiting = world.players(5)
    passer_by.get("/api/me")
    named.patch("/api/me", name="Ada")
    started, stale, visited = seat_friends(playing), gone.create("friends"), waiting.create("friends")
    world.run(keep_deadlines)
    world.run(clear_unused)
    assert (world.count("profiles"), world.count("games")) == (5, 3)

    for _ in range(16):
        world.now += DAY / 2
        waiting.state(visited)
    world.run(keep_deadlines)
    world.run(clear_unused)
    assert (world.count("profiles"), world.count("games")) == (3, 2)
    assert refusal(gone.http.get(f"/api/games/{stale['id']}")) == (404, "unknown_game")
    assert (playing.state(started)["phase"], named.get("/api/me")["name"]) == ("pass", "Ada")
