"""A server with a public URL, as it is reached through a tunnel and from its own machine."""

import pytest

from hearts.features.site import others_can_reach
from tools.harness.player import refusal

PUBLIC = "https://family.tunnel.test"


@pytest.fixture
def world(make_world):
    with make_world(public_url=PUBLIC, lan_url="http://192.168.1.20:8026") as world:
        yield world


@pytest.mark.parametrize("host", ["family.tunnel.test", "127.0.0.1:8026"], ids=["Host kept", "Host replaced"])
def test_a_guest_joins_through_a_tunnel(world, host):
    table = world.player().create("friends", name="Host")
    guest = world.player(url=PUBLIC)
    # The tunnel's own hop is plain http.
    page = world.player().http.get("/", headers={"host": host, "x-forwarded-proto": "https"})
    assert page.headers["set-cookie"].endswith("; Secure")

    assert guest.http.get("/", headers={"host": host}).is_success
    guest.http.headers.update({"host": host, "origin": PUBLIC, "referer": f"{PUBLIC}/"})
    assert guest.act(table, "join", name="Guest")["seat"] == 1
    assert guest.state(table)["seat"] == 1
    for elsewhere in ("https://other.tunnel.test", f"{PUBLIC}.other.test", f"{PUBLIC}:8443"):
        guest.http.headers["origin"] = elsewhere
        assert refusal(guest.attempt(table, "leave")) == (403, "cross_site")


def test_the_local_address_still_works_and_links_give_the_public_one(world):
    player = world.player()
    player.http.headers["origin"] = "http://localhost"
    assert "Secure" not in player.http.get("/").headers["set-cookie"]
    assert player.create("friends", name="Host")["lobby"]["url"].startswith(f"{PUBLIC}/join/")
    game = player.play_hands(player.create())
    assert player.act(game, "hands/1/share")["url"].startswith(f"{PUBLIC}/hands/")
    assert refusal(player.http.get("/", headers={"host": "other.tunnel.test"})) == (400, "unknown_host")


def test_which_addresses_others_can_reach():
    local = ["http://localhost:8026", "http://LOCALHOST.", "http://127.0.0.1", "http://[::1]:8026"]
    public = [PUBLIC, "http://192.168.1.20:8026", "http://[2001:db8::1]"]
    assert list(filter(others_can_reach, local + public)) == public
