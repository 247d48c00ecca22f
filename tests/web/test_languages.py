"""Which language a request is answered in."""

import random
import re

import pytest

from hearts.i18n import catalogues
from hearts.progression import names
from tools.harness.player import refusal


def asking_for(header):
    return {"accept-language": header.encode("latin-1")}


def language_of(page):
    return re.search(r'<html lang="(\w+)"', page.text)[1]


def test_a_page_is_in_the_best_language_that_the_browser_takes(sqlite_world):
    http = sqlite_world.player().http
    expected = {
        "de": ["de", "DE", "de_AT", "ja,de;q=0.1", "es;q=0.4, de;q=0.9", "es;q=0,de", "*,de", "de," * 9000],
        "es": ["es-MX", "es-419", "es-MX,en;q=0.5", "en;q=0.5,es-MX", "es,fr"],
        "en": [
            "",
            "ja",
            "*",
            "en-US,de;q=0.9",
            "es;q=0",
            "es;q=x",
            "es;q=9",
            "den",
            ";;,=",
            '"',
            "\xff-",
            "x" * 9000,
        ],
    }
    for code, headers in expected.items():
        for header in headers:
            assert language_of(http.get("/join/X", headers=asking_for(header))) == code, header[:40]
    assert language_of(http.get("/join/X")) == "en"


def test_a_long_header_is_never_cut_within_an_entry(sqlite_world):
    http = sqlite_world.player().http
    for length in range(190, 202):
        assert language_of(http.get("/join/X", headers=asking_for(f"{'x' * length},den,es;q=0"))) == "en"


@pytest.mark.parametrize(
    ("path", "status"),
    [("/", 200), ("/help", 200), ("/nowhere", 404), ("/hands/x", 404), ("/hollow/matches?page=0", 422)],
)
def test_the_setting_beats_the_browser(sqlite_world, path, status):
    player = sqlite_world.player()
    for setting, code in [("fr", "fr"), ("en", "en"), ("auto", "de")]:
        player.patch("/api/me", settings={"language": setting})
        page = player.http.get(path, headers=asking_for("de"))
        assert (page.status_code, language_of(page)) == (status, code)


@pytest.mark.parametrize("setting", ["xx", "es-MX", "", 3])
def test_an_unknown_setting_is_refused(sqlite_world, setting):
    player = sqlite_world.player()
    answer = player.http.patch("/api/me", json={"settings": {"language": setting}})
    assert refusal(answer) == (422, "invalid_input")
    assert "language" in answer.json()["detail"]
    assert setting == 3 or "auto, en, de" in answer.json()["detail"]
    assert player.get("/api/me")["settings"]["language"] == "auto"


def test_a_setting_whose_catalogue_has_gone_gives_way_to_the_browser(sqlite_world, monkeypatch):
    player = sqlite_world.player()
    player.patch("/api/me", settings={"language": "fr"})
    monkeypatch.delitem(catalogues.FILES, "fr")
    assert language_of(player.http.get("/", headers=asking_for("de"))) == "de"


def test_the_api_follows_only_the_request_and_its_codes_never_change(sqlite_world):
    player = sqlite_world.player()
    game = player.play(player.create(), until=lambda state: state["phase"] == "play" and state["refusals"])
    player.patch("/api/me", settings={"language": "de"})
    card, reason = next(iter(game["refusals"].items()))
    answers = [
        player.http.post(
            f"/api/games/{game['id']}/moves", json={"step": game["step"], "cards": [card]}, headers=headers
        )
        for headers in [{}, *map(asking_for, catalogues.FILES)]
    ]
    assert answers[0].json()["detail"] == reason
    assert len({refusal(answer) for answer in answers}) == 1
    assert len({answer.json()["detail"] for answer in answers}) == len(catalogues.codes())


@pytest.mark.parametrize("code", catalogues.codes())
def test_a_page_links_only_its_own_language(sqlite_world, code):
    http = sqlite_world.player().http
    links = re.findall(r'"(/static/\w+/words/(\w+)\.js)"', http.get("/", headers=asking_for(code)).text)
    assert [found for _, found in links] == ([] if code == "en" else [code])
    for address, _ in links:
        assert http.get(address).headers["content-type"] == "text/javascript; charset=utf-8"
    assert http.get("/static/words/xx.js").status_code == 404


@pytest.mark.parametrize(
    ("linked", "code"), [("es", "es"), ("DE-at", "de"), ("en", "en"), ("xx", "fr"), ("", "fr")]
)
def test_a_link_beats_the_setting(sqlite_world, linked, code):
    player = sqlite_world.player()
    player.patch("/api/me", settings={"language": "fr"})
    assert language_of(player.http.get("/help", params={"lang": linked})) == code


def test_a_name_that_we_give_is_in_the_players_language_and_follows_it(sqlite_world):
    player, given = sqlite_world.player(), {}
    first = player.http.get("/api/me", headers=asking_for("de")).json()["name"]
    for code in ("en", "es", "fr", "de"):
        given[code] = player.patch("/api/me", settings={"language": code})["name"]
    assert (len(set(given.values())), given["de"]) == (4, first)
    player.create("friends", name="Ada")
    assert player.patch("/api/me", settings={"language": "fr"})["name"] == "Ada"


def test_each_language_has_a_hundred_names_that_fit():
    english = {names.woodland_name(random.Random(seed)) for seed in range(2000)}
    for code in catalogues.codes():
        given = {names.clean_name(names.in_language(name, code)) for name in english}
        assert (len(given), {names.in_language(name, "en") for name in given}) == (100, english)
