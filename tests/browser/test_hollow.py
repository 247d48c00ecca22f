import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

NAME = "<i>Zoë</i> مريم 🦊"


def rename(visitor, name):
    visitor.page.goto("/hollow")
    visitor.button("Change your name").click()
    visitor.page.locator("#rename input").fill(name)
    visitor.button("Save").click()


def test_the_daily_deal_reaches_the_leaderboard_and_unlocks_are_used(visitor, site):
    page = visitor.page
    rename(visitor, f"  {NAME} ")
    expect(page.locator("h1")).to_have_text(NAME)
    expect(page.get_by_label("Autumn Glade")).to_be_disabled()
    expect(page.locator(".scenes")).to_contain_text("Reach the rank of Clover")
    site.set_record(NAME, xp=240)

    page.goto("/")
    visitor.button("Daily Deal").click()
    visitor.arrive()
    visitor.play_until("summary")
    assert page.locator(".unlocks b").all_inner_texts()[:2] == ["Clover", "Autumn Glade"]
    visitor.play_until("result")
    score = str(visitor.state["result"]["score"]).replace("-", "−")
    page.get_by_role("link", name="Leaderboard").click()
    expect(page.locator("#day-board .is-you bdi")).to_have_text(NAME)
    expect(page.locator("#day-board .is-you td").last).to_have_text(score)
    expect(page.locator(".streak")).to_have_text("1")

    site.set_record(NAME, moons=1)
    page.goto("/hollow")
    for prize in ["[value=autumn-glade]", "[value=moon]"]:
        with page.expect_response("**/api/me"):
            page.locator(prize).check()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    visitor.sit(visitor.api.create())
    assert {url.split("/")[-2] for url in fetched if "/scenes/" in url} == {"autumn-glade"}
    assert "backs/moon.svg" in page.locator(".fan .card").first.evaluate(
        "(card) => getComputedStyle(card).background"
    )


def test_a_profile_moves_by_its_code_and_can_be_exported_and_deleted(visit):
    old, new = visit(), visit()
    rename(old, "x" * 99)
    expect(old.page.get_by_role("alert")).to_contain_text("at most 32")
    rename(old, "Mover")
    expect(old.page.locator("h1")).to_have_text("Mover")
    # The rename reloads the page, and the heading shows before the script has run.
    old.page.wait_for_load_state()
    old.button("Make a transfer code").click()
    code = old.page.locator(".code").inner_text()

    page = new.page
    page.goto("/hollow")
    new.button("Enter a code").click()
    for typed, shown in [("nonsense", "doesn't match"), (f" {code.lower()} ", "Mover")]:
        page.get_by_label("Transfer code").fill(typed)
        new.button("Open that profile").click()
        expect(page.locator("body")).to_contain_text(shown)
    expect(page.get_by_role("dialog", name="Welcome back")).to_contain_text("Mover")
    page.reload()
    expect(page.get_by_role("dialog")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    assert "Mover" in download.value.path().read_text()

    new.button("Delete").click()
    new.button("Delete everything").click()
    expect(page.locator(".rank-strip")).not_to_contain_text("Mover")


def test_an_unfinished_game_leaves_the_list_only_when_asked(visitor):
    for level in ["easy", "hard"]:
        visitor.api.create(level=level)
    visitor.page.goto("/")
    for answer, left in [("Cancel", 2), ("Remove", 1)]:
        visitor.button("Remove from this list").first.click()
        visitor.page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(visitor.page.get_by_role("link", name="Resume")).to_have_count(left)
