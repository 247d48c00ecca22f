"""No summary or result can be missed, and "Play again" always gives a game to play."""

from hearts.features.play import queries as listing
from tools.harness.player import play_together, seat_friends


def unseen(world, profile_id=1):
    with world.services.database.reading() as tx:
        return [game.id for game in listing.unseen(tx, profile_id)]


def test_a_summary_stays_due_until_it_is_seen_or_the_next_hand_is_begun(world):
    player = world.player()
    state = player.play_hands(player.create(target=100))
    assert state["seen"] == {"hands": 0, "result": False}
    assert player.act(state, "seen", hands=9, result=True)["seen"] == {"hands": 1, "result": False}
    assert player.act(state, "seen", hands=0)["seen"]["hands"] == 1

    state = player.play_hands(state, 2)
    world.restart()
    player = world.player(player.cookies)
    assert player.state(state)["seen"]["hands"] == 1
    assert player.move(state)["seen"]["hands"] == 2


def test_a_result_is_listed_until_it_is_seen_or_dismissed(world):
    player = world.player()
    first = player.play(player.create())
    world.now += 1
    second = player.play(player.create("shared", players=["Ada", "Bea"]))
    assert (unseen(world), player.get("/api/me/games")) == ([second["id"], first["id"]], [])

    assert player.act(first, "seen", hands=0, result=True)["seen"] == {
        "hands": len(first["sheet"]),
        "result": True,
    }
    player.act(second, "abandon")
    assert unseen(world) == []


def test_playing_again_from_an_old_result_never_opens_a_finished_game(world):
    host, guest = players = world.players(2)
    first = play_together(players, seat_friends(host, guest))
    guest.act(first, "rematch")
    second = play_together(players, host.act(first, "rematch"))
    third = guest.act(first, "rematch")
    assert (third["phase"], third["sheet"]) == ("lobby", [])
    assert host.act(first, "rematch")["id"] == host.act(second, "rematch")["id"] == third["id"]
    assert world.count("games") == 3
