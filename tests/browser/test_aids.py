"""The settings that help a player see, remember, count and keep up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.faces import DRAWN
from tools.harness.hands import moon_hand

pytestmark = pytest.mark.slow

OPTIONAL = re.compile(r"/aids|easy\.css|large-deck")


def choose(visitor, *labels):
    visitor.button("Pause").click()
    visitor.button("Settings").click()
    for label in labels:
        visitor.page.locator("#settings").get_by_label(label).click()
    visitor.page.click("#settings .close")
    visitor.button("Resume").click()
    visitor.await_calm()


def test_easy_to_see_is_fetched_when_wanted_and_remembered(visit):
    visitor, addresses = visit("phone", art=True), []
    page = visitor.page
    page.on("request", lambda request: addresses.append(request.url))
    game = visitor.api.create()
    visitor.sit(game)
    assert not any(map(OPTIONAL.search, addresses))
    expect(page.locator(".west .seat-name")).to_have_css("font-size", "12px")

    choose(visitor, "Easy to see")
    for _ in range(2):
        expect(page.locator(".west .seat-name")).to_have_css("font-size", "18px")
        expect(page.locator("[data-sheet=deck] title")).to_have_text(re.compile("large index"))
        expect(page.locator(".stump")).to_be_hidden()
        assert page.evaluate(DRAWN) == {"faces": 13, "blank": []}
        visitor.sit(game)

    choose(visitor, "Easy to see")
    expect(page.locator("[data-sheet=deck] title")).to_have_text("Playing cards")
    expect(page.locator(".stump")).to_be_visible()


def test_labels_grow_with_the_table_and_with_the_text_size(visitor):
    visitor.sit(visitor.api.create())

    def label(size, look):
        visitor.set_look(look)
        visitor.resize(size)
        return visitor.page.locator(".west .seat-name").evaluate(
            "e => parseFloat(getComputedStyle(e).fontSize)"
        )

    assert label("phone", "plain") == 12
    assert label("tablet", "plain") > 16
    assert label("phone", "large") >= 18
    assert label("tablet", "large") == label("desktop", "large") == 24


def test_the_counter_and_every_trick_follow_the_hand_but_stay_out_of_the_daily_deal(visitor):
    page = visitor.page
    visitor.sit(visitor.replay(moon_hand(), 8))
    choose(visitor, "Card counter", "Every trick")
    expect(page.locator("#counter")).to_contain_text("11 diamonds")
    visitor.do("play")
    expect(page.locator("#counter")).to_contain_text("10 diamonds")
    visitor.next_thing()
    page.click("#counter")
    expect(page.locator(".still-out li").first).to_contain_text("have shown out")
    visitor.button("Close").click()
    visitor.button("Last trick").click()
    expect(page.locator(".every-trick tbody tr")).to_have_count(3)

    visitor.sit(
        visitor.api.play(visitor.api.create("daily"), until=lambda state: len(state["view"]["plays"]) > 8)
    )
    visitor.button("Last trick").click()
    expect(page.locator(".recall")).to_be_visible()
    expect(page.locator("#counter, .every-trick")).to_have_count(0)


def test_hidden_points_are_told_to_nobody_until_the_hand_ends(visitor):
    page = visitor.page
    visitor.change_settings(prompts_seen=["lead"])
    game = visitor.replay(moon_hand(), 44)
    visitor.sit(game)
    choose(visitor, "Hide the points")
    visitor.sit(game)
    visitor.do("play")
    visitor.next_thing()
    assert not re.search("point|lantern|\\+", page.locator("#table").aria_snapshot())
    expect(page.locator(".chip:visible, #lantern:visible, .bubble")).to_have_count(0)
    visitor.button("Last trick").click()
    assert "point" not in page.locator(".recall").inner_text()
    visitor.button("Close").click()
    visitor.play_until("summary")
    expect(page.locator(".west .chip")).to_contain_text("26 points")


def test_a_trick_waits_for_a_tap_and_a_slow_speed_is_remembered(visitor):
    page = visitor.page
    game = visitor.replay(moon_hand(), 4)
    visitor.sit(game)
    choose(visitor, "Collect each trick", "Slow")
    visitor.sit(game)
    expect(page.locator("[value=slow]")).to_be_checked()
    for collect in [
        lambda: page.mouse.click(160, 200),
        lambda: page.locator("[data-part=collect]").dispatch_event("click"),
    ]:
        visitor.do("play")
        expect(page.locator("#prompt")).to_contain_text("Tap to collect")
        page.evaluate("document.body.animate(null, 20_000).finished")
        assert page.locator(".slot .card").count() == 4
        collect()
        assert visitor.next_thing() == "play"
    choose(visitor, "Fast")
    visitor.sit(game)
    expect(page.locator("[value=fast]")).to_be_checked()
