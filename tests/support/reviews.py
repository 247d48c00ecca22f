"""For tests that need a review stored, and not the engine."""

from hearts.coach import Fact
from hearts.coach.hints import Advice


def stock_advice(view):
    cards = view.hand[:1]
    return Advice(cards, (), Fact("play_figure", cards=cards, expected=2.5))


def stored_review(**fields):
    return {
        **{"seat": 0, "choices": [], "lessons": [], "avoidable": 0.0, "expected": 6.5, "score": 3},
        "cost": round(fields.get("avoidable", 0)),
        "mistakes": [],
        "summary": [],
        "engine": "a stand-in",
        **fields,
    }
