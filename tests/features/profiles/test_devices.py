import pytest
from starlette.websockets import WebSocketDisconnect

from hearts.features import identity
from hearts.features.caller import Caller
from hearts.features.profiles import devices
from hearts.features.profiles.devices import MOST_TRANSFERRED
from hearts.store import schema
from tools.harness.player import eventually, first_choice, refusal, seat_friends


def with_devices(world, count):
    """Ada's first device, those that entered her code, and the code."""
    first, *others = world.players(1 + count)
    first.patch("/api/me", name="Ada")
    code = first.post("/api/me/code")["code"]
    for device in others:
        device.post("/api/me/transfer", code=code)
    return [first, *others], code


def are_signed_in(players):
    return [each.get("/api/me")["name"] == "Ada" for each in players]


def test_pages_make_no_profile_but_show_the_name_that_it_will_have(world):
    host = world.player()
    lobby = seat_friends(host, start=False)
    link = host.act(host.play_hands(host.create()), "hands/1/share")["url"]
    preview = world.player()
    for path in ("/", "/daily", "/help", lobby["lobby"]["url"], f"/games/{lobby['id']}", link):
        assert preview.http.get(path).is_success
    assert preview.http.get(f"/api/games/{lobby['id']}").status_code == 404
    hollow = preview.http.get("/hollow").text
    assert (world.count("profiles"), world.count("devices")) == (1, 1)
    assert preview.get("/api/me")["name"] in hollow


def test_transfers_store_a_bounded_number_of_devices_and_keep_the_first(world):
    owner = world.player()
    name = owner.patch("/api/me", name="Ada")["name"]
    code = owner.post("/api/me/code")["code"]
    for player in (owner, *world.players(3)):
        player.post("/api/me/transfer", code=code)
    assert (world.count("profiles"), world.count("devices")) == (1, 4)

    for player in world.players(MOST_TRANSFERRED + 2):
        world.now += 1
        player.post("/api/me/transfer", code=owner.post("/api/me/code")["code"])
    assert world.count("devices") == 1 + MOST_TRANSFERRED
    assert owner.get("/api/me")["name"] == player.get("/api/me")["name"] == name


@pytest.mark.parametrize("asker", [0, 1], ids=["the first device", "one of two that entered a code"])
def test_signing_out_leaves_only_the_callers_device_and_spends_the_code(world, asker):
    players, code = with_devices(world, 2)
    stranger, game = world.player(), players[0].create()
    theirs = stranger.create()
    assert all(each.state(game) for each in players)

    cookies = players[asker].cookies
    players[asker].post("/api/me/sign-out-others")
    # So it is still signed in if the answer never arrives.
    assert players[asker].cookies == cookies
    for other in players[:asker] + players[asker + 1 :]:
        move = other.attempt(game, "moves", step=game["step"], cards=first_choice(game))
        assert refusal(move) == refusal(other.http.get(f"/api/games/{game['id']}")) == (404, "unknown_game")
        assert refusal(other.http.post("/api/me/transfer", json={"code": code})) == (404, "unknown_code")
        other.http.delete("/api/me")
    assert are_signed_in(players) == [number == asker for number in range(3)]
    assert players[asker].move(game)["phase"] == stranger.move(theirs)["phase"] == "play"


@pytest.mark.parametrize("separated_first", [False, True])
def test_devices_that_an_earlier_release_gave_one_token_are_told_apart(world, separated_first):
    (first, asker), _ = with_devices(world, 1)
    twin = world.player(asker.cookies)
    with world.services.database.writing() as tx:
        tx.execute(schema.devices.update().values(shared=schema.devices.c.transferred_at.is_not(None)))
    if separated_first:
        asker.post("/api/me/device")
        assert are_signed_in([first, asker, twin]) == [True, True, True]
    answer = asker.http.post("/api/me/sign-out-others")
    assert ("set-cookie" in answer.headers) != separated_first
    assert are_signed_in([first, asker, twin]) == [False, True, False]


def test_a_request_that_was_under_way_at_a_sign_out_makes_no_code_and_signs_nobody_out(world):
    (owner, other), _ = with_devices(world, 1)
    token = other.cookies[world.site.cookie_name]
    with world.services.database.reading() as tx:
        caller = Caller(world.services, *identity.recognise(tx, token), "", "")
    owner.post("/api/me/sign-out-others")
    for use_case in (devices.new_code, devices.sign_out_others):
        with pytest.raises(devices.SignedOutError):
            world.run(lambda _, use_case=use_case: use_case(caller, token))
    assert are_signed_in([owner, other]) == [True, False]


def live(player, game):
    return player.http.websocket_connect(f"ws://localhost/api/games/{game['id']}/live")


def test_a_signed_out_device_loses_its_socket_and_the_caller_keeps_its_own(world):
    (owner, other), _ = with_devices(world, 1)
    game = owner.create()
    with live(owner, game) as kept, live(other, game) as lost:
        assert kept.receive_json() == lost.receive_json() == {"type": "changed", "version": None}
        owner.post("/api/me/sign-out-others")
        with pytest.raises(WebSocketDisconnect, check=lambda closed: closed.code == 1008):
            lost.receive_json()
        owner.move(game)
        assert [kept.receive_json()["type"] for _ in range(2)] == ["changed", "state"]


@pytest.mark.slow
def test_a_sign_out_reaches_the_other_servers(make_world, postgres_url):
    with make_world(postgres_url) as one, make_world(postgres_url) as two:
        (owner, other), _ = with_devices(one, 1)
        game, other = owner.create(), two.player(other.cookies)
        # A server counts one when it starts to listen.
        eventually(lambda: two.services.games.sign_outs)
        assert other.state(game)
        with live(other, game) as socket:
            socket.receive_json()
            owner.post("/api/me/sign-out-others")
            with pytest.raises(WebSocketDisconnect):
                socket.receive_json()
        assert refusal(other.http.get(f"/api/games/{game['id']}")) == (404, "unknown_game")


def test_a_page_with_a_bad_address_says_so_plainly(sqlite_world):
    for path in ("/daily?day=junk", "/hollow/matches?page=0", "/games/0/hands/first"):
        page = sqlite_world.player().http.get(path)
        assert (page.status_code, "Check the link" in page.text, "input" in page.text.lower()) == (
            422,
            True,
            False,
        )
