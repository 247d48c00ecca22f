"""A table needs only an element and a source, and shares nothing with another."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TWO_TABLES = """async () => {
  const page = document.querySelector("script[type=module]").src;
  const { createTable } = await import(new URL("../table/table.js", page));
  const players = ["A", "B", "C", "D"].map((name) => ({ name, character: null }));
  window.answers = [];
  for (const [viewer, cards] of [[0, ["2C", "QS"]], [2, ["AH", "KH", "QH"]]]) {
    const element = Object.assign(document.createElement("div"), { id: `seat-${viewer}` });
    element.innerHTML = '<div data-part="hand"></div><p data-part="prompt"></p><div class="slot south"></div>';
    document.body.prepend(element);
    const deal = { type: "deal", hand_number: 1, passing: "keep", receivers: [0, 1, 2, 3], totals: [0, 0, 0, 0], cards };
    const question = { step: 1, phase: "play", legal: cards, refusals: {} };
    createTable(element, {
      start: (show) => show({ players, restart: { viewer, past: [deal] }, events: [], waiting: [viewer], question }),
      answer: (_, chosen) => answers.push([viewer, chosen]),
    });
  }
}"""


def test_two_tables_on_one_page(visitor):
    page = visitor.page
    page.goto("/help")
    page.evaluate(TWO_TABLES)
    page.locator("#seat-2 .is-playable[data-card=KH]").dispatch_event("click")
    expect(page.locator("#seat-2 .slot")).to_contain_text("C played")
    assert page.evaluate("answers") == [[2, ["KH"]]]
    assert (visitor.hand(), visitor.hand(".is-playable")) == (["QH", "AH", "2C", "QS"], ["2C", "QS"])
    expect(page.locator("#seat-0 .slot")).to_be_empty()
