"""A rated solo match: choosing it, resuming it and resigning it."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def start_rated(visitor):
    visitor.page.goto("/")
    visitor.page.click("#choices > summary")
    visitor.page.get_by_role("checkbox", name="Rated").check()
    visitor.page.get_by_role("radio", name="Quick, to 50").check()
    visitor.click("#solo .primary")


def test_a_whole_rated_match_has_no_help_and_ends_with_the_new_rating(visitor):
    page = visitor.page
    visitor.change_settings(counter=True, coach=True)
    start_rated(visitor)
    visitor.do(visitor.arrive())
    visitor.next_thing()
    expect(page.locator("#hint:visible, #undo, #counter")).to_have_count(0)
    visitor.play_until("result")

    state, value = visitor.state, visitor.api.get("/api/me")["rating"]["value"]
    assert (state["rated"], state["assisted"]) == (True, False)
    change = f"{value - 1500:+}".replace("-", "−").replace("+0", "0")
    expect(page.locator(".rating-change")).to_have_text(f"Provisional rating {value} {change}")
    page.goto("/hollow")
    expect(page.locator("#rating h2")).to_have_text(f"Rating {value}")
    assert len(page.get_attribute(".climb polyline", "points").split()) == len(state["sheet"]) + 1


def test_starting_another_asks_whether_to_resume_or_resign(visitor):
    page, first = visitor.page, visitor.api.create(rated=True)
    question = page.get_by_role("dialog", name="Resume or resign?")
    start_rated(visitor)
    expect(question).to_contain_text("counts as 26 points")
    page.keyboard.press("Escape")
    start_rated(visitor)
    question.get_by_role("button", name="Resume").click()
    visitor.arrive()
    assert (visitor.state["id"], visitor.api.get("/api/me")["rating"]["value"]) == (first["id"], 1500)

    start_rated(visitor)
    question.get_by_role("button", name="Resign it").dblclick()
    visitor.arrive()
    assert (visitor.state["rated"], visitor.api.state(first)["result"]["resigned"]) == (True, True)
    assert [hand["resigned"] for hand in visitor.api.get("/api/me/export")["rated_hands"]] == [True]


def test_resigning_at_the_table_says_what_it_costs_before_and_after(visitor):
    page = visitor.page
    visitor.sit(visitor.api.create(rated=True))
    visitor.button("Pause").click()
    visitor.button("Resign").click()
    warning = page.get_by_role("dialog", name="Resign the match?")
    expect(warning).to_contain_text("counts as 26 points")
    warning.get_by_role("button", name="Resign").dblclick()
    for _ in range(2):
        expect(page.locator(".result h2")).to_contain_text("You resigned")
        expect(page.locator(".rating-change")).to_contain_text("counted as 26 points")
        visitor.open_details()
        expect(page.get_by_role("link", name="Review")).to_have_count(0)
        page.reload()
