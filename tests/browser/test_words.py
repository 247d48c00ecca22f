"""What the pages say, which needs no browser."""

import html
import re

import pytest

from hearts.coach.plans import PLANS
from hearts.progression import record, scores
from hearts.rules.options import HOUSE_RULES
from hearts.web import rendering
from tools.harness.player import seat_friends

pytestmark = pytest.mark.slow


def words(response):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", response.text)).split())


def preview(response):
    found = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', response.text)
    return {name: html.unescape(value) for name, value in found}


def test_the_help_takes_its_figures_from_the_scoring(sqlite_world, monkeypatch):
    monkeypatch.setattr(scores, "WIN_BONUS", 123)
    monkeypatch.setattr(record, "FIRST_OF_DAY_XP", 45)
    said = words(sqlite_world.player().http.get("/help"))
    assert "123 if you won, plus 50" in said
    assert "1 on Easy, 1.5 on Medium, 2 on Hard, 2.5 on Expert and 3 on Master." in said
    assert "78, minus the points from your 3 hands, plus 20" in said
    assert "and 45 more" in said


@pytest.mark.parametrize("path", ["/", "/help"])
def test_every_house_rule_is_offered_and_explained(sqlite_world, path):
    said = words(sqlite_world.player().http.get(path))
    assert [rule.name for rule in HOUSE_RULES if rule.title not in said or rule.summary not in said] == []


def test_one_of_a_thing_is_singular(sqlite_world):
    player = sqlite_world.player()
    player.play_hands(player.create())
    assert "The last hand." in words(player.http.get("/hollow/matches"))
    player.play(player.create("daily"))
    assert "1 player." in words(player.http.get("/daily"))
    points = rendering.templates.get_template("hollow/games.html").module.points
    assert [points(total) for total in (1, -1, 0)] == ["1 point", "−1 point", "0 points"]


def test_invitations_and_shared_hands_have_a_preview(sqlite_world):
    host, crawler = sqlite_world.players(2)
    table = host.create("friends", name='"><b>Bo')
    shown = preview(crawler.http.get(table["lobby"]["url"]))
    assert (shown["title"], shown["url"]) == ('"><b>Bo saved you a seat', table["lobby"]["url"])
    assert shown["image"].startswith("http://localhost/")
    assert crawler.http.get(shown["image"]).headers["content-type"] == "image/png"

    link = host.act(host.play_hands(host.create()), "hands/1/share")["url"]
    assert preview(crawler.http.get(link))["url"] == link
    assert preview(host.http.get(f"/games/{seat_friends(host)['id']}")) == {}


def test_each_plan_has_its_own_line_in_the_help(sqlite_world):
    page = sqlite_world.player().http.get("/help").text
    assert re.findall(r'<dt id="idea-(\w+)">.+?</dt>\s*<dd>.+?\. \w.+?</dd>', page) == list(PLANS)
