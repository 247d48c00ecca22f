from hearts.features.profiles.moving import CODES_REMEMBERED
from tests.support.player import seat_friends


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
    assert (world.count("profiles"), world.count("devices")) == (1, 2)

    for player in world.players(CODES_REMEMBERED + 2):
        world.now += 1
        player.post("/api/me/transfer", code=owner.post("/api/me/code")["code"])
    assert world.count("devices") == 1 + CODES_REMEMBERED
    assert owner.get("/api/me")["name"] == player.get("/api/me")["name"] == name


def test_a_page_with_a_bad_address_says_so_plainly(sqlite_world):
    for path in ("/daily?day=junk", "/hollow?page=0", "/games/0/hands/first"):
        page = sqlite_world.player().http.get(path)
        assert (page.status_code, "Check the link" in page.text, "input" in page.text.lower()) == (
            422,
            True,
            False,
        )
