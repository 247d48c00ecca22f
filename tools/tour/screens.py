"""A walk through every screen, for the layout and accessibility tests and for the screenshots.

Each tour yields a screen's name while the page is showing that screen.
"""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import expect

from hearts.rules.options import RULE_NAMES
from tools.harness import pseudo
from tools.harness.deals import SUN, finished, rules_of
from tools.harness.hands import blunder, moon_hand, sample_hand
from tools.harness.player import State
from tools.harness.server import Server
from tools.harness.visitor import HURRIED, LOOKS, NAMES, SIZES, Visitor
from tools.tour import practice
from tools.tour.analysis import board
from tools.tour.challenges import challenges
from tools.tour.misfits import with_longest_reason
from tools.tour.multiplayer import friends, strangers

ALL_PROMPTS = ["pass", "lead", "follow", "discard", "received", "lantern"]


def tour_server(folder: Path, language: str = "en") -> Server:
    extra = pseudo.environment(folder) if language == pseudo.CODE else None
    return Server(folder / "data", "--allow-host", "hollow.test", env=extra)


def views(
    visitor: Visitor, sizes: Collection[str] = SIZES, looks: Collection[str] = LOOKS
) -> Iterator[tuple[str, str]]:
    """Show the present screen in each look at each size, and then leave it plain on a phone."""
    for look in looks:
        visitor.set_look(look)
        for size in sizes:
            visitor.resize(size)
            yield size, look
    visitor.set_look("plain")
    visitor.resize("phone")


def find_moment(visitor: Visitor, wanted: Callable[[dict[str, Any]], bool], **options: Any) -> State:
    """A state in some new game for which `wanted(view)` holds on the person's turn, in the first four tricks."""
    api = visitor.api

    def found(state: State) -> bool:
        return state["phase"] == "play" and wanted(state["view"])

    def is_done(state: State) -> bool:
        return found(state) or len(state["view"]["plays"]) >= 16

    while not found(state := api.play(api.create(**options), until=is_done)):
        pass
    return state


def solo(visitor: Visitor, _server: Server) -> Iterator[str]:
    api, page = visitor.api, visitor.page
    visitor.sit(api.create(level="medium", target=100))
    for name in visitor.hand()[6::3]:
        visitor.card(name).click()
    yield "passing"
    visitor.button("Hint").click()
    visitor.button("Show the hint").click()
    page.wait_for_selector("#offers .tool")
    yield "pass-hint"
    with_longest_reason(visitor, "#prompt > span > span")
    yield "longest-hint"

    visitor.sit(find_moment(visitor, lambda view: len(view["plays"]) == 3))
    yield "first-trick"

    visitor.change_settings(prompts_seen=ALL_PROMPTS)

    def is_lively(view: dict[str, Any]) -> bool:
        cards = [card for _, card in view["plays"]]
        return len(cards) % 4 > 1 and "QS" in cards[: len(cards) // 4 * 4]

    game = find_moment(visitor, is_lively, level="medium")
    visitor.sit(game)
    yield "mid-trick"
    page.evaluate("document.querySelector('#offline').hidden = false")
    with_longest_reason(visitor, "#offline span")
    yield "notice"
    page.evaluate("document.querySelector('#offline').hidden = true")
    for opener, name in [("Last trick", "last-trick"), ("Pause", "pause")]:
        visitor.button(opener).click()
        yield name
        page.keyboard.press("Escape")
    for opener in ["Settings", "Rules"]:
        visitor.button("Pause").click()
        visitor.button(opener, "#pause").click()
        yield opener.lower()
        page.locator(f"#{opener.lower()} .close").click()
        visitor.button("Resume").click()


def aids(visitor: Visitor, _server: Server) -> Iterator[str]:
    api, page = visitor.api, visitor.page
    visitor.change_settings(prompts_seen=ALL_PROMPTS)
    game = api.create(level="medium", target=25, rules=dict.fromkeys(RULE_NAMES, True) | {"partners": False})
    game = api.play(game, until=lambda state: len(state["view"]["plays"]) > 20)
    visitor.sit(game)
    for name in ["counter", "all_tricks", "tap_to_collect"]:
        visitor.switch(name)
    expect(page.locator("#counter")).to_be_visible()
    yield "counter"
    for opener, name in [("Card counter", "count"), ("Last trick", "every-trick")]:
        visitor.button(opener).click()
        yield name
        page.keyboard.press("Escape")
    visitor.await_calm()
    visitor.click(".is-playable")
    expect(page.locator("#prompt")).to_contain_text(visitor.label("Tap to collect"))
    yield "collect"
    visitor.button("Undo").click()
    yield "first-undo"
    visitor.button("Take it back").click()
    visitor.next_thing()
    visitor.switch("tap_to_collect", False)
    visitor.see_result(api.play(visitor.state))
    visitor.open_details()
    yield "assisted-details"

    visitor.sit(
        visitor.replay(finished(SUN, rules_of("shoot_the_sun", "safe_moon"), (90, 10, 60, 60), 100), 8)
    )
    yield "claim"
    visitor.button("Claim").click()
    visitor.play_until("summary")
    yield "sun-summary"


def endings(visitor: Visitor, server: Server) -> Iterator[str]:
    api, page = visitor.api, visitor.page
    api.patch("/api/me", name="Hazel")
    server.set_record("Hazel", xp=245)
    visitor.sit(api.play(api.create(level="medium"), until=lambda state: len(state["view"]["hand"]) == 1))
    visitor.play_until("summary")
    yield "hand-summary"
    visitor.do("summary")
    visitor.button("Scores").click()
    yield "score-sheet"

    visitor.see_result(api.play(visitor.state))
    yield "match-end"

    visitor.see_result(api.play(api.create("daily")))
    yield "daily-result"
    visitor.open_details()
    expect(page.locator(".par a")).to_be_visible()
    yield "daily-details"
    hand = moon_hand()
    visitor.imported(hand)
    for name, path in [
        *((tab, f"/hollow/{tab}") for tab in ("matches", "prizes", "profile")),
        ("boards", "/daily"),
    ]:
        page.goto(path)
        yield name

    visitor.sit(visitor.replay(hand, 48), pace=4)
    visitor.do("play")
    page.wait_for_selector("#moonrise p")
    visitor.set_pace(0)
    page.evaluate("document.querySelector('#moonrise').getAnimations({subtree: true}).map((a) => a.finish())")
    yield "moon"
    visitor.set_pace(HURRIED)
    visitor.play_until("result")
    yield "replay-result"

    api.play(api.create(level="hard"))
    page.goto("/")
    yield "home-result"
    page.goto("/hollow?welcome")
    yield "welcome"


def rated(visitor: Visitor, _server: Server) -> Iterator[str]:
    api, page = visitor.api, visitor.page
    game = api.play_hands(api.create(level="hard", rated=True))
    api.act(game, "seen", hands=1)
    page.goto("/")
    page.click("#choices > summary")
    page.locator("#solo [name=rated]").check()
    page.click("#solo .primary")
    page.wait_for_selector("dialog[open]")
    yield "resume-or-resign"
    visitor.sit(game)
    visitor.button("Pause").click()
    yield "rated-pause"
    page.click("#resign")
    yield "resign"
    page.click("dialog[open] .danger")
    page.wait_for_selector(".rating-change b")
    yield "resigned"
    page.goto("/missed")
    yield "missed-table"


def step_into_line(visitor: Visitor) -> None:
    """Stop "Show me" one card into its second line. One script makes both presses, before the line plays on by itself."""
    lines = visitor.page.locator(".lines")
    lines.wait_for()
    visitor.await_calm()
    presses = lines.locator(".tabs > :last-child").or_(lines.get_by_title(visitor.label("Forward")))
    presses.evaluate_all("all => all.forEach((each) => each.click())")


def coaching(visitor: Visitor, _server: Server) -> Iterator[str]:
    page = visitor.page
    visitor.change_settings(prompts_seen=ALL_PROMPTS, coach=True)
    page.goto(f"/hands/{visitor.imported(sample_hand(), names=('Hazel', 'Fennel', 'Bartholomew', 'Pip'))}")
    page.wait_for_selector("#lessons .tabs")
    page.keyboard.press("Home")
    yield "review-pass"
    page.locator(".columns button").nth(7).click()
    yield "review"
    page.click("[data-opens=more]")
    yield "review-more"

    visitor.sit(visitor.replay(*blunder()))
    visitor.button("Hint").click()
    page.wait_for_selector("#offers .tool")
    yield "hint"
    visitor.button("Why not").click()
    page.wait_for_selector(".coaching")
    yield "why-not"
    page.keyboard.press("Escape")
    visitor.card("QS").click()
    page.wait_for_selector(".as-played")
    yield "coach"
    visitor.button("Show me").click()
    step_into_line(visitor)
    yield "show-me"


def partners(visitor: Visitor, _server: Server) -> Iterator[str]:
    api = visitor.api
    visitor.change_settings(prompts_seen=ALL_PROMPTS)
    game = api.play_hands(api.create(level="medium", rules={"partners": True}))
    api.act(game, "seen", hands=1)
    game = api.play(game, until=lambda state: len(state["view"]["plays"]) > 20)
    visitor.sit(game)
    yield "partners"
    visitor.button("Scores").click()
    yield "partners-sheet"
    visitor.sit(api.play(game, until=lambda state: len(state["view"]["hand"]) == 1))
    visitor.play_until("summary")
    yield "partners-summary"
    visitor.see_result(api.play(visitor.state))
    yield "partners-result"
    visitor.open_lobby(api.create("friends", rules={"partners": True}))
    yield "partners-lobby"


def habits(visitor: Visitor, _server: Server) -> Iterator[str]:
    api = visitor.api
    game = api.play_hands(api.create(level="medium", target=500), 9)
    api.get(f"/api/games/{game['id']}/summary")
    for rated in (True, False, False):
        api.play(api.create(level="medium", target=50, rated=rated))
    visitor.page.goto("/hollow")
    visitor.page.wait_for_selector(".habit")
    yield "habits"


def company(visitor: Visitor, _server: Server) -> Iterator[str]:
    api = visitor.api
    game = api.create("shared", players=NAMES)
    visitor.sit(api.play(game, until=lambda state: state["last_event"] > 16 and state["seat"] == 3))
    yield "cover"
    visitor.do("cover")
    visitor.next_thing()
    yield "pass-and-play"


def pages(visitor: Visitor, server: Server) -> Iterator[str]:
    page = visitor.page
    page.goto("/")
    yield "home"
    page.click("#choices > summary")
    page.click("#solo .house-rules summary")
    page.locator("#solo").get_by_label(visitor.label("Another target")).fill("75")
    page.locator("#solo").get_by_label(visitor.label("Safe moon")).check()
    yield "house-rules"
    for opener, name in [("Pass and play", "new-shared"), ("Friends", "new-friends")]:
        visitor.button(opener).click()
        yield name
        page.keyboard.press("Escape")
    for _ in range(3):
        visitor.api.create()
    for name, path in [("home-resume", "/"), ("help", "/help"), ("new-hollow", "/hollow"), ("lost", "/x")]:
        page.goto(path)
        yield name
    page.goto(f"http://hollow.test:{server.port}/")
    yield "home-hosted"


TOURS: list[Callable[[Visitor, Server], Iterator[str]]] = [
    pages,
    solo,
    rated,
    aids,
    coaching,
    board,
    challenges,
    habits,
    partners,
    company,
    friends,
    strangers,
    endings,
    practice.lesson,
    practice.puzzles,
]
