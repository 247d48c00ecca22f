"""Once a table has loaded, drawing it needs no request."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.faces import DRAWN
from tools.harness.hands import moon_hand

pytestmark = pytest.mark.slow

# The tab's icon is the browser's own business.
DRAWING = re.compile(r"/art/(?!icon\.svg)")


def watch_files(visitor):
    """The files that the page fails to get from now on, with nothing left in the browser's cache."""
    asked = []
    visitor.page.wait_for_load_state("networkidle")
    visitor.devtools.send("Network.enable")
    visitor.devtools.send("Network.clearBrowserCache")
    visitor.page.on(
        "requestfailed", lambda request: DRAWING.search(request.url) and asked.append(request.url)
    )
    return asked


def offline(visitor, action, faces):
    """Do something with the connection down, and see that at least this many cards have faces."""
    visitor.context.set_offline(True)
    action()
    visitor.page.wait_for_function(f"() => ({DRAWN})().faces >= {faces}")
    visitor.settle()
    assert visitor.page.evaluate(DRAWN)["blank"] == []
    visitor.context.set_offline(False)


def test_every_card_has_its_face_whenever_the_connection_drops(visit):
    visitor = visit(art=True)
    visitor.keep_to_http()
    api, page = visitor.api, visitor.page
    visitor.sit(api.create())
    failed = watch_files(visitor)

    def play_and_drop(thing):
        """The server's replies are acted out after the connection has gone."""
        visitor.set_pace(0)
        with page.expect_response(lambda answer: answer.url.split("?")[0].endswith(("/moves", "/finish"))):
            visitor.do(thing)
        offline(visitor, lambda: (visitor.set_pace(40), visitor.next_thing()), 0)
        assert page.evaluate(DRAWN)["faces"] >= len(visitor.hand())

    offline(visitor, lambda: visitor.card(visitor.hand()[0]).dblclick(), 13)
    play_and_drop("pass")
    offline(visitor, lambda: visitor.do("play"), 13)
    visitor.next_thing()
    play_and_drop("play")
    offline(visitor, visitor.button("Last trick").click, 11 + 4 + 6)
    visitor.button("Close").click()

    state = api.play(visitor.state, until=lambda state: len(state["view"]["hand"]) == 1)
    expect(page.locator("button[data-card]")).to_have_count(1)
    assert (visitor.next_thing(), visitor.hand()) == ("play", state["view"]["hand"])
    play_and_drop("play")
    offline(visitor, lambda: (visitor.do("summary"), visitor.next_thing()), 13)
    assert failed == []


def test_the_moon_rises_with_the_connection_down(visit):
    visitor = visit(art=True)
    visitor.keep_to_http()
    visitor.sit(visitor.replay(moon_hand(), 48), pace=0)
    failed = watch_files(visitor)
    with visitor.page.expect_response("**/moves*"):
        visitor.do("play")
    visitor.context.set_offline(True)
    visitor.set_pace(4)
    expect(visitor.page.locator("#moonrise img")).to_be_visible()
    assert (visitor.page.evaluate(DRAWN)["blank"], failed) == ([], [])


def test_a_sheet_that_fails_to_load_is_fetched_again(visit):
    visitor = visit(art=True)
    visitor.page.route("**/deck.svg", lambda route: route.abort(), times=2)
    visitor.sit(visitor.api.create())
    assert visitor.page.evaluate(DRAWN) == {"faces": 13, "blank": []}
