"""However long after the first it comes, a repeated tap or key never lifts the cover."""

from itertools import product

import pytest
from playwright.sync_api import expect

from hearts.i18n import catalogues
from tools.harness.visitor import LOOKS, NAMES, SIZES

pytestmark = pytest.mark.slow

WOBBLE_PX = 16
"""How far a second tap may land from the thing that the first one pressed."""

MORE_SIZES = [(360, 640), (667, 375), (640, 480), (1024, 621), (1280, 720), (1920, 1080)]

# Scrolling brings a summary's buttons as near to the top as they can come.
BOXES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  each.closest("dialog")?.scrollTo(0, 1e6);
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return { name: each.id || each.className, left, top, right, bottom };
})"""


def boxes(visitor, selector):
    """By look and size, where the matching elements are."""
    found = {}
    for look in LOOKS:
        visitor.set_look(look)
        for size in (*SIZES.values(), *MORE_SIZES):
            visitor.page.set_viewport_size({"width": size[0], "height": size[1]})
            visitor.settle()
            found[look, size] = visitor.page.evaluate(BOXES, selector)
            assert all(box["right"] > box["left"] for box in found[look, size])
    return found


def gap(one, other):
    across = max(one["left"] - other["right"], other["left"] - one["right"])
    return max(across, one["top"] - other["bottom"], other["top"] - one["bottom"])


def before_the_last_card(api):
    state = api.create("shared", players=NAMES[2:])
    return api.play(state, until=lambda state: state["phase"] == "play" and len(state["view"]["hand"]) == 1)


@pytest.mark.parametrize("language", catalogues.codes())
def test_the_covers_button_is_clear_of_all_that_brings_the_cover_on(visit, language):
    visitor = visit(language=language)
    visitor.sit(visitor.api.create("shared", players=NAMES[2:]))
    reveal = boxes(visitor, "#reveal")
    visitor.do("cover")
    assert visitor.next_thing() == "pass"
    # The row of words holds the buttons that finish or claim a hand.
    pressed = [boxes(visitor, "#hand button, #hand .card, #pass, .words")]
    visitor.sit(before_the_last_card(visitor.api))
    visitor.play_until("summary")
    pressed.append(boxes(visitor, "dialog.summary .primary"))

    too_near = {
        (*screen, box["name"])
        for screen, each in product(reveal, pressed)
        for box in each[screen]
        if gap(box, *reveal[screen]) < WOBBLE_PX
    }
    assert too_near == set()


def test_a_second_tap_on_a_card_after_a_pause_lifts_nothing(visit):
    visitor = visit("sideways")
    page, api = visitor.page, visitor.api
    visitor.sit(api.play(api.create("shared", players=NAMES), until=lambda state: state["phase"] == "play"))
    visitor.play_until("play")
    cards = page.evaluate(BOXES, "#hand button")
    visitor.do("play")
    for card in cards:
        assert visitor.next_thing() == "cover"
        page.mouse.click((card["left"] + card["right"]) / 2, card["top"] + 10)
    assert (visitor.next_thing(), visitor.state["phase"], visitor.hand()) == ("cover", "cover", [])


@pytest.mark.parametrize("key", ["Enter", "Space"])
@pytest.mark.parametrize("moment", ["pass", "play", "summary"])
def test_a_second_key_press_after_a_pause_lifts_nothing(visitor, key, moment):
    page, api = visitor.page, visitor.api
    state = before_the_last_card(api) if moment == "summary" else api.create("shared", players=NAMES)
    visitor.sit(api.play(state, until=lambda state: state["phase"] == "play") if moment == "play" else state)
    visitor.play_until(moment)
    for name in visitor.hand()[:3] if moment == "pass" else ():
        visitor.card(name).click()
    page.focus({"pass": "#pass", "play": ".is-playable", "summary": "dialog.summary .primary"}[moment])
    for _ in range(3):
        page.keyboard.press(key)
        assert visitor.next_thing() == "cover"
    expect(page.locator("#cover-title")).to_be_focused()
    assert (visitor.state["phase"], visitor.hand()) == ("cover", [])

    page.keyboard.press("Tab")
    page.keyboard.press(key)
    expect(page.locator("#cover")).to_be_hidden()
    assert visitor.hand() == visitor.state["view"]["hand"]
