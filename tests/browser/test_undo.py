"""Undo and claim, under a double tap, a reload, a second tab and a dropped connection."""

import pytest
from playwright.sync_api import expect

from tools.harness.hands import moon_hand
from tools.harness.player import events

pytestmark = pytest.mark.slow

COUNT_FLIGHTS = """() => {
  window.flights = 0;
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) { flights += this.matches(".card"); return animate.apply(this, how); };
}"""


def play(visitor, cards=1):
    for _ in range(cards):
        visitor.click(".is-playable")
        visitor.page.wait_for_selector("#table[data-asking='']")
        visitor.next_thing()


def await_hand(visitor, size):
    expect(visitor.page.locator("button[data-card]")).to_have_count(size)
    expect(visitor.page.locator("#undo[aria-busy]")).to_have_count(0)
    return visitor.next_thing()


def test_the_first_undo_is_warned_of_and_the_result_says_assisted(visitor):
    page, game = visitor.page, visitor.api.create()
    visitor.sit(game)
    dealt = visitor.hand()
    expect(page.locator("#undo")).to_be_hidden()
    visitor.do("pass")
    visitor.button("Undo").click()
    expect(page.get_by_role("dialog")).to_contain_text("no place on the leaderboard")
    visitor.button("Cancel").click()
    assert (visitor.next_thing(), visitor.state["assisted"]) == ("play", False)

    visitor.button("Undo").click()
    visitor.button("Take it back").click()
    expect(page.locator("#pass")).to_be_visible()
    assert (await_hand(visitor, 13), visitor.hand()) == ("pass", dealt)
    expect(page.locator("#undo")).to_be_hidden()
    assert (visitor.sit(game), visitor.hand()) == ("pass", dealt)

    visitor.do("pass")
    expect(page.locator("#undo")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(page.locator("#pass")).to_be_visible()
    visitor.see_result(visitor.api.play(visitor.state))
    visitor.open_details()
    expect(page.locator(".result-details")).to_contain_text("Assisted")


def test_a_double_tap_takes_back_one_choice_in_both_tabs(visitor):
    page = visitor.page
    visitor.sit(visitor.replay(moon_hand(), 4))
    play(visitor, 2)
    other = visitor.new_tab()
    other.goto(page.url)
    expect(other.locator("button[data-card]")).to_have_count(10)
    page.bring_to_front()
    page.evaluate(COUNT_FLIGHTS)
    visitor.button("Undo").dblclick(delay=60)
    await_hand(visitor, 11)
    assert len(events(visitor.state, "undo")) == 1
    assert page.evaluate("flights") == 4
    expect(page.locator(".south .chip")).to_contain_text("2 points")
    expect(other.locator("button[data-card]")).to_have_count(11)
    page.keyboard.press("Meta+z")
    await_hand(visitor, 12)
    assert visitor.hand() == visitor.state["view"]["hand"]


def test_an_undo_pressed_offline_takes_back_the_card_that_was_on_its_way(visitor):
    visitor.keep_to_http()
    visitor.sit(visitor.replay(moon_hand(), 4))
    play(visitor)
    held = visitor.hand()
    expect(visitor.page.locator("#undo")).to_be_visible()
    visitor.context.set_offline(True)
    visitor.click(".is-playable")
    visitor.button("Undo").click()
    expect(visitor.page.locator("#offline")).to_be_visible()
    expect(visitor.page.locator("button[data-card]")).to_have_count(10)
    visitor.context.set_offline(False)
    await_hand(visitor, 11)
    assert visitor.hand() == held == visitor.state["view"]["hand"]


def test_an_undo_whose_answer_is_lost_happens_once(visitor):
    page = visitor.page
    visitor.keep_to_http()
    visitor.sit(visitor.replay(moon_hand(), 4))
    play(visitor, 2)
    page.route("**/undo?*", lambda route: (route.fetch(), route.abort()), times=1)
    visitor.button("Undo").click()
    await_hand(visitor, 11)
    assert len(events(visitor.state, "undo")) == 1


def test_a_claim_takes_the_rest_in_one_tap(visitor):
    page = visitor.page
    visitor.keep_to_http()
    game = visitor.replay(moon_hand(), 4)
    visitor.sit(game)
    visitor.switch("tap_to_collect")
    page.route("**/claim?*", lambda route: (route.fetch(), route.abort()), times=1)
    visitor.button("Claim the last 12 tricks").dblclick()
    assert visitor.next_thing() == "summary"
    assert visitor.sit(game) == "summary"
    assert visitor.state["sheet"] == [[0, 26, 26, 26]]


def test_the_daily_deal_has_no_undo(visitor):
    visitor.sit(visitor.api.move(visitor.api.create("daily")))
    expect(visitor.page.locator("#undo")).to_have_count(0)
