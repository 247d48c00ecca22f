"""Playing strangers: the waiting room, the clock and quitting."""

import re

import pytest
from playwright.sync_api import expect

from tools.harness.open_tables import deal_open_table, fill_open_table, hold_clocks, run_out_clocks
from tools.harness.player import eventually

pytestmark = pytest.mark.slow


def test_the_waiting_room_shows_who_comes_and_then_bots_fill_it(visitor, site):
    page = visitor.page
    game = fill_open_table(site, {"Ada": visitor.api})
    visitor.open_lobby(game)
    expect(page.locator("#lobby-wait")).to_have_text(re.compile(r"Bots fill the free seats in \d+\ss\."))
    site.player().post("/api/games", mode="public", name="Bo")
    site.keep_present(game)
    expect(page.locator("#lobby-seats b")).to_have_text(["Ada", "Bo", "Free seat", "Free seat"])

    deal_open_table(site, visitor.api, game)
    assert visitor.arrive() == "pass"
    expect(page.locator(".clearing .seat-note")).to_have_text(["", "Bot", "Bot"])
    for name in ["Your seconds left", "Seconds left for Bo"]:
        expect(page.get_by_role("timer", name=name)).to_have_text("45")

    visitor.button("Menu").click()
    visitor.button("Quit the match").click()
    warning = page.get_by_role("dialog", name="Quit the match?")
    expect(warning).to_contain_text("the hand in play counts as 26 points")
    warning.get_by_role("button", name="Quit").click()
    page.wait_for_url(f"{visitor.url}/")
    assert visitor.api.state(game)["players"][0]["left"]


def test_leaving_the_waiting_room_frees_the_seat(visitor, site):
    other = site.player()
    game = fill_open_table(site, {"Ada": visitor.api, "Bo": other})
    visitor.open_lobby(game)
    visitor.button("Leave").dblclick()
    visitor.page.wait_for_url(f"{visitor.url}/")
    assert other.state(game)["players"][0]["kind"] == "empty"
    run_out_clocks(site)


def test_back_from_the_waiting_room_costs_nothing(visitor, site):
    page, other = visitor.page, site.player()
    game = fill_open_table(site, {"Ada": visitor.api, "Bo": other})
    page.goto("/help")
    visitor.open_lobby(game)
    page.wait_for_load_state("networkidle")
    page.go_back()
    eventually(lambda: not other.state(game)["players"][0]["connected"])
    deal_open_table(site, other, game)
    assert other.state(game)["players"][0]["kind"] == "bot"
    assert visitor.api.get("/api/me")["rating"]["value"] == 1500


def test_a_page_that_was_cut_off_at_the_deal_says_so_and_finds_another_table(visitor, site):
    page = visitor.page
    game = fill_open_table(site, {"Ada": visitor.api})
    visitor.open_lobby(game)
    visitor.api.act(game, "leave")
    expect(page.get_by_role("heading", name="You weren't dealt in")).to_be_visible()
    visitor.button("Find another table").dblclick()
    expect(page.locator("#lobby")).to_be_visible()
    visitor.button("Leave").click()
    page.wait_for_url(f"{visitor.url}/")


def test_two_time_outs_give_a_bot_the_seat_until_it_is_taken_back(visitor, site):
    page = visitor.page
    game = fill_open_table(site, {"Ada": visitor.api})
    deal_open_table(site, visitor.api, game)
    visitor.sit(game)
    visitor.card(visitor.hand()[0]).click()
    run_out_clocks(site)
    hold_clocks(site)
    expect(page.get_by_role("alert")).to_contain_text("Time ran out, so a bot made your move")
    assert (visitor.next_thing(), sorted(visitor.hand())) == ("play", sorted(visitor.state["view"]["hand"]))
    expect(page.get_by_role("timer")).to_have_text("20")
    expect(page).to_have_title("Your turn · Hearts Hollow")

    run_out_clocks(site)
    hold_clocks(site)
    explanation = page.get_by_role("dialog", name="A bot has your seat")
    expect(explanation).to_contain_text("twice in a row")
    expect(explanation).to_contain_text("counted as 26 points")
    page.keyboard.press("Escape")
    visitor.button("Take my seat back").click()
    assert (visitor.next_thing(), len(visitor.hand())) == ("play", 12)


def test_the_last_seconds_are_announced_and_a_summary_gives_way_to_the_clock(visitor, site):
    page, api = visitor.page, visitor.api
    game = fill_open_table(site, {"Ada": api})
    deal_open_table(site, api, game)
    api.play_hands(api.state(game))
    hold_clocks(site)
    page.clock.install()
    assert visitor.sit(game) == "summary"
    expect(page.locator("dialog.summary a")).to_have_count(0)
    page.clock.fast_forward(9000)
    visitor.play_until("pass", do=lambda _: None)

    # Only the page's time runs on, and no state comes to put it right.
    page.route("**/api/games/**", lambda _: None)
    page.clock.fast_forward(1000 * int(api.state(game)["clock"]["seconds_left"] - 3))
    expect(page.locator("#hurry")).to_contain_text("Seconds left")
    expect(page.locator(".south .dial")).to_have_class(re.compile("is-short"))
