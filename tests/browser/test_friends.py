import json
import re

import pytest
from playwright.sync_api import expect

from tools.harness.player import eventually, play_together, seat_friends
from tools.harness.visitor import NAMES

pytestmark = pytest.mark.slow

CARD = re.compile(r'"([2-9TJQKA][CDSH])"')

# Each page presses its own buttons, so that the four play at once, as people do.
PLAY_ON = """() => setInterval(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  if (all("dialog.summary").length) return all("dialog.summary .primary")[0].click();
  if (all("[data-asking=pass]").length) for (const card of all("button[data-card]").slice(0, 3)) card.click();
  all("#pass:enabled, #finish:not([hidden]), .is-playable")[0]?.click();
}, 30)"""


class Wiretap:
    """Everything that the API and the socket send to one browser's table."""

    def __init__(self, visitor):
        self.states, self.others = [], []
        self._page = visitor.page
        visitor.page.add_init_script("""{
          const { json } = Response.prototype;
          window.overheard = [];
          Response.prototype.json = async function () {
            const body = await json.call(this);
            overheard.push(JSON.stringify(body));
            return body;
          };
        }""")
        visitor.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, text):
        message = json.loads(text)
        state = message.pop("state", None) if "last_event" not in message else message
        if state:
            self.states.append(state)
        if state is not message:
            self.others.append(json.dumps(message))

    def assert_no_peeking(self, hands, seat):
        """`hands` are the finished hands, with every card face up."""
        for text in self._page.evaluate("overheard"):
            self._hear(text)
        assert len(self.states) > 50
        assert not CARD.search("".join(self.others))
        for state in self.states:
            number, events = state["hand_number"], state.pop("events")
            if number is None:
                assert not CARD.search(json.dumps([state, events]))
                continue
            hand, view = hands[number - 1], state["view"]
            known = {*hand["deal"][seat], *(card for _, card in hand["plays"][: len(view["plays"])])}
            if (len(view["hand"]) > 10 and view["passed"]) or view["plays"]:
                giver = (seat - {"left": 1, "across": 2, "right": 3, "keep": 0}[hand["passing"]]) % 4
                known.update(hand["passes"][giver])
            # Earlier hands are finished, so all their cards have been seen.
            deals = [index for index, event in enumerate(events) if event["type"] == "deal"]
            current = [] if state["phase"] == "over" else events[deals[-1] if deals else 0 :]
            assert set(CARD.findall(json.dumps([state, current]))) <= known


def test_four_friends_finish_a_match_though_one_drops_out_for_a_while(visit):
    host, *guests = friends = [visit(reduced_motion="reduce") for _ in range(4)]
    taps = [Wiretap(friend) for friend in friends]
    host.page.goto("/")
    host.button("Friends").click()
    host.page.locator("#host input").fill(NAMES[0])
    host.button("Host a table").click()
    expect(host.page.locator("#lobby .table-code")).not_to_be_empty()
    code, link = (host.page.locator(f"#lobby .table-{part}").inner_text() for part in ("code", "link"))
    for guest, name, way in zip(
        guests, NAMES[1:], [link, f"/join?code={code.lower()}", host.page.url], strict=True
    ):
        guest.page.goto(way)
        guest.page.get_by_label("Your name").fill(name)
        guest.button("Sit down").click()
        expect(guest.page.locator("#lobby-wait")).to_contain_text(NAMES[0])
    expect(host.page.locator("#lobby-seats b")).to_have_text(NAMES)
    host.page.get_by_label("Quick, to 50").check()
    expect(guests[0].page.locator("#lobby-terms")).to_contain_text("A match to 50")
    host.button("Start the match").click()
    for friend in friends:
        assert friend.arrive() == "pass"

    guests[1].context.set_offline(True)
    for friend in friends:
        friend.do("pass")
    expect(guests[1].page.locator("#offline")).to_be_visible()
    expect(host.page.locator("#prompt")).to_contain_text(f"Waiting for {NAMES[2]}")
    guests[1].context.set_offline(False)
    expect(guests[1].page.locator(".is-received")).to_have_count(3)

    for friend in friends:
        friend.page.evaluate(PLAY_ON)
    for friend in friends:
        expect(friend.page.locator("dialog.result")).to_be_visible(timeout=240_000)

    state = host.state
    hands = [host.api.get(f"/api/games/{state['id']}/hands/{n + 1}") for n in range(len(state["sheet"]))]
    for seat, tap in enumerate(taps):
        tap.assert_no_peeking(hands, seat)

    host.page.click("dialog.result .primary")
    for guest in guests:
        expect(guest.page.locator("dialog.result")).to_contain_text("A rematch has begun.")
        guest.button("Join the rematch").click()
    for friend in friends:
        friend.page.wait_for_url(lambda url: state["id"] not in url)
        assert friend.arrive() == "pass"
    assert [player["name"] for player in guests[0].state["players"]] == NAMES
    host.button("Menu").click()
    host.button("Invite your friends").click()
    expect(host.page.locator("#invitation .table-link")).to_have_text(link)
    assert guests[0].page.url == host.page.url


def test_reactions_and_a_bot_standing_in(visit, site):
    host, guest = visit(), visit()
    game = seat_friends(host.api, guest.api)
    for friend in (host, guest):
        friend.sit(game)
    guest.button("React").click()
    guest.button("Well played").click()
    expect(host.page.get_by_role("log")).to_contain_text("Guest 1: Well played")

    site.let_a_minute_pass()
    host.do("pass")
    host.button("Let a bot play for Guest 1").click()
    assert host.next_thing() == "play"
    expect(host.page.locator(".seat-note")).to_have_text(["Bot", "Bot", "Bot", ""])
    explanation = guest.page.get_by_role("dialog", name="A bot has your seat")
    expect(explanation).to_contain_text("the others let a bot play")
    explanation.get_by_role("button", name="Take my seat back").click()
    expect(host.page.locator(".west .seat-note")).to_be_empty()
    # The guest plays right after the host, unless the bot led the 2♣ for them and the host ends the trick.
    for _ in range(2 if len(host.state["view"]["plays"]) == 3 else 1):
        host.do(host.next_thing())
    assert (guest.next_thing(), guest.hand()) == ("play", guest.state["view"]["hand"])


def test_a_full_started_or_unknown_table_says_which(visitor, site):
    full = seat_friends(*(site.player() for _ in range(4)), start=False)
    started = seat_friends(site.player())
    for code, reason in [
        (full["lobby"]["code"], "table is full"),
        (started["lobby"]["code"], "table has started"),
        ("X", "no such"),
    ]:
        visitor.page.goto(f"/join/{code}")
        expect(visitor.page.get_by_role("main")).to_contain_text(reason)


def test_a_name_typed_at_home_comes_along_with_a_pasted_link(visitor, site):
    page = visitor.page
    table = seat_friends(site.player(), start=False)
    page.goto("/")
    visitor.button("Friends").click()
    page.get_by_label("Your name").fill(NAMES[0])
    for typed in ["NOPE", table["lobby"]["url"]]:
        page.get_by_role("textbox", name="code or link").fill(typed)
        with page.expect_navigation():
            page.get_by_role("button", name=re.compile("Join their table|Find the table")).click()
    visitor.button("Sit down").click()
    expect(page.locator("#lobby-seats b").nth(1)).to_have_text(NAMES[0])


def test_the_menu_does_not_pause_a_table_of_friends(visitor, site):
    host = site.player()
    game = seat_friends(host, visitor.api)
    visitor.sit(game)
    visitor.do("pass")
    visitor.button("Menu").click()
    expect(visitor.page.get_by_role("dialog", name="Menu")).to_contain_text("doesn't pause")
    host.move(host.state(game))
    expect(visitor.page.locator(".is-received")).to_have_count(3)


def test_the_wait_for_someone_who_has_gone_says_when_a_bot_can_be_called(visitor, site):
    page, game = visitor.page, seat_friends(visitor.api, site.player())
    visitor.api.move(game)
    is_due = False

    def with_guest_gone(route):
        answer = route.fetch()
        state = answer.json()
        state["players"][1] |= {"connected": False, "replaceable_in": 42, "replaceable": is_due}
        route.fulfill(response=answer, json=state)

    visitor.keep_to_http()
    page.route(re.compile(rf"/api/games/{game['id']}(\?|$)"), with_guest_gone)
    page.goto(f"/games/{game['id']}")
    expect(page.locator("#prompt")).to_have_text(
        re.compile(r"Guest 1 is away. You can call a bot in \d+\ss.")
    )
    expect(page.locator(".west .seat-note")).to_have_text("Away")
    is_due = True
    expect(visitor.button("Let a bot play for Guest 1")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")


def test_a_rematch_can_be_declined_and_the_others_are_told(visit, site):
    host, guest, other = visit(), visit(), site.player()
    people = [host.api, guest.api, other]
    game = play_together(people, seat_friends(*people, target=25))
    for friend in (host, guest):
        friend.page.route("**/api/**/summary*", lambda route: route.abort())
        friend.see_result(game)
    guest.button("No rematch").click()
    guest.page.wait_for_url(f"{guest.url}/")
    expect(host.page.locator("dialog.result")).to_contain_text("Not playing again: Guest 1.")
    other.state(game)
    host.page.click("dialog.result .primary")
    host.page.wait_for_url(lambda url: game["id"] not in url)
    assert [player["kind"] for player in host.state["players"]] == ["person", "empty", "empty", "empty"]


def test_the_host_stops_the_clock_for_a_break(visit):
    host, guest = friends = [visit(), visit()]
    game = seat_friends(host.api, guest.api, clock=True)
    for friend in friends:
        friend.sit(game)
        friend.button("Menu").click()
    expect(guest.page.locator("#break")).to_be_hidden()
    host.button("Stop the clock").dblclick()
    expect(guest.page.locator("#pause")).to_contain_text("stopped for a break", use_inner_text=True)
    for friend in friends:
        friend.page.reload()
        expect(friend.page.locator("#clock-sign")).to_be_visible()
        expect(friend.page.locator(".dial")).to_have_count(0)
    host.button("Menu").click()
    host.button("Start the clock").click()
    expect(guest.page.locator(".south .dial")).to_be_visible()


WAKE_LOCKS = """window.locks = 0;
  Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (locks++, { release: () => locks-- }) } })"""


def test_the_screen_is_kept_awake_only_while_playing_with_other_people(visitor):
    page = visitor.page
    page.add_init_script(WAKE_LOCKS)
    visitor.sit(visitor.api.create())
    assert page.evaluate("locks") == 0
    visitor.sit(game := seat_friends(visitor.api, target=25))
    for is_hidden, locks in [("false", 1), ("true", 0), ("false", 1)]:
        page.evaluate(
            f"Object.defineProperty(document, 'hidden', {{ value: {is_hidden}, configurable: true }})"
        )
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert page.evaluate("locks") == locks
    visitor.api.play(game)
    eventually(lambda: page.evaluate("locks") == 0)
