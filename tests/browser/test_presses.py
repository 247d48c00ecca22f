"""A tap or key meant for one screen never presses the next, and a double tap does a thing once."""

import pytest
from playwright.sync_api import expect

from tools.harness.hands import moon_hand

pytestmark = pytest.mark.slow


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def ready_to_pass(visitor):
    """Ada has chosen three cards at a shared device. Gives the place of the cover's button."""
    visitor.sit(visitor.api.create("shared", players=["Ada", "Bo"]))
    reveal = centre(visitor.page.locator("#reveal"))
    visitor.do("cover")
    visitor.next_thing()
    for name in visitor.hand()[:3]:
        visitor.card(name).click()
    return reveal


def assert_still_covered(visitor):
    assert visitor.next_thing() == "cover"
    assert (visitor.state["phase"], visitor.hand()) == ("cover", [])
    expect(visitor.page.locator("#reveal")).not_to_have_attribute("aria-busy", "true")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_key_does_not_lift_the_next_cover(visitor, key):
    page = visitor.page
    ready_to_pass(visitor)
    page.focus("#pass")
    page.keyboard.down(key)
    if key == "Space":
        # Space presses a button as it comes up, so what is held is a second press.
        page.keyboard.up(key)
        page.keyboard.down(key)
    assert visitor.next_thing() == "cover"
    for _ in range(3):
        page.keyboard.down(key)
    page.keyboard.up(key)
    assert_still_covered(visitor)
    page.keyboard.press("Tab")
    page.keyboard.press(key)
    expect(page.locator("button[data-card]")).to_have_count(13)


def test_drumming_to_hurry_the_table_does_not_lift_the_next_cover(visitor):
    page = visitor.page
    reveal = ready_to_pass(visitor)
    visitor.set_pace(0.5)
    page.click("#pass")
    while not page.locator("#cover").is_visible():
        page.mouse.click(*reveal, delay=50)
    # These go on for longer than one quiet moment would last.
    for _ in range(8):
        page.mouse.click(*reveal, delay=250)
    visitor.set_pace(40)
    assert_still_covered(visitor)
    page.mouse.click(*reveal)
    expect(page.locator("button[data-card]")).to_have_count(13)


def test_a_double_tap_on_a_summary_presses_nothing_on_the_result(visitor):
    page, api = visitor.page, visitor.api
    visitor.sit(visitor.replay(moon_hand(), 48))
    visitor.play_until("summary")
    address, games = page.url, api.get("/api/me/games")
    visitor.set_pace(0)
    visitor.button("See the result").click()
    expect(page.locator("dialog.result")).to_be_visible()
    visitor.page.evaluate(
        "document.querySelector('dialog.result').getAnimations().map((each) => each.finish())"
    )
    for action in page.locator(".result footer > *").all():
        page.mouse.click(*centre(action))
    visitor.set_pace(40)
    assert (visitor.next_thing(), page.url, api.get("/api/me/games")) == ("result", address, games)


def test_a_double_tap_on_a_dialog_does_not_reach_the_card_beneath(visitor):
    visitor.sit(visitor.replay(moon_hand(), 4))
    card = centre(visitor.card("9C"))
    visitor.button("Pause").click()
    visitor.await_calm()
    visitor.set_pace(0)
    visitor.button("Resume").click()
    visitor.page.mouse.click(*card)
    assert visitor.page.get_attribute("#table", "data-asking") == "play"


def test_a_second_tap_on_play_while_the_table_loads_starts_no_second_match(visitor):
    page, api = visitor.page, visitor.api
    page.goto("/")
    # An answer of 204 leaves the old page up, as a slow connection does.
    page.route("**/games/*", lambda route: route.fulfill(status=204))
    play = page.get_by_role("button", name="Play", exact=True)
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    with page.expect_response("**/games/*"):
        play.click()
    play.dblclick()
    page.evaluate("fetch('/healthz')")
    assert (len(posts), len(api.get("/api/me/games"))) == (1, 1)
