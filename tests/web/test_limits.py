import pytest

from hearts import InvalidInputError
from hearts.features.limits import Limits, counted_as
from tools.harness.player import refusal

LIMITED = (429, "rate_limited")


@pytest.fixture
def strict(make_world):
    settings = [
        "games_per_profile=2",
        "games-per-address=3",
        "profiles_per_address=3",
        "guesses_per_address=2",
    ]
    with make_world(
        limits=Limits.parse([*settings, "reactions_per_profile=1", "exports_per_profile=1"])
    ) as world:
        yield world


def test_new_games_and_profiles_are_limited_but_moves_are_not(strict):
    one, two, three, four = strict.players(4)
    games = [one.create(), one.create()]
    answer = one.http.post("/api/games", json={})
    assert refusal(answer) == LIMITED
    assert "the limit is 2 a minute" in answer.json()["detail"]
    assert 0 < int(answer.headers["retry-after"]) <= 61

    two.create()
    assert refusal(three.http.post("/api/games", json={})) == refusal(four.http.get("/api/me")) == LIMITED
    assert strict.player(address="192.0.2.2").create()["phase"] == "pass"
    assert one.play_hands(games[0])["sheet"]


@pytest.mark.parametrize(
    ("host", "counted"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("::FFFF:c000:202", "192.0.2.2"),
        ("2001:DB8:0:1:ffff:2:3:4", "2001:db8:0:1::/64"),
        ("fe80::1%eth0", "fe80::/64"),
        ("not:an:address", "not:an:address"),
    ],
)
def test_what_an_address_is_counted_as(host, counted):
    assert counted_as(host) == counted


def test_an_ipv6_network_shares_one_limit(strict):
    addresses = [*(f"2001:db8:0:1:{n}::1" for n in range(4)), "2001:db8:0:2::1"]
    answers = [strict.player(address=address).http.post("/api/games", json={}) for address in addresses]
    assert [answer.is_success for answer in answers] == [True, True, True, False, True]
    assert refusal(answers[3]) == LIMITED


def test_only_wrong_codes_count_as_guesses(strict):
    owner, guesser = strict.players(2)
    table, code = owner.create("friends")["lobby"]["code"], owner.post("/api/me/code")["code"]

    def look_up(code):
        return guesser.http.get(f"/join/{code}").status_code

    def transfer(code):
        return guesser.http.post("/api/me/transfer", json={"code": code}).status_code

    for attempt, right in [(look_up, table), (transfer, code)]:
        assert [attempt(each) for each in (right, right, right, "AAA", "AAB", "AAC", right)] == [200] * 3 + [
            404,
            404,
            429,
            429,
        ]
    assert guesser.http.get(f"/join/{table}").status_code == 429


def test_reactions_and_exports_are_limited(strict):
    player = strict.player()
    table = player.create("friends")
    assert refusal(player.attempt(table, "react", reaction="free chat")) == (422, "invalid_input")
    player.act(table, "react", reaction="hello")
    player.get("/api/me/export")
    assert (
        refusal(player.attempt(table, "react", reaction="hello"))
        == refusal(player.http.get("/api/me/export"))
        == LIMITED
    )


@pytest.mark.parametrize("setting", ["speed=1", "sockets", "sockets=0", "sockets=-1", "sockets=many"])
def test_a_bad_setting_is_named(setting):
    with pytest.raises(InvalidInputError, match=setting.partition("=")[0]):
        Limits.parse([setting])
