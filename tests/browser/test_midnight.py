"""A page that is open while the Daily Deal's day turns."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

DAY_MS = 25 * 60 * 60 * 1000


def test_resume_and_leaderboard_belong_to_the_attempt(visitor):
    api, page = visitor.api, visitor.page
    game = api.play_hands(api.create("daily"), 2)
    for path, name in [("/", "Daily Deal Resume"), ("/daily", "Resume hand 3")]:
        page.goto(path)
        expect(page.get_by_role("link", name=name)).to_have_attribute("href", f"/games/{game['id']}")
    visitor.see_result(api.play(game))
    expect(page.get_by_role("link", name="Leaderboard")).to_have_attribute(
        "href", f"/daily?day={game['day']}"
    )


@pytest.mark.parametrize("path", ["/", "/daily"])
def test_an_open_page_is_renewed_once_the_server_says_that_the_day_has_turned(visitor, path):
    page = visitor.page
    daily = visitor.api.get("/api/daily")
    page.clock.install()
    page.goto(path)
    page.evaluate("window.isOld = true")

    # A device's clock can be wrong, so the server's word starts the countdown again.
    page.route("**/api/daily", lambda route: route.fulfill(json=daily | {"seconds_to_next": 7230}), times=1)
    with page.expect_response("**/api/daily"):
        page.clock.fast_forward(DAY_MS)
    if path == "/daily":
        expect(page.locator(".countdown")).to_have_text("2 h 1 min")
    assert page.evaluate("window.isOld")

    page.route("**/api/daily", lambda route: route.fulfill(json=daily | {"today": "2999-01-01"}), times=1)
    with page.expect_event("load"):
        page.clock.fast_forward(DAY_MS)
    assert not page.evaluate("window.isOld")
