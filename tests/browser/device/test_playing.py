"""The device edition, served under a subpath and then played with that server stopped."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.harness import workload
from tools.harness.device import SUBPATH
from tools.harness.hands import sample_hand
from tools.harness.visitor import NEXT_THING
from tools.tour.analysis import choose, tap

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
LINKS = "() => [...document.querySelectorAll('a[href]')].filter((a) => !a.hidden).map((a) => a.href.split('#')[0])"


@pytest.fixture
def visitor(on_device, host):
    visitor = on_device(host.url)
    visitor.install()
    host.stop()
    return visitor


def test_a_hand_against_master_is_reviewed_and_the_match_resumes_after_a_restart(on_device, host):
    visitor, fetched = on_device(host.url), []
    visitor.context.on("request", lambda request: fetched.append(request.url))
    visitor.install()
    assert [path for path in host.asked if not path.startswith(SUBPATH)] == []
    assert "numpy" in visitor.page.goto("licences.txt").text()
    assert visitor.page.goto("daily").status == 404
    visitor.page.get_by_role("link", name="Back to the clearing").click()
    visitor.page.wait_for_url(host.url)
    host.stop()
    installable = (
        visitor.devtools.send("Page.getInstallabilityErrors"),
        visitor.devtools.send("Page.getAppManifest"),
    )
    assert (installable[0]["installabilityErrors"], installable[1]["manifest"]["startUrl"]) == ([], host.url)

    page = visitor.page
    page.click("#choices > summary")
    page.locator("#solo").get_by_label("Master").check()
    page.click("#solo .primary")
    visitor.arrive()
    table = page.url
    visitor.play_until("summary")
    page.get_by_role("link", name="Review").press("Enter")
    expect(page.locator(".options button").nth(1)).to_be_attached()
    assert page.url == f"{table}/hands/1"

    page.go_back()
    visitor.arrive()
    visitor.play_until("play")
    visitor.do("play")
    visitor.next_thing()
    before, cards = visitor.state, visitor.hand()
    assert (before["level"], before["hand_number"]) == ("master", 2)
    assert [url for url in fetched if not url.startswith(host.url)] == []
    visitor.restart()
    visitor.page.goto("")
    visitor.page.get_by_role("link", name="Resume").click()
    assert (visitor.arrive(), visitor.hand(), visitor.state["view"]) == ("play", cards, before["view"])

    # A worker that is stopped as the bots think comes back by itself.
    visitor.do("play")
    expect(visitor.page.locator("button[data-card]")).to_have_count(len(cards) - 1)
    visitor.stop_workers()
    visitor.play_until("summary")
    assert len(visitor.state["sheet"]) == 2


def test_every_level_and_mode_plays_and_a_second_tab_follows(visitor):
    for level in ("easy", "medium", "hard", "expert"):
        visitor.begin(level=level, rules={"jack_of_diamonds": True})
        visitor.play_until("play")
        assert (visitor.state["level"], visitor.state["view"]["rules"]["jack_of_diamonds"]) == (level, True)
    visitor.page.click("#hint")
    visitor.await_calm()
    visitor.button("Show the hint").click()
    expect(visitor.page.locator("button[data-card].is-suggested")).to_have_count(1)

    other = visitor.new_tab()
    other.goto(visitor.page.url)
    assert other.wait_for_function(NEXT_THING).json_value() == "play"
    other.locator(".is-playable").first.click(force=True)
    expect(visitor.page.locator("button[data-card]")).to_have_count(12)
    other.close()
    visitor.play_until("summary")

    visitor.page.goto("")
    visitor.button("Pass and play").click()
    visitor.page.get_by_label("Player 2").fill('Bo href="/x"')
    visitor.button("Deal").click()
    assert visitor.arrive() == "cover"
    visitor.play_until("play")
    assert visitor.state["players"][1]["name"] == 'Bo href="/x"'


def test_the_ways_to_learn_work_and_no_link_leads_out_or_nowhere(visitor):
    page, hand = visitor.page, sample_hand()
    visitor.begin(level="easy", target=25)
    visitor.play_until("result")
    visitor.open_details()
    expect(page.locator(".result-details")).not_to_contain_text("Challenge")
    waiting = set(page.evaluate(LINKS))

    page.goto("lesson#pass")
    assert visitor.next_thing() == "pass"
    page.goto("puzzles")
    visitor.do(visitor.next_thing())
    expect(page.locator("#onward")).to_be_visible()
    page.goto("board")
    tap(visitor, hand.deal[0])
    choose(visitor, "Pass left")
    page.wait_for_selector(".options")
    page.reload()
    page.wait_for_selector(".options")
    page.goto("hollow/matches")
    page.set_input_files("#hand-file", ROOT / "docs/sample-hand.txt")
    page.wait_for_selector("#lessons .tabs")
    visitor.await_calm()
    visitor.button("Replay and more").click()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as text").click()
    assert "QS" in saved.value.path().read_text()
    waiting.add(page.url)
    habits = visitor.ask("GET", "api/me/habits")[1]
    assert (habits["hands"] > 0, habits["waiting"]) == (True, 0)

    seen = set()
    while waiting:
        seen.add(address := waiting.pop())
        assert address.startswith(visitor.url)
        assert page.goto(address).ok, address
        page.wait_for_load_state("networkidle")
        waiting |= {link for link in page.evaluate(LINKS) if "/export" not in link} - seen
    kinds = {re.split("[/?]", address.removeprefix(visitor.url))[0] for address in seen}
    assert kinds == {"", "board", "games", "hands", "help", "hollow", "lesson", "puzzles"}

    for language, play in [("de", "Spielen"), ("es", "Jugar"), ("fr", "Jouer")]:
        visitor.ask("PATCH", "api/me", {"settings": {"language": language}})
        for address in ("hollow", "hollow/matches", "help", ""):
            assert page.goto(address).ok
        expect(page.locator("#solo .primary")).to_contain_text(play)


def test_a_profile_moves_either_way_by_its_export(visitor, site):
    page, hosted = visitor.page, site.player()
    hosted.play(hosted.create(level="easy", target=25))
    export = hosted.http.get("/api/me/export").content
    page.goto("hollow/profile")
    page.set_input_files(
        "#export-file", {"name": "me.json", "mimeType": "application/json", "buffer": export}
    )
    expect(page.locator("dialog[open] h2")).to_have_text("Added to your profile")
    assert visitor.ask("GET", "api/me")[1]["stats"] == hosted.get("/api/me")["stats"]

    visitor.begin(level="easy")
    visitor.play_until("summary")
    page.goto("hollow/profile")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Export").click()
    assert saved.value.suggested_filename == "hearts-hollow-profile.json"
    assert hosted.http.post("/api/me/import", content=saved.value.path().read_bytes()).json()["hands"] == 1


def test_the_engine_and_the_coach_answer_as_they_do_on_a_server(on_device, host):
    """Floating-point sums may differ in their last digits, and so part two options that are all but equal."""
    visitor = on_device(host.url)
    visitor.install()
    there = visitor.run_workload(host, "[choices(range(10), with_expert=True), coaching(range(10))]")
    here = json.loads(
        json.dumps([workload.choices(range(10), with_expert=True), workload.coaching(range(10))])
    )
    agree = [ours[0] == theirs[0] for ours, theirs in zip(here[0], there[0], strict=True)]
    assert sum(agree) >= 0.99 * len(agree) > 500
    agree = [ours == theirs for ours, theirs in zip(here[1], there[1], strict=True)]
    assert sum(agree) >= 0.95 * len(agree) > 150
