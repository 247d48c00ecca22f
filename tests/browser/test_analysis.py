import pytest
from playwright.sync_api import expect

from hearts import coach
from hearts.handfile import read_file, write_position
from tests.support.positions import cut
from tools.harness.hands import sample_hand
from tools.harness.reading import as_shown
from tools.tour.analysis import choose, tap

pytestmark = pytest.mark.slow

HAND = sample_hand()
CARDS = [card for _, card in HAND.table.plays]
LIT = ".keys [aria-disabled=false]"


def paste(visitor, position):
    visitor.page.goto("/board")
    visitor.button("Menu").click()
    visitor.button("Paste a hand file").click()
    visitor.page.fill("textarea", write_position(position))
    visitor.button("Open").click()
    visitor.page.wait_for_url("**/board?*")
    expect(visitor.page.locator(".moment b")).to_contain_text("Trick")
    visitor.await_calm()


def saved(visitor):
    visitor.button("Menu").click()
    with visitor.page.expect_download() as download:
        visitor.button("Save as text").click()
    visitor.page.keyboard.press("Escape")
    visitor.await_calm()
    return read_file(download.value.path().read_bytes())


def test_a_whole_hand_is_tapped_in_through_slips_a_reload_and_an_outage(visitor):
    page, moment = visitor.page, visitor.page.locator(".moment")
    page.goto("/")
    page.get_by_role("link", name="Analysis").click()
    page.wait_for_selector(".keys")
    visitor.await_calm()
    tap(visitor, [*HAND.deal[0][:11], "AH"])
    visitor.button("Undo").click()
    page.dblclick(f"[data-key='{HAND.deal[0][11]}']")
    expect(moment).to_contain_text("Tap 1 more")
    page.dblclick(f"[data-key='{HAND.deal[0][12]}']")
    choose(visitor, "Pass left")
    expect(page.locator(LIT)).to_have_count(13)
    tap(visitor, [*HAND.passes[0], *HAND.passes[3], *CARDS[:6]])
    view = cut(HAND, 6).view(0)
    expect(page.locator(".verdict p")).to_have_text(as_shown(coach.hint(view).reason))
    expect(page.locator(".options button")).to_have_count(len(view.legal_cards()))

    page.reload()
    expect(moment).to_contain_text("Trick 2 You to play")
    visitor.await_calm()
    visitor.button("Undo").click()
    expect(moment).to_contain_text("East to play")
    tap(visitor, ["9C"])
    expect(page.get_by_role("alert")).to_contain_text("East showed no clubs at trick 1.")

    visitor.context.set_offline(True)
    tap(visitor, CARDS[5:12])
    expect(page.get_by_role("alert")).to_contain_text("can't be reached")
    visitor.context.set_offline(False)
    expect(moment).to_contain_text("Trick 4")
    tap(visitor, CARDS[12:])
    choose(visitor, "Review this hand")
    expect(page.locator("#summary")).to_contain_text("You scored 19.")
    page.go_back()
    expect(moment).to_contain_text("The end")

    page.goto("/hollow/matches")
    visitor.await_calm()
    visitor.button("Remove").click()
    visitor.await_calm()
    visitor.button("Remove", "dialog[open]").click()
    expect(page.locator("#imported")).to_have_count(0)


def test_a_review_is_explored_from_any_seat_and_the_first_line_is_kept(visitor):
    page, api = visitor.page, visitor.api
    game = api.play_hands(api.create(level="medium"))
    page.goto(f"/games/{game['id']}/hands/1")
    choice = api.get(f"/api/games/{game['id']}/hands/1/review")["choices"][2]
    page.wait_for_selector(".options")
    page.locator(".columns button").nth(choice["trick"]).click()
    visitor.await_calm()
    page.get_by_role("link", name="Explore").click()
    expect(page.locator("#advice .verdict h3")).to_have_text(as_shown(choice["headline"]))
    expect(page.locator(".verdict p")).to_have_text(as_shown(choice["reason"]))

    first = page.url
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#advice")).to_contain_text("From what Pip can see.")
    expect(page.locator(".verdict h3")).to_contain_text("The pass")

    page.goto(first)
    other = next(each["cards"] for each in choice["options"] if each["cards"] != choice["cards"])
    tap(visitor, other)
    expect(page.locator("#lines button")).to_have_count(2)
    visitor.button("Let Master play on").dblclick()
    expect(page.locator(".moment")).to_contain_text("The end")
    expect(page.locator("#lines button")).to_have_count(2)
    visitor.button("First line").click()
    page.reload()
    expect(page.locator(".south .chip")).to_contain_text(f"{game['sheet'][0][0]} point")
    page.evaluate("history.go(-2)")
    page.wait_for_url("**/hands/1")
    expect(page.locator("#lesson h3")).to_have_text(as_shown(choice["headline"]))


def test_a_pasted_position_takes_terms_and_the_others_cards_and_is_saved(visitor):
    page, whole = visitor.page, cut(HAND, 40, knows="all")
    paste(visitor, cut(HAND, 40))
    visitor.button("Menu").click()
    visitor.button("Names, totals and rules").click()
    page.locator("[name=names]").nth(1).fill("<b>Bo</b>")
    page.locator("[name=totals]").nth(1).fill("90")
    page.click("#setup summary")
    page.check("#setup [value=no_passing]")
    visitor.button("Done").click()
    expect(page.get_by_role("alert")).to_contain_text("the house rules have none")
    page.uncheck("#setup [value=no_passing]")
    visitor.button("Done").click()
    expect(page.locator(".west .seat-name")).to_have_text("<b>Bo</b>")

    visitor.await_calm()
    visitor.button("Add the others’ cards").click()
    expect(page.locator(".moment b")).to_have_text("<b>Bo</b>")
    for seat in (1, 2):
        tap(visitor, [card for by, card in HAND.table.plays[40:] if by == seat])
    visitor.button("Let Master play on").wait_for()
    position = saved(visitor)
    assert (position.hands, position.totals, position.target) == (whole.hands, (0, 90, 0, 0), 100)


def test_the_keys_and_the_choices_work_by_keyboard(visitor):
    page = visitor.page
    page.goto(f"/board?deal={''.join(HAND.deal[1][:12])}")
    page.locator(".keys [tabindex='0']").focus()
    for key in ["ArrowUp", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(visitor.button("Pass left")).to_be_focused()
    choose(visitor, "No pass")
    choose(visitor, "North")
    expect(page.locator(".moment")).to_contain_text("East to play")
    assert "3H" in saved(visitor).deal[0]


def test_a_live_hand_without_hints_is_refused(visitor):
    cards = visitor.api.create(rated=True)["view"]["hand"]
    visitor.page.goto(f"/board?pass=left&deal={''.join(cards)}")
    expect(visitor.page.get_by_role("alert")).to_contain_text("allows no hints")
    expect(visitor.page.locator(LIT)).to_have_count(0)
