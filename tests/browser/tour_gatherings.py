"""The tour of tables with other people."""

from playwright.sync_api import expect

from hearts.features import codes
from tests.browser.visitor import HURRIED, NAMES
from tests.support.player import seat_friends

WIDEST_CODE = "W" * codes.TABLE_LENGTH


def show_lobby(visitor, game):
    visitor.page.goto(f"/games/{game['id']}")
    expect(visitor.page.locator("#lobby")).to_be_visible()
    visitor.page.locator("#lobby-code").evaluate("(code, text) => code.replaceChildren(text)", WIDEST_CODE)


def gatherings(visitor, server):
    api, page = visitor.api, visitor.page
    host, *guests = (server.player() for _ in range(4))
    theirs = seat_friends(host, start=False, rules={"jack_of_diamonds": True})
    page.goto(f"/join/{theirs['lobby']['code']}")
    yield "join"
    api.act(theirs, "join", name=NAMES[0])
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
    expect(visitor.button("Let a bot play")).to_be_visible()
    expect(page.locator("#prompt")).to_contain_text("Waiting")
    visitor.set_pace(0)
    for guest in guests:
        guest.act(game, "react", reaction="moon")
    expect(page.locator(".speech")).to_have_count(3)
    yield "kept-waiting"
    visitor.set_pace(HURRIED)
