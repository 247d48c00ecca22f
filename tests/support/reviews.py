"""For tests that need a review stored, and not the engine."""


def stored_review(**fields):
    return {
        **{"seat": 0, "choices": [], "lessons": [], "avoidable": 0.0, "expected": 6.5, "score": 3},
        "cost": round(fields.get("avoidable", 0)),
        "engine": "a stand-in",
        **fields,
    }
