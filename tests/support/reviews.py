"""For tests that need a review stored, and not the engine."""

from hearts.bots.master import Option
from hearts.coach import Choice, Fact
from hearts.coach.hints import Answer


def stock_answer(view, *_):
    option = Option(view.hand[:1], 2.5, 0.0, 0.0)
    return Answer(Choice(None, option, (option,), (Fact("much_the_same"),)))


def stored_review(**fields):
    return {
        **{"seat": 0, "choices": [], "lessons": [], "avoidable": 0.0, "expected": 6.5, "score": 3},
        "cost": round(fields.get("avoidable", 0)),
        "mistakes": [],
        "summary": [],
        "engine": "a stand-in",
        **fields,
    }
