"""What surrounds the hand: signs, the lantern, pausing, settings and house rules."""

import pytest
from playwright.sync_api import expect

from hearts.i18n import catalogues
from tools.harness.hands import moon_hand
from tools.harness.page_weight import cold_bytes

pytestmark = pytest.mark.slow

COLD_BUDGET_BYTES = 150_000


def test_the_lantern_the_chips_and_the_moon(visitor):
    page = visitor.page
    visitor.sit(visitor.replay(moon_hand(), 0))
    expect(page.locator("#lantern")).to_contain_text("dark")
    expect(page.locator("#lantern .sign")).to_have_text("Moon lantern")
    visitor.do("play")
    visitor.next_thing()
    expect(page.locator("#lantern.is-lit .sign")).to_have_text("Moon?You")
    expect(page.locator("#hearts-sign")).to_have_text("Hearts broken")
    expect(page.locator(".south .chip")).to_contain_text("1 point this hand")

    visitor.sit(visitor.replay(moon_hand(), 48), pace=3)
    visitor.do("play")
    expect(page.locator("#moonrise")).to_have_text("You shot the moon!")
    assert visitor.next_thing() == "summary"
    assert page.locator(".summary td:last-child").all_inner_texts() == ["0", "26", "26", "26"]


def test_the_sign_gives_the_pass_until_it_is_made_and_then_the_hearts(visitor):
    signs = visitor.page.locator(".signs .sign:visible")
    visitor.sit(visitor.api.create())
    expect(signs).to_have_text(["Pass left"])
    visitor.do("pass")
    expect(signs).to_have_text(["Hearts unbroken"])


def test_pausing_stops_the_table_and_a_tap_skips_the_pause_after_a_trick(visitor):
    page = visitor.page
    visitor.sit(visitor.replay(moon_hand(), 4), pace=0)
    visitor.do("play")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    flight = "document.querySelector('#hand [data-card]:is([style*=z-index])').getAnimations()"
    assert "paused" in page.evaluate(f"{flight}.map((each) => each.playState)")
    # Far more of the page's time than a whole trick takes.
    visitor.set_pace(100)
    page.evaluate("document.body.animate(null, 20_000).finished")
    assert page.locator(".slot .card").count() == 0

    # Time stops as the winning card lights up, so that only a tap can move the trick on.
    visitor.set_pace(3)
    page.evaluate("""() => new MutationObserver(() => {
      if (document.querySelector(".is-winning") && !window.pause) (window.pause = window.timers.at(-1)).pause();
    }).observe(document.body, {subtree: true, attributeFilter: ["class"]})""")
    page.evaluate("""() => {
      const { play } = Animation.prototype;
      window.timers = [];
      Animation.prototype.play = function () { timers.push(this); play.call(this); };
    }""")
    visitor.button("Resume").click()
    expect(page.locator(".is-winning")).to_have_count(1)
    page.mouse.click(160, 200)
    assert visitor.next_thing() == "play"


def test_settings_change_the_table_and_are_remembered(visitor):
    page = visitor.page
    game = visitor.api.create()
    visitor.sit(game)
    visitor.button("Pause").click()
    visitor.button("Settings").click()
    for label in ["Rank", "Four-colour deck", "Sound"]:
        with page.expect_response("**/api/me"):
            page.locator("#settings").get_by_label(label).click()
    by_rank = sorted(game["view"]["hand"], key=lambda card: "23456789TJQKA".index(card[0]))
    assert visitor.hand() == by_rank

    visitor.sit(game)
    assert visitor.hand() == by_rank
    assert visitor.api.get("/api/me")["settings"]["sound"] is False
    inks = page.evaluate("""() => [..."CDSH"].map((suit) => {
      const mark = document.body.appendChild(document.createElement("i"));
      mark.className = `suit-${suit}`;
      return getComputedStyle(mark).color;
    })""")
    assert len(set(inks)) == 4


def test_a_first_time_prompt_is_shown_once(visitor):
    with visitor.page.expect_response("**/api/me"):
        visitor.page.goto("/")
        visitor.page.get_by_role("button", name="Play", exact=True).click()
        visitor.arrive()
    expect(visitor.page.locator("#prompt")).to_contain_text("Fewest points wins")
    visitor.sit(visitor.state)
    expect(visitor.page.locator("#prompt")).to_have_text("Choose three cards to pass left.")


def test_house_rules_are_chosen_at_home_and_shown_in_the_rules(visitor):
    page = visitor.page
    page.goto("/")
    page.click("#choices > summary")
    page.click("#solo .house-rules summary")
    for rule in ("Moon subtracts", "Queen breaks hearts"):
        page.locator("#solo").get_by_label(rule).check()
    expect(page.locator("#choices > summary")).to_have_text("Medium, to 100 · 2 house rules")
    page.get_by_role("button", name="Play", exact=True).click()
    visitor.arrive()
    assert [name for name, is_on in visitor.state["rules"].items() if is_on] == [
        "queen_breaks_hearts",
        "moon_subtracts",
    ]
    visitor.button("Pause").click()
    page.locator("#pause").get_by_role("button", name="Rules").click()
    rules = page.locator("#rules").inner_text()
    assert ("scores −26" in rules, "scores 26" in rules, "J♦" in rules) == (True, False, False)
    assert ("until a heart or the Q♠" in rules, "until one has been played" in rules) == (True, False)


@pytest.mark.parametrize("language", catalogues.codes())
def test_home_and_a_table_are_light_and_all_our_own(visit, language):
    visitor, addresses = visit(art=True, has_touch=True, language=language), []
    visitor.page.on("request", lambda request: addresses.append(request.url))
    assert COLD_BUDGET_BYTES / 2 < cold_bytes(visitor) <= COLD_BUDGET_BYTES
    assert visitor.page.get_attribute("html", "lang") == language
    assert all(address.startswith(visitor.url) for address in addresses)
    # Each further script or stylesheet would be another round trip before the cards.
    assert sum("/js/" in address or "/css/" in address for address in addresses) == 4

    manifest = visitor.api.get(visitor.page.get_attribute("link[rel=manifest]", "href"))
    assert [visitor.api.http.get(icon["src"]).status_code for icon in manifest["icons"]] == [200, 200]
