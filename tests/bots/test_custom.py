"""Anything with `choose_pass` and `choose_card` is a bot."""

import io
import json
from functools import partial

import pytest

from hearts import InvalidInputError, arena, bots
from hearts.bots.custom import make_bot
from tests.bots.views import passer


class Plain:
    def choose_pass(self, view):
        return (card.label for card in view.hand[:3])

    def choose_card(self, view):
        return view.legal_cards()[0].lower()


class Subclass(Plain, bots.Bot):
    pass


class OwnInit(Subclass):
    def __init__(self):
        self.games = 0


class WithSetting(Plain):
    def __init__(self, depth=3, *, seed=None):
        self.made_with = depth, seed


class CallableAndEmpty(Plain, list):
    def __call__(self, tensor):
        raise AssertionError


def margin(bot, jobs=1):
    result = arena.play(bot, "medium", deals=2, jobs=jobs)
    assert (result.stopped, result.deals) == (None, 2)
    return result.margin


@pytest.mark.parametrize(
    "bot",
    [
        *(Plain(), Subclass, Subclass(), Subclass(seed=1), OwnInit, OwnInit(), WithSetting),
        *(CallableAndEmpty(), lambda seed: Plain(), lambda: Plain()),
    ],
)
def test_every_way_to_give_a_bot_plays_alike(bot):
    assert margin(bot) == margin(Plain) != 0


@pytest.mark.slow
def test_a_bot_itself_can_go_to_other_processes():
    assert margin(bots.create("hard"), jobs=2) == margin("hard")


def test_the_seed_goes_only_where_it_is_meant():
    assert make_bot(WithSetting, 7).made_with == (3, 7)
    assert make_bot(partial(WithSetting, 5), 7).made_with == (5, 7)
    assert make_bot(lambda number=0: WithSetting(seed=number), 7).made_with == (3, 7)
    assert make_bot(Subclass, 7)._seed == 7


@pytest.mark.parametrize("base", [Plain, Subclass])
@pytest.mark.parametrize(
    ("method", "answer", "cause"),
    [
        ("choose_pass", lambda view: None, "didn't answer with three cards to pass. Give a list of cards"),
        ("choose_pass", lambda view: view.hand[0], "didn't answer with three cards to pass"),
        ("choose_pass", lambda view: view.hand[:2], "A pass is exactly three different cards."),
        ("choose_card", lambda view: None, "didn't answer with one card to play. None is not a card."),
        ("choose_card", lambda view: view.legal_cards(), "didn't answer with one card to play"),
        ("choose_card", lambda view: 12, "12 is not a card"),
        ("choose_card", lambda view: view.passed[0], "You don't hold the"),
        ("choose_card", lambda view: view.hand[-1], " Legal: "),
    ],
)
def test_a_bad_answer_stops_the_arena_with_its_cause_and_the_view(base, method, answer, cause):
    bot = type("Mine", (base,), {method: staticmethod(answer)})
    stopped = arena.play(bot, "medium", deals=2, jobs=1).stopped
    assert stopped.message.startswith("In deal 1, A (Mine) ")
    assert cause in stopped.message
    assert stopped.view["seat"] in (0, 2)


@pytest.mark.parametrize(
    ("bot", "jobs", "cause"),
    [
        (type("Half", (), {"choose_pass": Plain.choose_pass}), 1, "Half is not a bot: it has no choose_card"),
        (type("Half", (bots.Bot,), {"choose_pass": Plain.choose_pass}), 1, "Half needs a choose_card"),
        (bots.Bot, 1, "Bot needs a choose_pass"),
        (None, 1, "NoneType is not a bot"),
        (lambda seed, depth: Plain(), 1, "can't be made from a seed alone"),
        (lambda seed: Plain(), 2, "Use jobs=1"),
    ],
)
def test_what_is_no_bot_is_refused(bot, jobs, cause):
    with pytest.raises(InvalidInputError, match=cause):
        arena.play(bot, "medium", deals=2, jobs=jobs)


def test_a_bot_runs_as_an_engine_whose_prints_spoil_no_answer(monkeypatch, capsys):
    class Talker(Plain):
        def choose_pass(self, view):
            print("hmm")
            return view.hand[: 3 if view.seat == 0 else 2]

    view = passer("").to_json()
    lines = "".join(json.dumps(view | {"seat": seat}) + "\n" for seat in (0, 1))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    arena.run_engine(Talker)
    out, err = capsys.readouterr()
    good, bad = map(json.loads, out.splitlines())
    assert (good, err) == ({"cards": view["hand"][:3]}, "hmm\nhmm\n")
    assert bad["error"].startswith("Talker made an illegal move")
