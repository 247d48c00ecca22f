"""A finished game as one seat is shown it."""

from hearts.game.model import Game
from hearts.game.outcome import final_totals, is_ranked, score, standing
from hearts.game.view.schemas import Result
from hearts.progression import wording
from hearts.rules.scoring import leader


def result_of(game: Game, seat: int, site: str) -> Result:
    scored, totals = score(game, seat), final_totals(game)
    return Result(
        winner=leader(totals, game.rules.flags),
        place=standing(game, seat).place,
        score=scored.value if scored else None,
        parts=wording.parts(scored.terms) if scored else [],
        factor=scored.factor if scored else None,
        share=wording.daily_share(game.day, game.sheet, seat, site) if game.day and is_ranked(game) else None,
        original=game.original,
        resigned=game.resigned,
    )
