import random

import pytest

from hearts.game import creation, reducer
from hearts.game.dealer import Dealer
from hearts.game.hand_log import tied_past_target
from hearts.game.lobby import multiplayer
from hearts.game.model import Person
from hearts.game.modes import Mode
from hearts.game.seating import IDLE_SECONDS, PRESENCE_SECONDS
from hearts.game.timers.deadlines import BOT_SECONDS, LOBBY_SECONDS, Tick

DEALER = Dealer("secret", random.Random(1))


def begun(mode, people, level="easy"):
    return reducer.begin(creation.new_game("0", mode, people, 0, level, target=50), 0, DEALER).after


def test_only_a_slow_bot_gives_a_solo_game_a_deadline():
    assert [begun(Mode.SOLO, [Person(0, 1, "Ada")], level).due_at for level in ("hard", "expert")] == [
        None,
        BOT_SECONDS,
    ]


def test_a_lobby_closes_a_day_after_its_last_visitor():
    lobby = begun(Mode.FRIENDS, [multiplayer.newcomer(0, 1, "Ada", 0)])
    assert lobby.due_at == PRESENCE_SECONDS + LOBBY_SECONDS
    assert reducer.apply(lobby, Tick(), lobby.due_at - 1, DEALER) is None
    assert reducer.apply(lobby, Tick(), lobby.due_at, DEALER).after.people == {}

    lobby.people[0] = multiplayer.newcomer(0, 1, "Ada", 100)
    assert reducer.apply(lobby, Tick(), lobby.due_at, DEALER).after.due_at == lobby.due_at + 100


def test_friends_are_told_once_when_someone_has_been_idle_for_a_minute():
    lobby = begun(Mode.FRIENDS, [multiplayer.newcomer(seat, seat + 1, "Ada", 0) for seat in (0, 1)])
    game = reducer.apply(lobby, multiplayer.Start(1), 5, DEALER).after
    assert game.due_at == 5 + IDLE_SECONDS
    assert reducer.apply(game, Tick(), game.due_at, DEALER).after.due_at is None


@pytest.mark.parametrize(
    ("totals", "target", "tied"),
    [
        ([42, 42, 47, 51], 50, [0, 1]),
        ([42, 42, 47, 49], 50, []),
        ([41, 42, 47, 52], 50, []),
        ([42, 42, 47, 51], None, []),
    ],
)
def test_a_tie_is_named_only_when_it_keeps_the_match_going(totals, target, tied):
    assert tied_past_target(totals, target, 0) == tied
