import pytest
from playwright.sync_api import expect

from tools.harness.reading import as_shown
from tools.tour.practice import STEPS, choose, open_page

pytestmark = pytest.mark.slow


def right_cards(step):
    return next(reply.cards for reply in step.replies if reply.correct)


def expect_first_match(visitor):
    assert visitor.arrive() == "pass"
    state = visitor.state
    assert (state["mode"], state["level"], state["target"]) == ("solo", "easy", 25)
    settings = visitor.api.get("/api/me")["settings"]
    assert (settings["lesson_seen"], settings["lesson_step"]) == (True, "")
    expect(visitor.page.locator("#prompt")).to_contain_text("Fewest points wins")


def test_the_whole_lesson_by_touch(visit):
    visitor = visit("short-phone", has_touch=True)
    page = visitor.page
    open_page(visitor, "/lesson")
    visitor.button("Deal me in").tap()
    for step in STEPS.values():
        expect(page.locator("#speech")).to_have_text(as_shown(step.task))
        choose(visitor, right_cards(step), lambda target: target.tap())
        expect(page.locator("#speech")).to_have_text(as_shown(step.replies[0].words))
        visitor.button("Next").tap()
    visitor.button("Play a short match").tap()
    expect_first_match(visitor)


def test_the_whole_lesson_by_keyboard(visitor):
    page = visitor.page

    def press_enter_on(selector):
        expect(page.locator(selector)).to_be_focused()
        visitor.await_calm()
        page.keyboard.press("Enter")

    open_page(visitor, "/lesson")
    press_enter_on("#welcome .primary")
    for step in STEPS.values():
        expect(page.locator("#speech")).to_have_text(as_shown(step.task))
        visitor.next_thing()
        for card in right_cards(step):
            held = visitor.hand()
            for _ in range((held.index(card) - held.index(visitor.hand(":focus")[0])) % len(held)):
                page.keyboard.press("ArrowRight")
            press_enter_on(f"[data-card='{card}']")
        if step.phase == "pass":
            page.keyboard.press("ArrowUp")
            press_enter_on("#pass")
        press_enter_on("#onward")
    press_enter_on("#first-match")
    expect_first_match(visitor)


def test_a_wrong_move_is_explained_and_taken_back(visitor):
    page = visitor.page
    visitor.change_settings(hide_points=True, auto_play=True)
    open_page(visitor, "/lesson#lead")
    visitor.next_thing()
    held = visitor.hand()
    visitor.card("4H").click()
    expect(page.get_by_text("Nobody may lead a heart").first).to_be_visible()
    choose(visitor, ["QS"])
    expect(page.locator("#speech")).to_contain_text("13 points")
    expect(page.locator(".slot.south .is-winning")).to_be_attached()
    visitor.button("Try again").dblclick()
    visitor.next_thing()
    assert visitor.hand() == held
    expect(page.locator(".slot .card")).to_have_count(0)
    expect(page.locator(".south .chip")).to_contain_text("0 points", use_inner_text=True)

    open_page(visitor, "/lesson#pass")
    choose(visitor, ["QS", "2C", "AH"])
    expect(page.locator("#speech")).to_contain_text(as_shown("your A♠ could catch her"))
    visitor.button("Try again").click()
    assert (visitor.next_thing(), len(visitor.hand())) == ("pass", 13)


def test_the_lesson_keeps_its_place_and_can_be_left(visitor):
    page = visitor.page
    open_page(visitor, "/lesson#queen")
    choose(visitor, ["QS"])
    visitor.context.set_offline(True)
    visitor.button("Next").dblclick()
    expect(page.locator("h1")).to_have_text("Breaking hearts")
    visitor.context.set_offline(False)
    page.reload()
    expect(page.locator("#trail")).to_have_accessible_name("Step 5 of 9")
    visitor.button("Pause").click()
    page.get_by_role("link", name="Home").click()
    page.wait_for_url(f"{visitor.url}/")
    assert not visitor.api.get("/api/me")["settings"]["lesson_seen"]
    page.go_back()
    expect(page.locator("#speech")).to_have_text(STEPS["discard"].task)

    page.goto("/")
    visitor.button("No lesson").click()
    expect(page.locator("#lesson-offer")).to_have_count(0)
    page.get_by_role("link", name="Lesson").click()
    expect(page.locator("#speech")).to_have_text(STEPS["discard"].task)

    open_page(visitor, "/lesson#no-such-step")
    expect(page.locator("#welcome")).to_be_visible()
