"""When a game ends, how it came out for a seat, and when its hands may be seen."""

from dataclasses import dataclass
from datetime import date

from hearts.game.model import Game, Status
from hearts.progression import scores, wording
from hearts.progression.scores import Score
from hearts.progression.wording import Part
from hearts.rules import Match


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
    resigned: bool


def is_decided(game: Game) -> bool:
    if game.target is not None:
        return Match(game.target, game.rules, game.sheet).is_over
    return len(game.sheet) == game.traits.hands


def is_ranked(game: Game) -> bool:
    """Whether its score goes on a leaderboard."""
    is_standard = scores.is_standard(game.target, game.rules.in_force)
    return game.traits.scored and is_standard and not (game.assisted or game.resigned or game.origin)


def final_totals(game: Game) -> list[int]:
    """The totals that decide the places. Whoever resigns comes last."""
    totals = game.totals
    for seat in game.people if game.resigned else ():
        totals[seat] = max(totals) + 1
    return totals


def score(game: Game, seat: int) -> Score | None:
    if game.day:
        return scores.daily_score(game.sheet, seat)
    is_scored = game.traits.scored and not game.resigned
    return scores.match_score(game.totals, seat, game.level) if is_scored else None


def result(game: Game, seat: int, site: str) -> Result:
    scored, totals = score(game, seat), final_totals(game)
    return Result(
        winner=scores.sole_lowest(totals),
        place=scores.place_at_table(totals, seat),
        score=scored.value if scored else None,
        parts=wording.parts(scored.terms) if scored else [],
        factor=scored.factor if scored else None,
        share=wording.daily_share(game.day, game.sheet, seat, site) if game.day and is_ranked(game) else None,
        original=game.original,
        resigned=game.resigned,
    )


def is_reviewable(game: Game) -> bool:
    """A Daily Deal's hands stay closed until the attempt is over."""
    return game.day is None or game.status is Status.OVER


def is_shareable(game: Game, today: date) -> bool:
    """And they can't be shown to others, or played again, until its day is over too."""
    return is_reviewable(game) and (game.day is None or game.day < today)
