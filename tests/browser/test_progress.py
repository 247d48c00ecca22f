"""The Daily Deal's par and practice, and what the home page offers."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_the_daily_result_leads_to_masters_hands(visitor):
    api, page = visitor.api, visitor.page
    game = api.play(api.create("daily"))
    visitor.see_result(game)
    visitor.open_details()
    score = str(api.get(f"/api/daily/{game['day']}/par")["score"]).replace("-", "−")
    expect(page.locator(".par")).to_contain_text(f"Master scored {score} with your cards")

    page.get_by_role("link", name="See its hands").click()
    page.wait_for_selector(".held .card")
    page.get_by_role("link", name="Next hand").click()
    expect(page.locator("h1")).to_have_text("Master’s hand 2")


def test_a_past_day_can_be_practised(visitor):
    page = visitor.page
    page.goto("/daily")
    page.locator(".days a").last.click()
    visitor.button("Practise this deal").dblclick()
    visitor.arrive()
    (game,) = visitor.api.get("/api/me/games")
    visitor.see_result(visitor.api.play(visitor.api.state(game)))
    expect(page.locator(".result h2")).to_contain_text("Practice done")


def test_home_offers_the_lesson_until_dismissed_and_people_only_where_they_can_come(visit):
    alone, hosted = visit(), visit(host="hollow.test")
    for visitor in (alone, hosted):
        visitor.page.goto("/")
    expect(hosted.button("Play people")).to_be_visible()
    expect(alone.button("Play people")).to_have_count(0)

    offer = alone.page.get_by_role("link", name="New to Hearts?")
    expect(offer).to_have_attribute("href", "/lesson")
    alone.button("No lesson").click()
    expect(offer).to_have_count(0)
    alone.page.reload()
    expect(offer).to_have_count(0)
