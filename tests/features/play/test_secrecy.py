"""No response holds a card that its seat couldn't know."""

import json
import random
import re

from hearts import Hand, random_deal
from tests.support.pages import hollow_of
from tools.harness.player import first_choice, seat_friends


def cards_in(data):
    return set(re.findall(r'"([2-9TJQKA][CDSH])"', json.dumps(data)))


def test_every_seats_state_holds_only_what_it_knows_after_every_move(world):
    players, deal = world.players(4), random_deal(random.Random(2))
    world.always_deal(deal)
    game, referee = seat_friends(*players), Hand(deal, "left")
    secret = world.services.installation.secret

    while not referee.is_over:
        states = [player.state(game, after=0) for player in players]
        for seat, state in enumerate(states):
            assert cards_in(state) == cards_in(referee.view(seat).to_json())
            assert not re.search(f"seed|{secret}", json.dumps(state))
        seat = states[0]["waiting_for"][-1]
        cards = first_choice(states[seat])
        players[seat].move(states[seat], cards)
        if referee.to_pass:
            referee.pass_cards(seat, cards)
        else:
            referee.play(cards[0])
        if len(referee.table.plays) == 30:
            own = [players[0].get(f"/api/me{path}") for path in ("", "/games", "/export")]
            assert cards_in([*own, hollow_of(players[0])]) == set()


def test_redealing_unseen_cards_changes_nothing_in_a_state(world):
    players, deal = world.players(4), random_deal(random.Random(3))

    def seen_by_seat_0(deal):
        world.always_deal(deal)
        game = seat_friends(*players)
        for player in players[1:]:
            player.move(player.state(game))
        return players[0].state(game, after=0) | {"id": None, "lobby": None}

    assert seen_by_seat_0(deal) == seen_by_seat_0([deal[0], deal[2], deal[3], deal[1]])
