"""A finished game as one seat is shown it."""

from hearts.game.model import Game
from hearts.game.outcome import final_totals, is_ranked, score
from hearts.game.view.schemas import Result
from hearts.progression import scores, wording


def result_of(game: Game, seat: int, site: str) -> Result:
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
