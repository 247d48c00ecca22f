"""Whole matches, played as people play them."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def shown_totals(visitor):
    return sorted(map(int, visitor.page.locator(".result .standings td").all_inner_texts()))


def test_a_match_by_clicking_over_plain_http_with_a_closed_tab_in_the_middle(visit):
    visitor = visit(host="hollow.test")
    page = visitor.page
    page.goto("/")
    assert not page.evaluate("isSecureContext")
    page.click("#choices > summary")
    page.get_by_role("radio", name="Hard").check()
    page.get_by_role("radio", name="Quick, to 50").check()
    page.get_by_role("button", name="Play", exact=True).click()
    visitor.do(visitor.arrive())
    for _ in range(3):
        visitor.do(visitor.next_thing())
    visitor.next_thing()
    held = visitor.hand()

    visitor.reopen("/")
    expect(visitor.page.locator(".unfinished")).to_contain_text("Hard, to 50")
    visitor.page.get_by_role("link", name="Resume").click()
    assert (visitor.arrive(), visitor.hand()) == ("play", held)
    visitor.play_until("result")

    state = visitor.state
    assert (state["phase"], shown_totals(visitor)) == ("over", sorted(state["totals"]))
    score = str(state["result"]["score"]).replace("-", "−")
    visitor.open_details()
    expect(visitor.page.locator(".breakdown dd").last).to_have_text(score)
    visitor.page.keyboard.press("Escape")
    visitor.button("Play again").click()
    visitor.page.wait_for_url(lambda url: state["id"] not in url)
    assert (visitor.arrive(), visitor.state["level"]) == ("pass", "hard")


def test_a_match_by_keyboard_alone_with_every_play_announced(visit):
    visitor = visit(reduced_motion="reduce")
    page, press = visitor.page, visitor.page.keyboard.press
    page.goto("/")
    for key in [*["Tab"] * 9, "Enter", "Tab", "Tab", "ArrowLeft", *["Shift+Tab"] * 3, "Enter"]:
        press(key)
    visitor.arrive()
    keys = {
        "pass": ["ArrowLeft", "Space", "ArrowLeft", "Enter", "ArrowLeft", "Space", "ArrowUp", "Enter"],
        "play": ["Enter"],
        "summary": ["Enter"],
    }

    def do(thing):
        for key in keys[thing]:
            press(key)

    visitor.play_until("summary", do)
    expect(page.get_by_role("log")).to_contain_text("You played the ")
    expect(page.get_by_role("log")).to_contain_text(" took ")
    visitor.play_until("result", do)
    assert (visitor.state["target"], shown_totals(visitor)) == (50, sorted(visitor.state["totals"]))
