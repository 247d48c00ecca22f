"""Spectators, and those of them who ask for a seat."""

import pytest
from playwright.sync_api import expect

from tools.harness.open_tables import deal_open_table, fill_open_table, hold_clocks
from tools.harness.player import seat_friends
from tools.harness.visitor import HURRIED

pytestmark = pytest.mark.slow


def test_an_open_table_is_found_and_watched_to_its_end(visitor, site):
    page, player = visitor.page, site.player()
    game = fill_open_table(site, {"Ada": player})
    deal_open_table(site, player, game)
    page.goto("/watch")
    page.click(f"a[href*='{game['id']}']")
    expect(page.locator("#gallery")).to_have_text("You are watching.", use_inner_text=True)
    visitor.set_pace(HURRIED)

    state = player.play(player.state(game), until=lambda state: len(state["view"]["plays"]) > 4)
    hold_clocks(site)
    expect(page.get_by_role("timer", name="Seconds left for Ada")).to_be_visible()
    expect(page.locator(".slot .card")).to_have_count(len(state["view"]["plays"]) % 4)
    assert (visitor.hand(), page.locator(".south .seat-name").text_content()) == ([], "Ada")

    player.play(state)
    expect(page.locator("dialog.result footer > :visible")).to_have_text(
        ["Watch another", "Details and review", "Home"]
    )


def test_a_spectator_with_no_socket_polls(visitor, site):
    host = site.player()
    game = seat_friends(host)
    visitor.keep_to_http()
    visitor.page.goto(f"/games/{game['id']}/watch")
    expect(visitor.page.locator("#gallery")).to_be_visible()
    visitor.set_pace(HURRIED)
    host.play_hands(game)
    expect(visitor.page.locator("#pass-sign")).to_have_text("Pass right")


def test_one_spectator_too_many_is_told_why(visitor, site):
    game, refusal = seat_friends(site.player()), {"detail": "Too many.", "code": "too_many_spectators"}
    visitor.page.route("**/api/games/*/watch", lambda route: route.fulfill(status=429, json=refusal), times=1)
    visitor.page.goto(f"/games/{game['id']}/watch")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Too many.")
    visitor.page.get_by_role("link", name="Try again").click()
    expect(visitor.page.locator("#gallery")).to_be_visible()


def test_a_latecomer_is_refused_and_then_given_a_bots_seat_at_the_next_deal(visit):
    host, late = visit(), visit()
    game = seat_friends(host.api, target=100)
    host.sit(game)
    late.page.goto(game["lobby"]["url"])
    late.page.get_by_label("Your name").fill("Ada")
    late.button("Ask for a seat").click()
    expect(late.page.locator("#gallery")).to_contain_text("You have asked Host for a seat.")
    host.button("Say no").click()
    expect(late.page.get_by_role("alert")).to_contain_text("no seat for you just now")

    late.page.get_by_role("link", name="Ask for a seat").click()
    late.button("Ask for a seat").click()
    for label in ["Decide later", "Menu", "Answer Ada", "Give Olwen’s seat"]:
        host.button(label).click()
    expect(late.page.locator("#gallery")).to_contain_text("You sit down at the next deal.")
    assert late.hand() == []

    host.api.play_hands(host.state)
    assert late.arrive() == "pass"
    assert (late.state["seat"], sorted(late.hand())) == (2, sorted(late.state["view"]["hand"]))
    late.button("Scores").click()
    expect(late.page.locator(".sheet tbody tr")).to_have_count(1)
    expect(late.page.locator(".sheet a")).to_have_count(0)
