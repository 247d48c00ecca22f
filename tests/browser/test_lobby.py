"""A table of friends before it starts."""

import pytest
from playwright.sync_api import expect

from tools.harness.player import eventually, seat_friends

pytestmark = pytest.mark.slow


def test_leave_goes_home_though_the_socket_tells_of_it_first(visitor, site):
    host, page = site.player(), visitor.page
    game = seat_friends(host, visitor.api, start=False)
    with page.expect_websocket() as socket, page.expect_response(lambda answer: "?after=" in answer.url):
        visitor.open_lobby(game)
    visited = []
    page.on("request", lambda request: request.is_navigation_request() and visited.append(request.url))

    held = []
    page.route("**/leave", lambda route: held.append(route))
    with page.expect_request("**/leave"):
        visitor.button("Leave").click()
    with socket.value.expect_event("framereceived"):
        visitor.api.act(game, "leave")
    # Time enough for the page to ask for the state and be refused, if it were going to.
    page.evaluate("fetch('/healthz').then(() => fetch('/healthz'))")
    held[0].fulfill(status=204)
    page.wait_for_url(f"{visitor.url}/")
    assert visited == [f"{visitor.url}/"]


def test_start_is_in_view_and_only_a_reachable_table_has_a_qr_code(visit):
    for host, is_reachable in [("127.0.0.1", False), ("hollow.test", True)]:
        visitor = visit("short-phone", host=host)
        visitor.open_lobby(seat_friends(visitor.api, start=False))
        visitor.page.click("#lobby summary")
        expect(visitor.button("Start the match")).to_be_in_viewport(ratio=1)
        expect(visitor.page.locator("#lobby").get_by_alt_text("QR code")).to_be_visible(visible=is_reachable)
        expect(visitor.page.get_by_role("link", name="let friends in")).to_be_visible(
            visible=not is_reachable
        )


def test_a_guest_reads_the_hosts_choices_and_has_none_to_press(visitor, site):
    host = site.player()
    game = seat_friends(host, visitor.api, start=False)
    visitor.open_lobby(game)
    host.act(game, "options", level="hard", target=75, rules={"safe_moon": True})
    expect(visitor.page.locator("#lobby-terms li")).to_contain_text(["A match to 75Hard bots", "Safe moon"])
    expect(visitor.page.locator("#lobby input:visible")).to_have_count(0)


def test_the_host_reorders_people_and_turns_the_clock_on(visitor, site):
    page = visitor.page
    visitor.open_lobby(seat_friends(visitor.api, site.player(), start=False))
    visitor.await_calm()
    visitor.button("Move Guest 1 to").press("Enter")
    expect(page.locator("#lobby-seats b")).to_have_text(["Host", "Free seat", "Guest 1", "Free seat"])
    expect(visitor.button("Move Guest 1 to")).to_be_focused()
    page.get_by_label("40 s").check()
    assert eventually(lambda: visitor.state["clock"])["card_seconds"] == 40
    page.reload()
    expect(page.get_by_label("40 s")).to_be_checked()
    visitor.button("Start the match").click()
    expect(page.locator(".north .dial")).to_be_visible()


def test_a_fifth_friend_waits_and_takes_the_seat_that_the_host_frees(visit, site):
    host, guest, fifth = visit(), visit(), visit()
    game = seat_friends(host.api, guest.api, site.player(), site.player(), start=False)
    host.open_lobby(game)
    guest.open_lobby(game)
    fifth.page.goto(game["lobby"]["url"])
    fifth.page.get_by_label("Your name").fill("Ada")
    fifth.button("Wait for a seat").click()
    expect(fifth.page.locator("#lobby-wait")).to_have_text("The next free seat is yours.")
    expect(host.page.locator("#lobby-seats li").nth(4)).to_have_text("AdaWaiting for a seat")

    host.button("Remove Guest 1").click()
    host.page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(host.page.locator("#lobby-seats b")).to_have_text(["Host", "Ada", "Guest 2", "Guest 3"])
    expect(fifth.page.locator("#lobby-wait")).to_have_text("Waiting for Host to start.")
    expect(guest.page.get_by_role("heading", level=1)).to_have_text("You no longer have a seat here")
