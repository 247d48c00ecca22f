"""A table of friends before it starts."""

import pytest
from playwright.sync_api import expect

from tests.support.player import seat_friends

pytestmark = pytest.mark.slow


def open_lobby(visitor, game):
    with visitor.page.expect_response(lambda answer: "?after=" in answer.url):
        visitor.page.goto(f"/games/{game['id']}")
    expect(visitor.page.locator("#lobby")).to_be_visible()


def test_leave_goes_home_though_the_socket_tells_of_it_first(visitor, site):
    host, page = site.player(), visitor.page
    game = seat_friends(host, visitor.api, start=False)
    with page.expect_websocket() as socket:
        open_lobby(visitor, game)
    visited = []
    page.on("request", lambda request: request.is_navigation_request() and visited.append(request.url))

    held = []
    page.route("**/leave", lambda route: held.append(route))
    with page.expect_request("**/leave"):
        visitor.button("Leave").click()
    with socket.value.expect_event("framereceived", lambda text: "changed" in text):
        visitor.api.act(game, "leave")
    # Time enough for the page to ask for the state and be refused, if it were going to.
    page.evaluate("fetch('/healthz').then(() => fetch('/healthz'))")
    held[0].fulfill(status=204)
    page.wait_for_url(f"{visitor.url}/")
    assert visited == [f"{visitor.url}/"]


def test_start_is_in_view_and_only_a_reachable_table_has_a_qr_code(visit):
    for host, is_reachable in [("127.0.0.1", False), ("hollow.test", True)]:
        visitor = visit("short-phone", host=host)
        open_lobby(visitor, seat_friends(visitor.api, start=False))
        visitor.page.click("#lobby summary")
        expect(visitor.button("Start the match")).to_be_in_viewport(ratio=1)
        expect(visitor.page.get_by_alt_text("QR code")).to_be_visible(visible=is_reachable)
        expect(visitor.page.get_by_role("link", name="let friends in")).to_be_visible(
            visible=not is_reachable
        )


def test_a_guest_reads_the_hosts_choices_and_has_none_to_press(visitor, site):
    host = site.player()
    game = seat_friends(host, visitor.api, start=False)
    open_lobby(visitor, game)
    host.act(game, "options", level="hard", target=75, rules={"safe_moon": True})
    expect(visitor.page.locator("#lobby-terms li")).to_contain_text(["A match to 75Hard bots", "Safe moon"])
    expect(visitor.page.locator("#lobby input:visible")).to_have_count(0)
