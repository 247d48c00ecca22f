from contextlib import nullcontext
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

EXPORTS = Path(__file__).parents[1] / "features/exports/releases"
NAME = "<i>Zoë</i> مريم 🦊"


def rename(visitor, name):
    visitor.page.goto("/hollow/profile")
    visitor.button("Change your name").click()
    visitor.page.locator("#rename input").fill(name)
    visitor.button("Save").click()


def test_the_daily_deal_reaches_the_leaderboard_and_unlocks_are_used(visitor, site):
    page = visitor.page
    rename(visitor, f"  {NAME} ")
    expect(page.locator("h1")).to_have_text(NAME)
    page.get_by_role("link", name="Prizes").click()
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
    expect(page.locator("#day-board .is-you:not(.detail) td").last).to_have_text(score)
    expect(page.locator(".streak")).to_have_text("1")

    site.set_record(NAME, moons=1)
    page.goto("/hollow/prizes")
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
    page.goto("/hollow/profile")
    new.button("Enter a code").click()
    for typed, shown in [("nonsense", "doesn't match"), (f" {code.lower()} ", "Mover")]:
        page.get_by_label("Transfer code").fill(typed)
        new.button("Open that profile").click()
        expect(page.locator("body")).to_contain_text(shown)
    expect(page.get_by_role("dialog", name="Welcome back")).to_contain_text("Mover")
    page.reload()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("link", name="Profile").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    assert "Mover" in download.value.path().read_text()

    new.button("Delete profile").click()
    new.button("Delete everything").click()
    page.wait_for_url(f"{new.url}/")
    page.goto("/hollow")
    expect(page.locator("h1")).not_to_contain_text("Mover")


def test_an_export_is_imported_once_and_its_games_open(visitor):
    page, export = visitor.page, EXPORTS / "416355b.json"
    page.goto("/hollow/profile")
    broken = {"name": "notes.json", "mimeType": "application/json", "buffer": export.read_bytes()[:99]}
    for file, title, shown in [
        (broken, "The import stopped", "cut short"),
        (export, "Added to your profile", "9 hands"),
        (export, "Nothing new", "adds nothing"),
    ]:
        with page.expect_file_chooser() as chooser:
            visitor.button("Import").click()
        chooser.value.set_files(file)
        expect(page.get_by_role("dialog", name=title)).to_contain_text(shown)
        with page.expect_event("load") if title.startswith("Added") else nullcontext():
            page.keyboard.press("Escape")
    page.get_by_role("link", name="Matches").click()
    expect(page.locator("#history")).to_contain_text("Daily Deal")
    for game in visitor.api.get("/api/me/export")["games"]:
        if not game["partial"]:
            page.goto(f"/games/{game['id']}")
            expect(page.locator("dialog.result")).to_be_visible()


def test_signing_out_other_devices_takes_one_away_from_its_table(visit):
    owner, other = visit(), visit()
    other.api.post("/api/me/transfer", code=owner.api.post("/api/me/code")["code"])
    jar = [{"name": name, "value": value, "url": other.url} for name, value in other.api.cookies.items()]
    other.context.add_cookies(jar)
    game = owner.api.create()
    other.sit_connected(game)
    owner.page.goto("/hollow/profile")
    owner.button("Sign out other devices").click()
    owner.button("Sign them out").click()
    expect(owner.page.get_by_role("alert")).to_contain_text("Only this device")
    expect(other.page.locator("[data-card]")).to_have_count(0)
    owner.sit(game)


def test_a_fetch_that_lacks_its_cookie_is_sent_again_and_the_profile_is_kept(visitor):
    rename(visitor, "Keeper")
    expect(visitor.page.locator("h1")).to_have_text("Keeper")
    cookies = visitor.context.cookies()
    visitor.page.add_init_script(
        """const send = fetch;
        let patches = 0;
        const withholds = (options) => options?.method === "PATCH" && patches++ < 2;
        window.fetch = (path, options) =>
          send(path, withholds(options) ? { ...options, credentials: "omit" } : options);"""
    )
    statuses = []
    visitor.page.on(
        "response", lambda answer: answer.url.endswith("/api/me") and statuses.append(answer.status)
    )
    rename(visitor, "Still here")
    expect(visitor.page.locator("h1")).to_have_text("Still here")
    assert statuses == [403, 403, 200]
    assert [each["value"] for each in visitor.context.cookies()] == [each["value"] for each in cookies]


def test_an_unfinished_game_leaves_the_list_only_when_asked(visitor):
    for level in ["easy", "hard"]:
        visitor.api.create(level=level)
    visitor.page.goto("/")
    visitor.page.get_by_text("1 more game").click()
    for answer, left in [("Cancel", 2), ("Remove", 1)]:
        visitor.button("Remove from this list").first.click()
        visitor.page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(visitor.page.get_by_role("link", name="Resume")).to_have_count(left)
