"""When a game ends, and how it came out for a seat."""

from dataclasses import dataclass

from hearts.hollow import scores
from hearts.hollow.scores import Part
from hearts.rules import Match
from hearts.store.model import Game, Mode


@dataclass(frozen=True)
class Result:
    winner: int | None
    place: int
    """The seat's place at the table, from 1. Ties share a place."""
    score: int | None
    """In solo and daily: the parts added up, times the factor."""
    parts: list[Part]
    factor: float | None
    share: str | None
    original: list[int] | None


def is_decided(game: Game) -> bool:
    if game.target is not None:
        return Match(game.target, game.rules, game.sheet).is_over
    return len(game.sheet) == (scores.DAILY_HANDS if game.mode is Mode.DAILY else 1)


def result(game: Game, seat: int) -> Result:
    totals = game.totals
    score = None
    if game.mode is Mode.SOLO:
        score = scores.match_score(totals, seat, game.level)
    elif game.mode is Mode.DAILY:
        score = scores.daily_score(game.sheet, seat)
    return Result(
        winner=scores.sole_lowest(totals),
        place=scores.place_at_table(totals, seat),
        score=score.value if score else None,
        parts=score.parts if score else [],
        factor=score.factor if score else None,
        share=scores.daily_share(game.day, game.sheet, seat) if game.day else None,
        original=game.original,
    )
