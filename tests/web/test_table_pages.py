"""Where each address of a table leads, for someone with a seat and someone without."""

from tools.harness.player import seat_friends


def lands_on(player, path):
    answer = player.http.get(path, follow_redirects=True)
    return answer.status_code, answer.url.path


def test_a_table_leads_each_visitor_to_their_own_page(sqlite_world):
    host, visitor = sqlite_world.player(), sqlite_world.player()
    game = seat_friends(host)
    table, invitation = f"/games/{game['id']}", f"/join/{game['lobby']['code']}"
    assert lands_on(host, invitation) == lands_on(host, f"{table}/watch") == (200, table)
    assert "Ask for a seat" in visitor.http.get(table).text
    assert "data-watching" in visitor.http.get(f"{table}/watch").text
    visitor.act(game, "ask")
    assert lands_on(visitor, invitation) == lands_on(visitor, table) == (200, f"{table}/watch")


def test_an_open_table_can_only_be_watched_and_a_solo_game_not_at_all(sqlite_world):
    player, visitor = sqlite_world.player(), sqlite_world.player()
    table = f"/games/{player.post('/api/games', mode='public')['id']}"
    assert lands_on(visitor, table) == (200, f"{table}/watch")
    private = visitor.http.get(f"/games/{player.create()['id']}/watch")
    assert (private.status_code, "no such table" in private.text) == (404, True)


def test_only_a_table_with_other_people_links_what_it_needs(sqlite_world):
    player = sqlite_world.player()
    solo, friends = (
        player.http.get(f"/games/{game['id']}").text for game in (player.create(), seat_friends(player))
    )
    for part in ('id="lobby"', ",lobby,", "multiplayer.css", "multiplayer/main.js"):
        assert (part in solo, part in friends) == (False, True)


def test_with_no_open_table_the_list_says_so(sqlite_world):
    assert "No open table is in play" in sqlite_world.player().http.get("/watch").text
