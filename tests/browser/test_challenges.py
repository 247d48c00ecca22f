import pytest
from playwright.sync_api import expect

from tools.tour.challenges import play_out

pytestmark = pytest.mark.slow

ROWS = ".standings tbody tr:not(.is-par, .detail)"


def test_two_taps_make_one_and_its_standings_follow_a_friend_through_an_outage(visit, site):
    maker, friend = visit("phone"), visit("phone")
    page = maker.page
    page.goto("/")
    maker.button("Challenge").click()
    maker.await_calm()
    maker.button("Make the challenge").dblclick()
    code = page.inner_text(".table-code")
    challenge = page.url.rsplit("/", 1)[1]
    page.go_back()
    expect(page.locator(".unfinished li")).to_have_count(1)
    page.go_forward()

    friend.page.goto("/")
    friend.button("Challenge").press("Enter")
    friend.page.get_by_label("A challenge's code or link").fill(code.lower())
    friend.page.keyboard.press("Enter")
    friend.page.get_by_label("Your name").fill("<i>Bo</i>")
    friend.page.keyboard.press("Enter")
    assert friend.arrive() == "pass"
    expect(friend.button("Hint")).to_have_count(0)
    expect(page.locator(".playing li")).to_have_text("<i>Bo</i> Hand 1 of 4")

    maker.context.set_offline(True)
    end = friend.api.play(friend.state)
    page.wait_for_event("requestfailed")
    maker.context.set_offline(False)
    expect(page.locator(f"{ROWS} td").last).to_have_text(str(end["totals"][0]))
    expect(page.locator(".hands")).to_have_count(0)

    friend.see_result(end)
    friend.page.get_by_role("link", name="Standings").click()
    expect(friend.page.locator(".is-par + tr a")).to_have_count(4)

    play_out(site.player(), challenge, seed=1)
    expect(page.locator(ROWS)).to_have_count(2)
    maker.await_calm()
    page.click("#hosting summary")
    maker.button("Remove an entry").click()
    page.locator(ROWS, has_text="Bo").get_by_role("button").click()
    maker.await_calm()
    maker.button("Remove", "dialog[open]").click()
    expect(page.locator(ROWS)).to_have_count(1)
    maker.await_calm()
    maker.button("Close it now").click()
    maker.await_calm()
    maker.button("Close it now", "dialog[open]").click()
    expect(friend.page.locator("#challenge")).to_contain_text("has closed. Its maker has removed your entry.")


def test_a_reviewed_hand_becomes_one_and_opens_where_two_players_differed(visitor, site):
    page, api, friend = visitor.page, visitor.api, site.player()
    game = api.play_hands(api.create(level="medium"))
    page.goto(f"/games/{game['id']}/hands/1")
    visitor.button("Replay, share and more").click()
    visitor.await_calm()
    visitor.button("Challenge a friend").click()
    expect(page.locator(".is-you .hands")).to_have_text(str(game["sheet"][0][0]))

    friend.patch("/api/me", name="Bo")
    state = friend.post("/api/games", mode="challenge", challenge=page.url.rsplit("/", 1)[1])
    state = friend.play(state, until=lambda state: state["view"]["plays"][8:] and state["legal"][1:])
    trick = len(state["view"]["plays"]) // 4 + 1
    friend.play(friend.move(state, state["legal"][-1:]))
    page.click("[href*=beside]")
    address = page.url
    for _ in range(2):
        expect(page.locator(".verdict h3")).to_contain_text([f"Trick {trick}: "] * 2)
        expect(page.locator(".rival")).to_contain_text("Bo")
        page.reload()
    visitor.await_calm()
    visitor.button("Bo").click()
    expect(page.locator(".south .seat-name")).to_have_text("Bo")
    page.keyboard.press("End")
    expect(page.locator(".moment")).to_contain_text("The end")
    assert page.url == address
    page.get_by_role("link", name="Back to the standings").click()
    expect(page.locator(ROWS)).to_have_count(2)


def test_a_full_club_night_fits_a_projector(visit, site):
    visitor = visit("desktop")
    page, challenge = visitor.page, visitor.api.post("/api/challenges", hands=4, level="easy")["id"]
    play_out(site.player(), challenge, seed=1)

    def crowd(route):
        html = route.fetch().text()
        row = html[html.index("<tbody>") + len("<tbody>") : html.index("</tbody>")]
        route.fulfill(body=html.replace(row, row.replace(">1<", ">188<") * 200))

    page.route("**/standings?*", crowd)
    page.goto(f"/challenges/{challenge}?screen=true")
    expect(page.locator(ROWS)).to_have_count(200)
    expect(page.locator(ROWS).last).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert (
        page.locator(f"{ROWS} bdi").last.evaluate("(name) => parseFloat(getComputedStyle(name).fontSize)")
        >= 14
    )
