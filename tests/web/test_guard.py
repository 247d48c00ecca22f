import mimetypes
from pathlib import Path

import pytest

import hearts.web
from tools.harness.player import refusal


def test_the_first_answer_sets_a_cookie_that_pages_renew(sqlite_world):
    player = sqlite_world.player()
    cookie = player.http.get("/api/me").headers["set-cookie"]
    assert cookie.endswith("; Path=/; HttpOnly; SameSite=Lax")
    assert "set-cookie" not in player.http.get("/api/me").headers
    assert player.http.get("/").headers["set-cookie"] == cookie
    assert (
        sqlite_world.player(url="https://localhost").http.get("/").headers["set-cookie"].endswith("; Secure")
    )
    assert "set-cookie" not in sqlite_world.player().http.get("/healthz").headers
    assert sqlite_world.player({sqlite_world.site.cookie_name: "junk"}).get("/api/me")["xp"] == 0


def fetched(site, destination, **more):
    return {"sec-fetch-site": site, "sec-fetch-dest": destination, **more}


ELSEWHERE = "http://other.test"
PAGE = "text/html,application/xhtml+xml"


@pytest.mark.parametrize(
    ("request_line", "headers", "status"),
    [
        ("GET /nothing", {}, 404),
        ("GET /api/games/none", {}, 404),
        ("GET /", {"host": "other.test"}, 400),
        ("POST /", {}, 405),
        ("POST /api/games", {}, 422),
        ("POST /", fetched("cross-site", "document", origin=ELSEWHERE), 403),
        ("POST /", {"origin": "null", "accept": PAGE}, 403),
        ("POST /api/me/code", {"referer": ELSEWHERE, "accept": PAGE}, 200),
        ("POST /api/me/code", fetched("cross-site", "document", origin="https://localhost"), 200),
        *[("GET /", fetched("cross-site", kind), 200) for kind in ("image", "iframe", "object", "empty")],
        ("GET /api/me", fetched("same-site", "script"), 200),
        ("GET /help/", fetched("cross-site", "image"), 307),
        ("GET /", fetched("cross-site", "document", **{"sec-purpose": "prefetch"}), 200),
        ("HEAD /", fetched("cross-site", "document"), 200),
        ("GET /", {"referer": f"{ELSEWHERE}/localhost", "accept": "image/*"}, 200),
        ("GET /", {"origin": ELSEWHERE, "accept": PAGE}, 200),
    ],
)
def test_neither_a_refusal_nor_another_site_sets_the_cookie(sqlite_world, request_line, headers, status):
    answer = sqlite_world.player().http.request(
        *request_line.split(), headers=headers, follow_redirects=False
    )
    assert (answer.status_code, answer.headers.get("set-cookie")) == (status, None)


SAFARI = {"user-agent": "Mozilla/5.0 (iPhone) Safari/605.1.15"}
PAGES_OPENED = [
    fetched("cross-site", "document"),
    fetched("none", "document"),
    fetched("same-origin", "document"),
    {"referer": ELSEWHERE, "accept": PAGE},
    {"referer": "http://localhost/help", "accept": PAGE},
    SAFARI | {"accept": PAGE},
]
OWN_FETCHES = [fetched("same-origin", "empty"), {"referer": "http://localhost/help"}]


@pytest.mark.parametrize("opening", PAGES_OPENED)
def test_a_browser_keeps_the_profile_that_its_first_page_showed(sqlite_world, opening):
    player = sqlite_world.player()
    page = player.http.get("/hollow", headers=opening).text
    assert player.http.get("/api/me", headers=OWN_FETCHES[0]).json()["name"] in page
    key = sqlite_world.site.cookie_name
    assert sqlite_world.player({key: player.cookies[key]}).get("/api/me")["name"] in page


@pytest.mark.parametrize("headers", OWN_FETCHES, ids=["https", "plain http"])
def test_our_own_fetch_without_its_cookie_is_refused_and_is_given_none(sqlite_world, headers):
    http = sqlite_world.player().http
    for answer in (
        http.get("/api/me", headers=headers),
        http.get("/api/games/abc", headers=headers),
        http.post("/api/games", json={}, headers=headers | {"origin": "http://localhost"}),
    ):
        assert refusal(answer) == (403, "no_cookie")
    assert http.get("/", headers=headers).is_success
    assert (dict(http.cookies), sqlite_world.count("profiles")) == ({}, 0)


@pytest.mark.parametrize("headers", [*PAGES_OPENED, *OWN_FETCHES, SAFARI, {"origin": "http://localhost"}])
def test_no_request_from_which_a_browser_withholds_its_cookie_costs_the_profile(sqlite_world, headers):
    owner = sqlite_world.player()
    owner.patch("/api/me", name="Ada")
    for path in ("/", "/api/me"):
        owner.http.get(path, headers=headers | {"cookie": ""})
        assert "Ada" in owner.http.get("/hollow").text
        assert owner.get("/api/me")["name"] == "Ada"


def test_a_script_that_sends_some_of_a_browsers_headers_keeps_its_profile(sqlite_world):
    for headers in (SAFARI, {"origin": "http://localhost"}, {"sec-fetch-mode": "cors"}):
        script = sqlite_world.player()
        script.http.headers.update(headers)
        assert script.move(script.create())["phase"] == "play"


def test_a_shared_hand_opens_in_a_browser_that_blocks_cookies(sqlite_world):
    owner = sqlite_world.player()
    token = owner.act(owner.play_hands(owner.create()), "hands/1/share")["token"]
    answer = sqlite_world.player().http.get(f"/api/hands/{token}", headers=OWN_FETCHES[0])
    assert (answer.status_code, answer.headers.get("set-cookie")) == (200, None)


def test_a_second_cookie_of_our_name_is_never_copied_over_the_first(sqlite_world):
    http, name = sqlite_world.player().http, sqlite_world.site.cookie_name
    for planted in ("junk", "b" * 64):
        answer = http.get("/", headers={"cookie": f"{name}={'a' * 64}; {name}={planted}"})
        assert (answer.status_code, answer.headers.get("set-cookie")) == (200, None)


def test_head_works_wherever_get_does_and_is_not_in_the_spec(sqlite_world):
    player = sqlite_world.player()
    game = player.create()
    for path in ("/", "/healthz", "/help", f"/api/games/{game['id']}", "/openapi.json", "/nothing"):
        got, head = player.http.get(path), player.http.head(path)
        assert (head.status_code, head.headers) == (got.status_code, got.headers), path
    assert refusal(player.http.get("/api/me/code"))[0] == player.http.head("/api/me/code").status_code == 405
    assert not any("head" in operations for operations in player.get("/openapi.json")["paths"].values())


def test_only_known_host_names_are_served(make_world):
    with make_world(host_names=frozenset({"hearts.test"})) as world:
        http = world.player().http
        for host in (
            "localhost:8026",
            "a.localhost",
            "192.168.1.20:8026",
            "[::1]:8026",
            "Hearts.Test",
            "hearts.test.:80",
        ):
            assert http.get("/healthz", headers={"host": host}).is_success
        for host in ("other.test", "hearts.test.other.test", "localhost@other.test", "localhost:80/x", ""):
            assert refusal(http.get("/healthz", headers={"host": host})) == (400, "unknown_host")


def test_writes_from_another_site_are_refused(sqlite_world):
    http = sqlite_world.player().http
    for origin in ("http://other.test", "http://localhost:8000", "http://localhost.other.test", "null"):
        assert refusal(http.post("/api/games", json={}, headers={"origin": origin})) == (403, "cross_site")
    assert refusal(http.delete("/api/me", headers={"sec-fetch-site": "cross-site"})) == (403, "cross_site")
    assert sqlite_world.count("games") == 0
    for headers in (
        {},
        {"origin": "http://localhost"},
        {"origin": "https://localhost", "host": "localhost:443"},
    ):
        assert http.post("/api/games", json={}, headers=headers).is_success


def test_malformed_and_oversized_bodies(sqlite_world):
    http = sqlite_world.player().http

    def send(content, media_type="application/json"):
        return refusal(http.post("/api/games", content=content, headers={"content-type": media_type}))

    assert (
        send(b"{") == send(b"[]") == send(b"") == send(b"mode=solo", "text/plain") == (422, "invalid_input")
    )
    assert send(rb'{"\ud800": 1}')[0] == send(rb'{"mode": "friends", "name": "\ud800"}')[0] == 422
    assert send(b"\xff\xfe\xfd")[0] in (400, 422)
    assert send(b"[" * 30_000)[0] in (400, 422)
    assert send(b" " * 40_000) == send(iter([b" " * 20_000] * 2)) == (413, "body_too_large")


@pytest.mark.parametrize("framed", [bytes, lambda body: iter([body])], ids=["by length", "chunked"])
def test_an_oversized_body_changes_nothing_even_where_no_body_is_read(sqlite_world, framed):
    player, most = sqlite_world.player(), sqlite_world.site.limits.body_bytes
    player.create()
    before = sqlite_world.everything_stored()
    answer = player.http.post("/api/me/code", content=framed(b" " * (most + 1)))
    assert refusal(answer) == (413, "body_too_large")
    assert "32,768 bytes" in answer.json()["detail"]
    assert sqlite_world.everything_stored() == before
    assert player.http.post("/api/me/code", content=framed(b" " * most)).is_success


def test_unknown_addresses(sqlite_world):
    http = sqlite_world.player().http
    assert refusal(http.get("/api/nothing")) == (404, "not_found")
    assert refusal(http.put("/api/me")) == (405, "method_not_allowed")
    page = http.get("/nothing")
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")


@pytest.mark.parametrize("path", ["/", "/api/me", "/nothing"])
def test_every_answer_has_a_content_security_policy_and_is_never_stored(sqlite_world, path):
    headers = sqlite_world.player().http.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "no-store" in headers["cache-control"]


def test_scripts_have_their_type_and_are_compressed_and_revalidated(sqlite_world, monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    static = Path(hearts.web.__file__).parent / "static"
    path = max(static.rglob("*.js"), key=lambda path: path.stat().st_size).relative_to(static).as_posix()
    http = sqlite_world.player().http
    headers = http.get(f"/static/{path}").headers
    assert headers["content-type"] == "text/javascript; charset=utf-8"
    assert (headers["content-encoding"], headers["cache-control"]) == ("gzip", "no-cache")
    assert not {"last-modified", "content-security-policy", "set-cookie"} & set(headers)
    assert http.get(f"/static/{path}", headers={"if-none-match": headers["etag"]}).status_code == 304


def test_links_made_on_the_serving_machine_use_its_network_address(make_world):
    with make_world(lan_url="http://192.168.1.20:8026", host_names=frozenset({"hearts.test"})) as world:
        assert world.player().create("friends")["lobby"]["url"].startswith("http://192.168.1.20:8026/join/")
        named = world.player(url="https://hearts.test")
        assert named.create("friends")["lobby"]["url"].startswith("https://hearts.test/join/")
