import mimetypes
from pathlib import Path

import pytest

import hearts.web
from tests.support.player import refusal


def test_the_first_answer_sets_a_cookie_that_pages_renew(sqlite_world):
    player = sqlite_world.player()
    cookie = player.http.get("/api/games/none").headers["set-cookie"]
    assert cookie.endswith("; Path=/; HttpOnly; SameSite=Lax")
    assert "set-cookie" not in player.http.get("/api/me").headers
    assert player.http.get("/").headers["set-cookie"] == cookie
    assert (
        sqlite_world.player(url="https://localhost").http.get("/").headers["set-cookie"].endswith("; Secure")
    )
    assert "set-cookie" not in sqlite_world.player().http.get("/healthz").headers
    assert sqlite_world.player({sqlite_world.site.cookie_name: "junk"}).get("/api/me")["xp"] == 0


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
