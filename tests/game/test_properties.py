"""Random commands from anyone, in every mode, with restarts from the log. There is no database."""

import json
import random
import re
from collections import Counter
from dataclasses import replace
from datetime import date

import pytest
from pydantic_core import to_jsonable_python

from hearts import HeartsError, bots
from hearts.game import creation, reducer, seating
from hearts.game.commands import play
from hearts.game.credit import rewards
from hearts.game.dealer import Dealer
from hearts.game.lobby import host, latecomers, matchmaking, multiplayer
from hearts.game.model import Person, Status
from hearts.game.modes import Mode
from hearts.game.timers.deadlines import Tick
from hearts.game.view.state import state_of
from hearts.progression.record import Record
from hearts.rules import Rules
from hearts.rules.cards import DECK
from hearts.rules.options import RULE_NAMES
from hearts.store import log
from tests.game.restarts import restarted

TODAY = date(2027, 3, 10)
PROFILES = range(1, 6)


def new_game(mode, rng):
    people, terms = [Person(0, 1, "Ada")], {"target": 50}
    if mode is Mode.SHARED:
        people += [Person(seat, 1, "Bea") for seat in range(1, rng.randint(2, 4))]
    if mode is Mode.DAILY:
        terms = {"day": TODAY}
    if mode is Mode.FRIENDS:
        terms |= {"code": "BCDFGH", "timed": rng.random() < 0.5}
    if mode is Mode.PUBLIC:
        # An open table deals only to those who are present, and there are no sockets here to renew that.
        people, terms["timed"] = [Person(0, 1, "Ada", present_until=60)], True
    rules = Rules(**{name: mode is not Mode.DAILY and rng.random() < 0.3 for name in RULE_NAMES})
    return creation.new_game("0", mode, people, 0, rng.choice(["easy", "master"]), rules, **terms)


def random_command(game, rng, earlier):
    who, seat = rng.choice(PROFILES), rng.randrange(4)
    if game.waiting_for and rng.random() < 0.7:
        seat = rng.choice(game.waiting_for)
        step, view = game.current.step_of(seat), game.view(seat)
        cards = rng.sample(view.hand, 3) if view.must_pass else [rng.choice(view.legal_cards())]
        if seating.is_bot_played(game, seat) and rng.random() < 0.8:
            return play.BotMove(step, cards)
        owner = game.people[seat].profile_id if seat in game.people else who
        if seating.is_covered(game, seat) and rng.random() < 0.8:
            return play.Cover(owner, up=False)
        return rng.choice(
            [play.Move(owner, step, cards)] * 8 + [play.Finish(owner, step), play.Claim(owner, step)]
        )
    if game.status is Status.LOBBY and rng.random() < 0.7:
        sit = matchmaking.Sit([matchmaking.Stranger(who, "Pip", 1500)])
        return sit if game.traits.public else multiplayer.Join(who, "Pip", is_typed=True)
    if game.mode is Mode.FRIENDS and rng.random() < 0.3:
        arrival = rng.choice([person.arrival for person in game.attendees.values()])
        order = [
            game.people[each].arrival if each in game.people else None for each in rng.sample(range(4), 4)
        ]
        return rng.choice(
            [
                latecomers.Ask(who, "Late", seat),
                latecomers.Admit(who, arrival, rng.choice([None, seat])),
                host.Remove(who, arrival),
                host.Arrange(who, order),
            ]
        )
    return rng.choice(
        [
            *rng.choices(earlier, k=6 * bool(earlier)),
            play.Move(who, rng.randrange(4000), rng.sample(DECK, rng.choice([1, 3]))),
            play.Cover(who, up=True),
            play.See(who, rng.randrange(9), result=True),
            play.Abandon(who) if game.log else multiplayer.Start(who),
            multiplayer.StandIn(who, seat),
            *[multiplayer.Reclaim(who)] * 4,
            Tick(),
        ]
    )


def check_secrecy(game, profile_id, now):
    state = state_of(game, profile_id, now, after=0)
    shown = to_jsonable_python(replace(state, events=[]))
    is_blind = state.phase == "cover" or state.watching
    known = set() if is_blind else set(cards_in(game.view(state.seat).to_json()))
    assert cards_in(shown) == known
    for event in state.events:
        if event.type == "deal":
            hand = game.hand_log(event.hand_number).hand
            is_own = not is_blind and event.hand_number >= state.first_hand
        own = {*hand.deal[state.seat], *hand.view(state.seat).received} if is_own else set()
        public = {card for _, card in hand.table.plays} if event.type in ("play", "hand_end") else set()
        assert cards_in(to_jsonable_python(event)) <= own | public


def cards_in(data):
    return set(re.findall(r'"([2-9TJQKA][CDSH])"', json.dumps(data)))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "mode",
    [Mode.SOLO, Mode.SHARED, Mode.DAILY, Mode.FRIENDS, pytest.param(Mode.PUBLIC, marks=pytest.mark.slow)],
)
def test_replays_agree_secrets_are_kept_and_rewards_come_once(mode, seed):
    rng = random.Random(f"{mode}{seed}")
    dealer = Dealer("secret", rng)
    dealer.bot = lambda level: bots.create("easy", seed)
    change, now = reducer.begin(new_game(mode, rng), 0, dealer), 0
    rows, earlier, credited, due, steps = [], [], Counter(), Counter(), {}
    records = dict.fromkeys(PROFILES, Record())

    while True:
        game = change.after
        rows += log.new_rows(change)
        for credit in rewards.credits_of(change, records, TODAY):
            records[credit.profile_id] = credit.record
            credited[credit.profile_id, credit.hand_number] += 1
        playing_now = {person.profile_id for person in game.people.values() if not person.stand_in}
        playing_now -= (
            {person.profile_id for person in change.before.latecomers.values()} if change.before else set()
        )
        assert (
            len({person.profile_id for person in game.attendees.values()}) == len(game.attendees)
            or mode is Mode.SHARED
        )
        scored = range(len(change.before.sheet) + 1 if change.before else 1, len(game.sheet) + 1)
        due.update((profile_id, number) for profile_id in playing_now for number in scored)
        for seat in game.waiting_for:
            decision = (len(game.log), seat, len(game.view(seat).hand), game.view(seat).must_pass)
            assert steps.setdefault(game.current.step_of(seat), decision) == decision

        if game.log and (rng.random() < 0.1 or game.status is Status.OVER):
            twin, watcher = restarted(game, rows), rng.choice(list(game.people.values())).profile_id
            assert twin == game
            assert state_of(twin, watcher, now, after=0) == state_of(game, watcher, now, after=0)
            check_secrecy(game, watcher, now)
            if game.traits.multiplayer:
                check_secrecy(game, rng.choice(range(7)), now)
            game = rng.choice([game, twin])
        if game.status is Status.OVER:
            break

        change, as_it_was = None, state_of(game, game.people[min(game.people)].profile_id, 0)
        while change is None:
            now += rng.choice([0, 1, 20])
            command = random_command(game, rng, earlier)
            try:
                change = reducer.apply(game, command, now, dealer)
            except HeartsError:
                continue
        assert state_of(game, game.people[min(game.people)].profile_id, 0) == as_it_was
        assert change.after.last_event >= game.last_event
        earlier += [command] * isinstance(command, play.Move | play.Finish | play.Claim | play.BotMove)

    assert credited == due
    assert set(credited.values()) == {1}
    assert sum(record.hands for record in records.values()) == len(credited)
