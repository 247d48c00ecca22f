"""A hand is played and reviewed in Firefox and in WebKit."""

import pytest

from tests.browser.faces import DRAWN
from tests.browser.other_browsers import PATIENCE, firefox, webkit
from tools.harness.device import INSTALLED
from tools.harness.player import eventually
from tools.harness.visitor import NEXT_THING

pytestmark = pytest.mark.slow

# Gathers the page's errors and hurries its clock. An error before this would leave the page unplayable.
WATCH = """() => {
  window.faults = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => faults.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`));
  }
  const { play } = Animation.prototype;
  Animation.prototype.play = function () { this.playbackRate = 8; play.call(this); };
}"""

# A point of the first match that takes a press, once nothing is moving it.
POINT = """() => {
  const target = document.querySelector(%r);
  if (!target || document.querySelector("html[data-settling]")) return null;
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  const isStill = (target.closest("dialog") ?? target).getAnimations().length === 0;
  return isStill && target.contains(document.elementFromPoint(...point)) ? point : null;
}"""


@pytest.mark.parametrize("launch", [firefox, webkit])
@pytest.mark.parametrize("where", ["site", "host"])
def test_a_hand_is_played_and_reviewed(launch, where, request, tmp_path):
    """From the static host it is the device edition, which plays Master once that host has stopped."""
    served = request.getfixturevalue(where)
    with launch(tmp_path) as browser:

        def wait_for(function):
            """A page may be on its way, and its document may then be empty."""
            once_loaded = f"() => document.readyState === 'complete' && ({function})()"
            return eventually(lambda: browser.run(once_loaded), PATIENCE)

        def click(selector):
            browser.click(*wait_for(POINT % selector))

        def count(selector):
            return browser.run(f"() => document.querySelectorAll({selector!r}).length")

        def assert_drawn(least):
            drawn = browser.run(DRAWN)
            assert (drawn["faces"] >= least, drawn["blank"], browser.run("() => faults")) == (True, [], [])

        browser.go(served.url)
        if where == "host":
            wait_for(f"() => document.querySelector({INSTALLED!r}) !== null")
            served.stop()
            browser.go(served.url)
            browser.run("() => { document.querySelector('#solo [value=master]').checked = true; }")
        click("#solo .primary")
        wait_for("() => document.querySelector('#table')?.dataset.asking")
        browser.run(WATCH)
        assert_drawn(13)
        for _ in range(3):
            click("button[data-card]:not(.is-chosen)")
        click("#pass")
        turns = 0
        while (thing := wait_for(NEXT_THING)) != "summary":
            assert thing == "play"
            assert_drawn(13 - turns)
            click(".is-playable")
            turns += 1
            eventually(lambda turns=turns: count("button[data-card]") == 13 - turns, PATIENCE)
        assert turns == 13
        assert_drawn(0)

        click(".summary a")
        wait_for("() => document.querySelector('.held .card') !== null")
        browser.run(WATCH)
        wait_for("() => document.querySelector('.options') !== null")
        for _ in range(13):
            click("[title='Previous choice']")
        assert_drawn(13)
        for _ in range(2):
            click("[title='Forward one card']")
        assert (count(".held .card, .diagram b"), count(".slot .card")) == (51, 1)
        assert_drawn(13)
