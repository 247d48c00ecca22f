from hearts.game import creation
from hearts.game.lobby import matchmaking, multiplayer
from hearts.game.lobby.matchmaking import Stranger
from hearts.game.modes import Mode


def table(game_id, rating, people):
    seated = [multiplayer.newcomer(seat, 100 + seat, "Ada", 0, seat) for seat in range(people)]
    return creation.new_game(game_id, Mode.PUBLIC, seated, 0, rating=rating)


def plan(ratings, filling=(), lately=()):
    strangers = [Stranger(number, "Bea", rating) for number, rating in enumerate(ratings, 1)]
    parties = matchmaking.parties(strangers, filling, lately)
    return [(party.game_id, [each.rating for each in party.strangers]) for party in parties]


def test_a_crowd_fills_the_waiting_table_and_then_new_ones():
    assert plan([1500] * 7, [table("a", 1500, 2)]) == [("a", [1500] * 2), (None, [1500] * 4), (None, [1500])]


def test_the_nearest_table_with_room_is_chosen():
    filling = [table("weak", 1200, 1), table("strong", 1800, 3)]
    assert plan([1600, 1400, 1900], filling) == [("weak", [1400, 1900]), ("strong", [1600])]


def test_a_far_table_is_passed_over_only_where_a_near_one_is_likely_to_fill():
    filling = [table("weak", 1200, 1)]
    assert plan([1900], filling, lately=[1200, 1200, 1700]) == [("weak", [1900])]
    assert plan([1900, 1400], filling, lately=[1200, 1700, 2000]) == [("weak", [1400]), (None, [1900])]


def test_those_who_sit_at_once_have_ids_that_nobody_has_had():
    game = table("a", 1500, 1)
    matchmaking.Sit([Stranger(1, "Bea", 1500), Stranger(2, "Cy", 1500), Stranger(3, "Di", 1500)]).run(game, 0)
    ids = [person.arrival for person in game.people.values()]
    game.people, game.version = {}, 1
    assert ids == sorted(set(ids))
    assert multiplayer.next_arrival(game) > ids[-1]
