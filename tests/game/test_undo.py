"""Undo among retries, two tabs, a thinking Master and restarts. There is no database."""

import random
from collections import Counter
from datetime import date

import pytest

from hearts import HeartsError, bots
from hearts.game import creation, reducer, seating
from hearts.game.commands.play import BotMove, Claim, Move
from hearts.game.commands.undo import Undo
from hearts.game.credit import rewards
from hearts.game.dealer import Dealer
from hearts.game.model import Person, Status
from hearts.game.modes import Mode
from hearts.game.view.state import state_of
from hearts.progression.record import Record
from hearts.store import log
from tests.game.restarts import restarted
from tools.harness.deals import random_rules

ADA = 1
TODAY = date(2027, 3, 10)


def position(game, seat):
    """What a decision is about. Another seat's pass isn't part of it."""
    return len(game.log), game.view(seat)


def from_a_tab(state, rng):
    """What someone might do with a state, however old."""
    if state.undo_step and rng.random() < 0.2:
        return Undo(ADA, state.undo_step)
    if state.step is None:
        return None
    if rng.random() < (0.5 if state.can_claim else 0.05):
        return rng.choice([Claim, Undo])(ADA, state.step)
    return Move(ADA, state.step, rng.sample(state.legal, 3 if state.phase == "pass" else 1))


def last_choice_of(hand):
    """Seat 0's view at its last real choice, found by the referee's own undo."""
    hand = hand.copy()
    while True:
        was_pass, had_passed = not hand.table.plays, bool(hand.passes[0])
        hand.undo()
        if (
            (had_passed and not hand.passes[0])
            if was_pass
            else (hand.turn == 0 and len(hand.legal_cards()) > 1)
        ):
            return hand.view(0, hand.totals, hand.target)


def as_told(game):
    """The hand in play, as a client would rebuild it from the events."""
    plays = []
    for event in game.current.events_after(0, 0):
        if event.type == "play":
            plays.append((event.seat, event.card))
        elif event.type == "undo":
            del plays[event.plays :]
    return plays


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", ["easy", "master"])
def test_no_move_lands_on_the_wrong_line_and_nothing_is_rewarded_twice(level, seed):
    rng, bot = random.Random(f"{level}{seed}"), bots.create("easy", seed)
    dealer = Dealer("secret", rng)
    dealer.bot = lambda level: bot
    new = creation.new_game("0", Mode.SOLO, [Person(0, ADA, "Ada")], 0, level, random_rules(rng), target=50)
    change = reducer.begin(new, 0, dealer)
    game, rows, record = change.after, list(log.new_rows(change)), Record()
    tabs, sent, landed = [state_of(game, ADA, 0)] * 2, [], []
    meant_for, credited, seen = {}, Counter(), Counter()

    while game.status is not Status.OVER:
        for seat in game.waiting_for:
            assert meant_for.setdefault(game.current.step_of(seat), position(game, seat)) == position(
                game, seat
            )
        # Requests and Master's answers arrive late, out of order, and more than once.
        for seat in seating.bots_to_move(game)[:1]:
            sent.append(BotMove(game.current.step_of(seat), bot.choose(game.view(seat))))
        tab = rng.randrange(2)
        if rng.random() < 0.7:
            tabs[tab] = state_of(game, ADA, 0)
        sent += filter(None, [from_a_tab(tabs[tab], rng)])
        if not sent:
            continue
        command = rng.choice(sent[-rng.choice([1, 1, 2, 4, 40]) :])
        try:
            change = reducer.apply(game, command, 0, dealer)
        except HeartsError as error:
            seen[error.code] += 1
            continue
        if change is None:
            seen["harmless", type(command)] += 1
            continue

        assert command.step not in landed
        landed.append(command.step)
        after = change.after
        if isinstance(command, Undo):
            seen["undo", bool(seating.bots_to_move(game))] += 1
            assert (after.view(0), after.assisted, after.sheet) == (
                last_choice_of(game.hand),
                True,
                game.sheet,
            )
            assert seating.asked_of(after, 0) not in meant_for
        else:
            seat = command.step % 10
            assert meant_for[command.step] == position(game, seat)
        assert as_told(after) == after.hand.table.plays
        news = state_of(after, ADA, 0, after=game.last_event).events
        assert [event.n for event in news] == list(range(game.last_event + 1, after.last_event + 1))

        rows += log.new_rows(change)
        for credit in rewards.credits_of(change, {ADA: record}, TODAY):
            record = credit.record
            credited[credit.hand_number] += 1
        game = after
        if rng.random() < 0.05:
            game = restarted(after, rows)
            assert state_of(game, ADA, 0) == state_of(after, ADA, 0)

    assert credited == Counter(range(1, len(game.sheet) + 1))
    assert (record.hands, record.matches) == (len(game.sheet), {})
    wanted = [
        ("undo", False),
        ("undo", level == "master"),
        ("harmless", Undo),
        ("harmless", Move),
        "stale_step",
    ]
    assert all(seen[each] for each in wanted), seen
