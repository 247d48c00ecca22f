"""The tours of the lesson and the puzzles, and the steps that their tests share."""

from collections.abc import Callable, Iterator, Sequence

from playwright.sync_api import Locator, expect

from hearts.features.lesson.presenter import steps
from hearts.puzzles import library
from hearts.puzzles.puzzle import Puzzle
from tools.harness.puzzles import Posed, a_pass, right, wrong
from tools.harness.server import Server
from tools.harness.visitor import HURRIED, Visitor
from tools.tour.misfits import with_longest_reason

STEPS = {step.id: step for step in steps()}


def open_page(visitor: Visitor, address: str) -> None:
    # Playwright wouldn't wait for the reload that follows a change of fragment alone.
    visitor.page.goto("about:blank")
    visitor.page.goto(address)
    visitor.set_pace(HURRIED)


def choose(
    visitor: Visitor, cards: Sequence[str], press: Callable[[Locator], object] = Locator.click
) -> None:
    """Answer the table's question, and wait for what Olwen says to that."""
    thing = visitor.next_thing()
    for card in cards:
        press(visitor.card(card))
    if thing == "pass":
        press(visitor.page.locator("#pass"))
    expect(visitor.page.locator("#onward")).to_be_visible()


def lesson(visitor: Visitor, _server: Server) -> Iterator[str]:
    page = visitor.page
    open_page(visitor, "/lesson")
    expect(page.locator("#welcome")).to_be_visible()
    yield "lesson-welcome"
    open_page(visitor, "/lesson#pass")
    visitor.next_thing()
    yield "lesson-pass"
    open_page(visitor, "/lesson#discard")
    choose(visitor, ["4H"])
    yield "lesson-wrong"
    open_page(visitor, "/lesson#end")
    expect(page.locator("#farewell")).to_be_visible()
    yield "lesson-farewell"


def open_puzzle(visitor: Visitor, puzzle: Puzzle, query: str = "") -> Posed:
    """Open a shipped puzzle's page, and give the puzzle as the API poses it."""
    posed: Posed = visitor.api.get(f"/api/puzzles/{puzzle.key}")
    open_page(visitor, f"/puzzles{query}#{puzzle.key}")
    return posed


def busiest() -> Puzzle:
    """The puzzle that shows the most at once: a pass, the match, two rows of cards, a trick and many voids."""

    def busyness(puzzle: Puzzle) -> tuple[int, ...]:
        view = puzzle.view
        leads = [card.suit for _, card in view.plays[::4]]
        discards = sum(
            card.suit != leads[at // 4] for at, (seat, card) in enumerate(view.plays) if seat != view.seat
        )
        return (
            bool(view.passed),
            bool(view.target),
            discards > 0,
            len(view.hand) > 7,
            len(view.plays) % 4,
            discards,
        )

    return max(library.of_theme(None), key=busyness)


def puzzles(visitor: Visitor, _server: Server) -> Iterator[str]:
    page = visitor.page
    posed = open_puzzle(visitor, busiest())
    visitor.next_thing()
    yield "puzzle"
    choose(visitor, wrong(posed))
    yield "puzzle-failed"
    with_longest_reason(visitor, "#speech > p >> nth=0")
    yield "longest-verdict"
    page.click("#themes")
    expect(page.locator(".themes")).to_be_visible()
    yield "themes"
    posed = open_puzzle(visitor, a_pass())
    choose(visitor, right(posed))
    yield "pass-solved"
    open_page(visitor, "/puzzles?mistakes")
    expect(page.locator("#onward")).to_be_visible()
    yield "no-mistakes"
