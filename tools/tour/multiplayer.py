"""The tours of tables with other people."""

from collections.abc import Iterator

from playwright.sync_api import expect

from hearts.features import codes
from tools.harness.open_tables import deal_open_table, fill_open_table, hold_clocks
from tools.harness.player import State, play_together, seat_friends
from tools.harness.server import Server
from tools.harness.visitor import HURRIED, NAMES, Visitor

WIDEST_CODE = "W" * codes.TABLE_LENGTH


def show_lobby(visitor: Visitor, game: State) -> None:
    visitor.open_lobby(game)
    # Show the widest code, and stop the page from writing the real one back with each state.
    visitor.page.locator("#lobby .table-code").evaluate(
        "(code, text) => Object.defineProperty(Object.assign(code, {textContent: text}), 'textContent', {set() {}})",
        WIDEST_CODE,
    )


def friends(visitor: Visitor, server: Server) -> Iterator[str]:
    api, page = visitor.api, visitor.page
    host, *guests = (server.player() for _ in range(4))
    theirs = seat_friends(host, *guests, start=False, rules={"jack_of_diamonds": True}, clock=True)
    page.goto(f"/join/{theirs['lobby']['code']}")
    yield "join"
    api.act(theirs, "ask", name=NAMES[0])
    show_lobby(visitor, theirs)
    yield "guest-lobby"

    game = seat_friends(api, start=False)
    for guest, name in zip(guests, NAMES[:0:-1], strict=True):
        guest.act(game, "join", name=name)
    show_lobby(visitor, game)
    yield "lobby"

    api.move(api.act(game, "start"))
    server.let_a_minute_pass()
    page.reload()
    visitor.set_pace(HURRIED)
    expect(page.locator("#prompt")).to_contain_text(visitor.label("Waiting"))
    visitor.set_pace(0)
    for guest in guests:
        guest.act(game, "react", reaction="moon")
    expect(page.locator(".speech")).to_have_count(3)
    yield "kept-waiting"
    visitor.set_pace(HURRIED)
    visitor.button("Menu").click()
    yield "friends-menu"
    visitor.button("Invite your friends").click()
    yield "invitation"
    for dialog in ("#invitation", "#pause"):
        page.click(f"{dialog} .close")
    host.act(game, "ask", name=NAMES[3])
    expect(page.locator(".seat-choices button")).to_have_count(3)
    yield "seat-request"


def strangers(visitor: Visitor, server: Server) -> Iterator[str]:
    api, page = visitor.api, visitor.page
    other = server.player()
    game = fill_open_table(server, {NAMES[0]: api, NAMES[3]: other})
    visitor.open_lobby(game)
    yield "waiting-room"
    deal_open_table(server, api, game)
    visitor.sit(game)
    yield "on-the-clock"
    visitor.button("Menu").click()
    yield "menu"

    people = [server.player(), server.player()]
    game = seat_friends(*people, clock=True)
    play_together(people, game, until=lambda state: len(state["view"]["plays"]) > 5)
    hold_clocks(server)
    api.act(game, "ask")
    page.goto(f"/games/{game['id']}")
    visitor.set_pace(HURRIED)
    expect(page.locator(".dial")).to_be_visible()
    yield "watching"
    page.goto("/watch")
    yield "open-tables"
