"""The tour of the analysis board."""

from collections.abc import Iterable, Iterator

from playwright.sync_api import expect

from hearts.coach.review import choices_made
from tools.harness.hands import sample_hand
from tools.harness.server import Server
from tools.harness.visitor import Visitor

_DOUBLE_TAP_MS = 500


def tap(visitor: Visitor, cards: Iterable[str]) -> None:
    for card in cards:
        visitor.click(f"[data-key='{card}']")


def choose(visitor: Visitor, label: str) -> None:
    """One of the choices that take the keys' place. A tap just before or after it would be a double tap."""
    visitor.button(label, "#pad").wait_for()
    visitor.page.wait_for_timeout(_DOUBLE_TAP_MS)
    visitor.button(label, "#pad").click()
    visitor.page.wait_for_timeout(_DOUBLE_TAP_MS)


def board(visitor: Visitor, _server: Server) -> Iterator[str]:
    page, hand = visitor.page, sample_hand()
    page.goto("/board")
    tap(visitor, hand.deal[0][:9])
    yield "board-deal"
    tap(visitor, hand.deal[0][9:])
    page.wait_for_selector(".choices button")
    yield "board-direction"
    choose(visitor, "Pass left")
    page.wait_for_selector(".options")
    yield "board-pass"
    tap(visitor, [*hand.passes[0], *hand.passes[3]])
    page.wait_for_timeout(_DOUBLE_TAP_MS)
    view, _ = next(choices_made(hand, 0, skip=[None]))
    tap(visitor, [card for _, card in view.plays])
    page.wait_for_selector(".whereabouts")
    yield "board-advice"
    for opener, name in [("Names, totals and rules", "board-terms"), ("Paste a hand file", "board-paste")]:
        visitor.button("Menu").click()
        visitor.button(opener).click()
        yield name
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
    visitor.button("Menu").click()
    yield "board-menu"

    page.goto(f"/hands/{visitor.imported(hand, names=('Hazel', 'Fennel', 'Bartholomew', 'Pip'))}#trick-3")
    page.wait_for_selector("#lessons .tabs")
    visitor.await_calm()
    page.click("#lesson a.button")
    page.wait_for_selector(".whereabouts")
    visitor.await_calm()
    page.click(".keys [aria-disabled=false]:not(.is-taken)")
    expect(page.locator("#lines button")).to_have_count(2)
    visitor.button("Back one card").click()
    page.wait_for_selector(".whereabouts")
    yield "board-lines"
    visitor.button("Let Master play on").click()
    visitor.button("Review this hand").wait_for()
    yield "board-end"
