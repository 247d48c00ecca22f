"""When a game ends, how it came out for a seat, and when its hands may be seen."""

from datetime import date

from hearts.game.model import Game, Status
from hearts.progression import scores
from hearts.progression.scores import Score, Standing
from hearts.rules import Match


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
    resigned = {each for seat in game.people for each in game.rules.side(seat)} if game.resigned else ()
    return [max(totals) + 1 if seat in resigned else total for seat, total in enumerate(totals)]


def standing(game: Game, seat: int) -> Standing:
    return scores.standing(final_totals(game), seat, game.rules)


def score(game: Game, seat: int) -> Score | None:
    if game.day:
        return scores.daily_score(game.sheet, seat)
    is_scored = game.traits.scored and not game.resigned
    return scores.match_score(game.totals, seat, game.level, game.rules) if is_scored else None


def is_reviewable(game: Game) -> bool:
    """A challenge's hands stay closed until the attempt is over."""
    return game.challenge is None or game.status is Status.OVER


def is_shareable(game: Game, today: date) -> bool:
    """A Daily Deal's hands can't be shared or replayed until its day is over."""
    return is_reviewable(game) and (game.day is None or game.day < today)
