import re

import pytest
from playwright.sync_api import expect

from tests.coach.sample import SAMPLE
from tools.harness.hands import moon_hand, sample_hand
from tools.harness.reading import as_shown
from tools.harness.visitor import HURRIED

pytestmark = pytest.mark.slow

FACE_UP = ".held .card, .diagram b"
LONG_REASON = "Pass the 2♣, K♣ and Q♠. With no low diamond to duck with, the K♦ could win points, and so on for 30 words, which is as many as a reason has."


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_review_a_hand_and_play_on_from_a_choice(visit, size):
    visitor = visit(size)
    api, page = visitor.api, visitor.page
    game = api.play(api.create(), until=lambda state: len(state["view"]["hand"]) == 1)
    visitor.sit(game)
    visitor.play_until("summary")
    page.get_by_role("link", name="Review").press("Enter")

    review = api.get(f"/api/games/{game['id']}/hands/1/review")
    opening = review["choices"][(review["lessons"] or [0])[0]]
    expect(page.locator("#lesson h3")).to_have_text(as_shown(opening["headline"]))
    expect(page.locator("#summary")).to_have_text(review["summary"])
    expect(page.locator("#terms")).to_have_text("Your hand · Standard rules.")
    expect(page.locator(".open-table .south .seat-name")).to_have_text("You")
    for key, moment, cards in [
        ("End", "The end", 0),
        ("Home", "The pass", 52),
        ("ArrowRight", "Trick 1", 52),
    ]:
        page.keyboard.press(key)
        expect(page.locator(".moment b")).to_have_text(moment)
        expect(page.locator(FACE_UP)).to_have_count(cards)
    visitor.button("Forward one card").click()
    expect(page.locator(".slot .card")).to_have_attribute("aria-label", "2 of clubs")

    choice = review["choices"][-1]
    page.locator(".columns button").nth(choice["trick"]).click()
    expect(page.locator(".options button")).to_have_count(len(choice["options"]))
    xp = api.get("/api/me")["xp"]
    visitor.button("Replay, share and more").click()
    visitor.await_calm()
    visitor.button("Play on from here").press("Enter")
    page.wait_for_selector("#table")
    assert visitor.arrive() == "play"
    assert len(visitor.state["view"]["plays"]) == choice["at"]
    visitor.see_result(api.play(visitor.state))
    expect(page.locator(".result thead")).to_contain_text("First time")
    assert api.get("/api/me")["xp"] == xp


def open_sample(visitor):
    """The sample hand's review, and its address in the API."""
    token = visitor.imported(sample_hand())
    visitor.page.goto(f"/hands/{token}")
    visitor.page.wait_for_selector("#lessons .tabs")
    visitor.await_calm()
    return visitor.api.get(f"/api/hands/{token}/review"), f"/api/hands/{token}"


def test_a_short_phone_shows_each_lesson_whole_and_its_figures_add_up(visit):
    visitor = visit("short-phone")
    page = visitor.page
    review, _ = open_sample(visitor)
    wordy = [choice | {"reason": LONG_REASON} for choice in review["choices"]]
    page.route("**/review?*", lambda route: route.fulfill(json=review | {"choices": wordy}))
    page.reload()
    page.wait_for_selector("#lessons .tabs")
    visitor.await_calm()
    page.keyboard.press("Home")
    for choice in review["choices"]:
        expect(page.locator("#lesson h3")).to_have_text(as_shown(choice["headline"]))
        for part in ["#lessons", ".open-table", ".verdict"]:
            box = page.locator(part).bounding_box()
            assert 0 <= box["y"] <= box["y"] + box["height"] <= 664, (choice["headline"], part)
        expect(page.locator(".options .value").first).to_have_text("best")
        page.get_by_title("Next choice").dispatch_event("click")
    costs = re.findall(r"cost (\d+)", page.locator("#lessons").inner_text())
    assert f"about {sum(map(int, costs))} points" in page.locator("#summary").inner_text()


def test_the_words_follow_the_cards_and_a_lead_meets_a_bare_table(visitor):
    page = visitor.page
    open_sample(visitor)
    page.locator(".columns button").nth(3).click()
    for _ in range(2):
        expect(page.locator(".moment")).to_contain_text("Trick 3 South to lead")
        expect(page.locator("#lesson h3")).to_contain_text("Trick 3:")
        expect(page.locator(".slot .card")).to_have_count(0)
        page.reload()
    page.wait_for_selector("#lesson h3")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".moment")).to_contain_text("Trick 2 South took 13 points")
    expect(page.locator(".slot .card")).to_have_count(4)
    expect(page.locator("#lesson h3, #lessons [aria-pressed=true]")).to_have_count(0)


def test_any_option_is_answered_and_shown_even_after_a_lost_connection(visitor):
    page = visitor.page
    _, path = open_sample(visitor)
    page.locator(".columns button").nth(7).click()
    option = page.locator(".options").get_by_role("button", name="5 of hearts")
    visitor.context.set_offline(True)
    option.click()
    expect(page.get_by_role("alert")).to_contain_text("can't be reached")
    expect(page.locator("#lesson h3")).to_contain_text("Trick 7:")
    visitor.context.set_offline(False)
    option.click()
    why = visitor.api.get(f"{path}/why", at=26, cards="5H")
    expect(page.locator(".verdict p")).to_have_text(as_shown(why["choice"]["reason"]))
    expect(page.locator(".is-asked")).to_have_attribute("aria-label", "5 of hearts")

    visitor.set_pace(HURRIED)
    visitor.button("Show me").dblclick()
    expect(page.locator(".lines .aside")).to_contain_text(as_shown(why["show"]["caption"]))
    expect(page.locator(".lines .tabs > :last-child")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".lines .moment b")).to_have_text("The end")
    score = why["show"]["lines"][1]["scores"][0]
    expect(page.locator(".lines .south .chip [aria-hidden]").last).to_have_text(str(score))


def test_an_outdated_review_opens_and_is_made_again(visitor):
    page = visitor.page

    def as_outdated(route):
        if route.request.method == "POST":
            return route.fallback()
        return route.fulfill(json=review | {"summary": "An older summary.", "outdated": True})

    review, _ = open_sample(visitor)
    page.route("**/review?*", as_outdated)
    page.reload()
    expect(page.locator("#summary")).to_have_text("An older summary.")
    visitor.button("Review again").click()
    expect(page.locator("#summary")).to_have_text(review["summary"])
    expect(visitor.button("Review again")).to_have_count(0)


def test_a_hand_travels_by_link_and_by_file(visit, tmp_path):
    owner, friend = visit(host="hollow.test"), visit(host="hollow.test")
    game = owner.api.play(owner.replay(moon_hand(), 48))
    private = f"/games/{game['id']}/hands/1"
    assert friend.page.goto(private).status == 404

    owner.page.goto(private)
    expect(owner.page.locator("#summary")).to_contain_text("no choice to review")
    owner.button("Replay, share and more").click()
    owner.button("Share", "#more").click()
    friend.page.goto(owner.page.get_by_role("textbox").input_value())
    expect(friend.page.locator("#summary")).to_contain_text("no choice to review")
    expect(owner.page.locator("#summary")).to_contain_text("You shot the moon.")
    expect(friend.page.locator("#summary")).to_contain_text(
        f"{owner.api.get('/api/me')['name']} shot the moon."
    )
    friend.page.keyboard.press("Home")
    expect(friend.page.locator(FACE_UP)).to_have_count(52)
    friend.button("Replay, share and more").click()
    with friend.page.expect_download() as download:
        friend.page.get_by_role("link", name="Save as text").click()
    text = download.value.path().read_text(encoding="utf-8")

    file = tmp_path / "hand.txt"
    friend.page.goto("/hollow/matches")
    file.write_text(text.replace("3C", "2C"), encoding="utf-8")
    friend.page.set_input_files("#hand-file", file)
    expect(friend.page.get_by_role("alert")).to_contain_text("Line ")
    file.write_text(text.lower(), encoding="utf-16")
    friend.page.set_input_files("#hand-file", file)
    expect(friend.page.locator(".key b")).to_have_text(["0", "26", "26", "26"])


def test_an_import_asks_what_is_in_doubt_and_its_review_can_be_changed(visitor, tmp_path):
    page, file = visitor.page, tmp_path / "hand.txt"
    text = re.sub(r"(Seat|Rules):.*\n", "", SAMPLE.read_text(encoding="utf-8"))
    file.write_text(f"Gespielt von Olwen\n{text}", encoding="utf-16")
    page.goto("/hollow/matches")
    page.set_input_files("#hand-file", file)
    dialog = page.get_by_role("dialog", name="Seat and rules")
    expect(dialog).to_contain_text("'Gespielt von Olwen' wasn't understood")
    expect(dialog.get_by_role("radio", checked=True)).to_have_count(0)
    dialog.get_by_role("radio", name="Olwen").check()
    visitor.context.set_offline(True)
    dialog.get_by_role("button", name="Review").click()
    expect(page.get_by_role("alert")).to_contain_text("can't be reached")
    visitor.context.set_offline(False)
    dialog.get_by_role("button", name="Review").dblclick()
    expect(page.locator(".review-head")).to_contain_text("Olwen’s hand Standard rules.")
    assert len(visitor.api.get("/api/me/export")["imported_hands"]) == 1

    visitor.await_calm()
    visitor.button("Change the seat or the rules").press("Enter")
    expect(dialog.get_by_role("radio", name="Olwen")).to_be_checked()
    dialog.get_by_role("radio", name="Pip").check()
    dialog.get_by_role("checkbox", name="Jack of diamonds").check()
    dialog.get_by_role("button", name="Review").press("Enter")
    expect(page.locator(".review-head")).to_contain_text("Pip’s hand House rules: Jack of diamonds.")
    expect(page.locator(".key b")).to_have_text(["9", "0", "3", "4"])
    page.go_back()
    expect(page.locator(".review-head")).to_contain_text("Olwen’s hand Standard rules.")


def test_hands_that_a_file_doesnt_tell_are_blank_until_after_the_pass(visitor):
    own = re.sub(r"(Deal|Pass) [123].*\n", "", SAMPLE.read_text(encoding="utf-8"))
    page = visitor.page
    page.goto(f"/hands/{visitor.api.http.post('/api/hands', content=own).json()['token']}")
    page.wait_for_selector(".held .card")
    visitor.button("Replay, share and more").click()
    expect(page.locator("#made-up")).to_be_visible()
    page.keyboard.press("Escape")
    for key, cards in [("Home", 13), ("ArrowRight", 52)]:
        page.keyboard.press(key)
        expect(page.locator(FACE_UP)).to_have_count(cards)


def test_todays_daily_deal_is_reviewed_but_not_given_away(visitor):
    game = visitor.api.play(visitor.api.create("daily"))
    visitor.page.goto(f"/games/{game['id']}/hands/1")
    visitor.page.wait_for_selector(".held .card")
    expect(visitor.page.get_by_role("link", name="Next hand")).to_be_in_viewport()
    visitor.button("Replay, share and more").click()
    expect(visitor.page.locator("#embargo")).to_be_visible()
    expect(visitor.page.locator("#uses")).to_be_hidden()
