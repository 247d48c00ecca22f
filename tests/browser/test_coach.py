"""The coach at the table: what a hint offers, and the coach that speaks up by itself."""

import re

import pytest
from playwright.sync_api import expect

from tools.harness.hands import blunder
from tools.harness.reading import as_shown
from tools.harness.visitor import HURRIED

pytestmark = pytest.mark.slow


def sit_before_a_blunder(visitor, **settings):
    visitor.change_settings(**settings)
    visitor.sit(visitor.replay(*blunder()))


def test_a_hint_answers_for_any_card_and_its_links_keep_the_place(visitor):
    page, addresses = visitor.page, []
    page.on("request", lambda request: addresses.append(request.url))
    sit_before_a_blunder(visitor)
    assert not [address for address in addresses if "coach" in address]
    visitor.button("Hint").click()
    visitor.button("Why not").dblclick()
    expect(page.locator(".options button")).to_have_count(len(visitor.state["legal"]))
    page.locator(".options").get_by_role("button", name="queen of spades").click()
    expect(page.locator(".verdict h3")).to_contain_text("That would cost")

    with page.expect_popup() as opened:
        page.locator(".verdict a").first.click()
    expect(opened.value.locator(".ideas :target")).to_be_in_viewport()
    opened.value.close()
    page.locator(".coaching").get_by_role("button", name="Show me").click()
    expect(page.locator(".lines .aside")).to_contain_text("a guess")
    for _ in range(2):
        page.locator("dialog[open] .close").last.click()
    assert (visitor.next_thing(), len(visitor.hand()), len(visitor.state["view"]["plays"])) == ("play", 12, 7)


def test_the_coach_offers_to_take_a_costly_card_back_and_is_quiet_after_a_good_one(visitor):
    page = visitor.page
    sit_before_a_blunder(visitor, coach=True)
    page.wait_for_load_state("networkidle")
    # The verdict may well come while the card is still in the air.
    visitor.set_pace(0)
    with page.expect_response("**/verdict"):
        visitor.card("QS").click(force=True)
    visitor.set_pace(HURRIED)
    expect(page.locator(".coaching h3")).to_contain_text(as_shown("Trick 2: the Q♠ cost"))
    visitor.button("Take it back").dblclick()
    expect(page.locator(".is-playable[data-card=QS]")).to_be_visible()
    with page.expect_response("**/verdict") as verdict:
        visitor.card("5S").click()
    assert not verdict.value.json()["costly"]
    assert visitor.next_thing() == "play"
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_play_never_waits_for_the_coach_and_a_late_verdict_is_dropped(visitor):
    page, held = visitor.page, []
    sit_before_a_blunder(visitor, coach=True)
    page.wait_for_load_state("networkidle")
    page.route("**/verdict", lambda route: held.append((route, route.fetch())), times=1)
    visitor.card("QS").click()
    while not held:
        page.wait_for_timeout(20)
    route, answer = held[0]
    assert answer.json()["costly"]
    assert visitor.next_thing() == "play"
    page.route("**/verdict", lambda route: route.abort())
    visitor.do("play")
    with page.expect_response("**/verdict"):
        route.fulfill(response=answer)
    assert visitor.next_thing() == "play"
    expect(page.locator("dialog[open], .notice:visible")).to_have_count(0)


def test_the_coach_is_off_until_asked_for(visitor):
    addresses = []
    visitor.page.on("request", lambda request: addresses.append(request.url))
    sit_before_a_blunder(visitor)
    visitor.card("QS").click()
    assert visitor.next_thing() == "play"
    assert not [address for address in addresses if "coach" in address or "verdict" in address]


def test_a_hint_outlasts_a_double_tap_and_is_closed_by_tap_or_key(visit):
    visitor = visit("short-phone")
    page = visitor.page
    sit_before_a_blunder(visitor, easy_to_see=True, prompts_seen=["follow", "received"])
    turn = page.locator("#prompt").inner_text()
    for close in (lambda: visitor.button("Close").click(), lambda: page.keyboard.press("Enter")):
        visitor.button("Hint").click()
        expect(page.locator("#prompt b").first).to_have_text(re.compile(r"^Try \w+\.$"))
        visitor.button("Close").dispatch_event("click", {"detail": 2})
        expect(page.locator(".is-suggested")).to_have_count(1)
        close()
        expect(page.locator("#prompt")).to_have_text(turn)
        expect(visitor.button("Hint")).to_be_focused()
        assert visitor.hand(".is-suggested") == []
