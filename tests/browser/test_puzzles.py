import re

import pytest
from playwright.sync_api import expect

from hearts import Card
from hearts.puzzles import library
from tools.harness.hands import blunder
from tools.harness.puzzles import a_pass, right, wrong
from tools.harness.reading import as_shown
from tools.tour.practice import busiest, choose, open_page, open_puzzle

pytestmark = pytest.mark.slow


def record(visitor):
    progress = visitor.api.get("/api/puzzles")
    return progress["tried"], progress["solved"]


def expect_heading(visitor, words):
    expect(visitor.page.locator("#speech h2")).to_contain_text(words)


def test_a_theme_is_chosen_and_its_puzzle_solved(visitor):
    page = visitor.page
    posed = visitor.api.get("/api/puzzles/next", theme="duck")
    open_page(visitor, "/puzzles")
    visitor.next_thing()
    visitor.button("Choose a theme").click()
    page.get_by_role("link", name="Duck").click()
    page.wait_for_url(f"**/puzzles?theme=duck#{posed['id']}")
    choose(visitor, right(posed))
    expect_heading(visitor, "Yes!")
    expect(page.locator("#themes")).to_contain_text("1 solved")

    visitor.button("Next").dblclick()
    expect_heading(visitor, "What do you")
    assert page.url.endswith(visitor.api.get("/api/puzzles/next", theme="duck")["id"])
    assert (record(visitor), visitor.hand("[data-best]")) == ((1, 1), [])


def test_a_right_pass_is_spoken_for_and_no_other(visitor):
    puzzle = a_pass()
    open_puzzle(visitor, puzzle)
    choose(visitor, puzzle.accepted[-1])
    expect_heading(visitor, "Yes!")
    expect(visitor.page.locator("#given [data-best]")).to_have_count(3)
    for card in puzzle.accepted[-1]:
        expect(visitor.page.locator("#speech p").first).to_contain_text(Card(card).label)


def test_a_failed_puzzle_is_explained_on_one_screen_and_counts_once(visit):
    visitor = visit("short-phone")
    page, puzzle = visitor.page, busiest()
    posed = open_puzzle(visitor, puzzle)
    visitor.next_thing()
    expect(page.locator("#speech")).to_contain_text(re.compile("You passed.*Match to"))
    expect(page.locator(".voids").first).to_contain_text("has no")
    page.click("#last-trick")
    expect(page.locator("dialog .every-trick tbody tr")).to_have_count(len(puzzle.view.plays) // 4)
    page.keyboard.press("Escape")

    choose(visitor, wrong(posed))
    for _ in ("at first", "after a reload"):
        expect_heading(visitor, "Not quite")
        assert sorted(visitor.hand("[data-best]")) == sorted(card for (card,) in puzzle.accepted)
        for part in ("#speech", ".match", ".slot.south .card", "#hand .card >> nth=-1", "#onward"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        page.reload()
    assert record(visitor) == (1, 0)
    visitor.button("Why not").click()
    expect(page.locator(".options [aria-pressed=true]")).to_contain_text("yours")
    page.keyboard.press("Escape")
    visitor.button("Show me").click()
    expect(page.locator(".lines .tabs .button")).to_have_count(2)


def test_an_illegal_card_is_no_attempt_and_an_answer_outlasts_a_lost_connection(visitor):
    page = visitor.page
    puzzle = next(each for each in library.of_theme("duck") if each.view.legal != each.view.held)
    posed = open_puzzle(visitor, puzzle)
    visitor.next_thing()
    card, reason = next(iter(posed["refusals"].items()))
    visitor.card(card).click()
    expect(page.locator("#status")).to_have_text(as_shown(reason), use_inner_text=True)
    visitor.context.set_offline(True)
    visitor.card(right(posed)[0]).click()
    expect(page.locator(".notice")).to_contain_text("can't be reached")
    assert record(visitor) == (0, 0)
    visitor.context.set_offline(False)
    expect_heading(visitor, "Yes!")
    assert record(visitor) == (1, 1)

    # Paused, the guard outlasts any delay between the two presses.
    visitor.set_pace(0)
    visitor.button("Next").dblclick()
    expect(page.locator("html")).to_have_attribute("data-settling", "pressed")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_mistake_comes_back_until_it_is_put_right(visitor, site):
    page, api = visitor.page, visitor.api
    open_page(visitor, "/puzzles?mistakes")
    expect_heading(visitor, "Nothing to put right")

    game = api.play(api.move(visitor.replay(*blunder()), ["QS"]))
    api.get(f"/api/games/{game['id']}/hands/1/review")
    # The rest of the hand may have mistakes too.
    keys = [each["key"] for each in api.get("/api/me/export")["puzzles"]["mistakes"]]
    key = min(keys, key=lambda key: len(api.get(f"/api/puzzles/{key}")["view"]["plays"]))
    site.bring_mistake_due(key)
    page.reload()
    choose(visitor, ["QS"])
    expect_heading(visitor, "Not quite")
    expect(page.locator("#speech")).to_contain_text("comes back in a little while")
    best = visitor.hand("[data-best]")[:1]

    site.bring_mistake_due(key)
    visitor.button("Next").click()
    choose(visitor, best)
    expect_heading(visitor, "Yes!")
    expect(page.locator("#speech")).to_contain_text("comes back in 3 days")


def test_an_address_that_names_nothing_leads_to_other_puzzles(visitor):
    open_page(visitor, "/puzzles?theme=trumps#no-such-puzzle")
    expect(visitor.page.locator("#speech")).to_contain_text("trumps")
    visitor.button("Other puzzles").click()
    visitor.page.wait_for_url("**/puzzles#*")
    assert visitor.next_thing() in ("pass", "play")
