"""Ways through the lesson and the puzzles, and the tour of their screens."""

from playwright.sync_api import expect

from hearts.features.lesson.staging import steps
from tests.browser.visitor import HURRIED

STEPS = {step.id: step for step in steps()}


def open_page(visitor, address):
    # Going from one step's address to another's would load nothing.
    visitor.page.goto("about:blank")
    visitor.page.goto(address)
    visitor.set_pace(HURRIED)


def choose(visitor, cards, press=lambda target: target.click()):
    """Answer the table's question, and wait for what Olwen says to that."""
    thing = visitor.next_thing()
    for card in cards:
        press(visitor.card(card))
    if thing == "pass":
        press(visitor.page.locator("#pass"))
    expect(visitor.page.locator("#onward")).to_be_visible()


def lesson(visitor, _server):
    page = visitor.page
    open_page(visitor, "/lesson")
    expect(page.locator("#welcome")).to_be_visible()
    yield "lesson-welcome"
    open_page(visitor, "/lesson#pass")
    visitor.next_thing()
    yield "lesson-pass"
    open_page(visitor, "/lesson#discard")
    choose(visitor, ["AH"])
    yield "lesson-right"
    open_page(visitor, "/lesson#end")
    expect(page.locator("#farewell")).to_be_visible()
    yield "lesson-farewell"
