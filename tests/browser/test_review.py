import pytest
from playwright.sync_api import expect

from tests.browser.hands import moon_hand


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_review_a_hand_and_play_on_from_a_choice(visit, size):
    visitor = visit(size)
    api, page = visitor.api, visitor.page
    game = api.play(api.create(), until=lambda state: len(state["view"]["hand"]) == 1)
    visitor.sit(game)
    visitor.play_until("summary")
    page.get_by_role("link", name="Review").press("Enter")

    review = api.get(f"/api/games/{game['id']}/hands/1/review")
    lessons = [review["choices"][index]["headline"] for index in review["lessons"]]
    expect(page.locator("#lesson h2")).to_have_text(
        lessons[0] if lessons else "Well played: no clear mistakes"
    )
    for key, moment, cards in [
        ("End", "The end", 0),
        ("Home", "The pass", 52),
        ("ArrowRight", "Trick 1", 52),
    ]:
        page.keyboard.press(key)
        expect(page.locator("#moment b")).to_have_text(moment)
        expect(page.locator(".held .card")).to_have_count(cards)
    visitor.button("Forward one card").click()
    expect(page.locator(".played .card")).to_have_attribute("aria-label", "2 of clubs")

    choice = review["choices"][-1]
    page.locator(".columns button").nth(choice["trick"]).click()
    expect(page.locator(".options tbody tr")).to_have_count(len(choice["options"]))
    xp = api.get("/api/me")["xp"]
    visitor.button("Play on from here").press("Enter")
    page.wait_for_selector("#table")
    assert visitor.arrive() == "play"
    assert len(visitor.state["view"]["plays"]) == choice["at"]
    visitor.see_result(api.play(visitor.state))
    expect(page.locator(".result thead")).to_contain_text("First time")
    assert api.get("/api/me")["xp"] == xp


def test_a_hand_travels_by_link_and_by_file(visit, tmp_path):
    owner, friend = visit(host="hollow.test"), visit(host="hollow.test")
    game = owner.api.play(owner.replay(moon_hand(), 48))
    private = f"/games/{game['id']}/hands/1"
    assert friend.page.goto(private).status == 404

    owner.page.goto(private)
    expect(owner.page.locator("#lesson h2")).to_be_visible()
    owner.button("Share").click()
    friend.page.goto(owner.page.get_by_role("textbox").input_value())
    expect(friend.page.locator("#lesson h2")).not_to_contain_text("Going over")
    friend.button("To the start").click()
    expect(friend.page.locator(".held .card")).to_have_count(52)
    with friend.page.expect_download() as download:
        friend.page.get_by_role("link", name="Save as text").click()
    text = download.value.path().read_text(encoding="utf-8")

    file = tmp_path / "hand.txt"
    friend.page.goto("/hollow")
    file.write_text(text.replace("3C", "2C"), encoding="utf-8")
    friend.page.set_input_files("#hand-file", file)
    expect(friend.page.get_by_role("alert")).to_contain_text("Line ")
    file.write_text(text.lower(), encoding="utf-16")
    friend.page.set_input_files("#hand-file", file)
    expect(friend.page.locator(".key b")).to_have_text(["0", "26", "26", "26"])


def test_todays_daily_deal_is_reviewed_but_not_given_away(visitor):
    game = visitor.api.play(visitor.api.create("daily"))
    visitor.page.goto(f"/games/{game['id']}/hands/1")
    expect(visitor.page.locator("#embargo")).to_be_visible()
    expect(visitor.page.locator("#uses")).to_be_hidden()
