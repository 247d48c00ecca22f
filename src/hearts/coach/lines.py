"""Show me: a line after each of two choices, on one deal."""

from typing import Any

import numpy as np

from hearts.coach.contrast import Contrast
from hearts.coach.facts import Fact
from hearts.engine.search.forecasts import Playouts, Trial
from hearts.rules import Card, Hand
from hearts.rules.table import Table

_LEVEL = 1e-9


def lines(contrast: Contrast, for_the_match: bool, real: Hand | None) -> dict[str, Any]:
    """The lines and their caption, as facts and data.

    Without `real`, the deal is one of those guessed from the view. With it, the true deal is shown if it
    bears the lesson out. If it doesn't, the caption says so, as a good choice can turn out badly.
    """
    gains, shown, caption = _gains(contrast, for_the_match), contrast, [Fact("deal_is_a_guess")]
    if real:
        trial = Trial.as_dealt(contrast.view, real)
        true = Contrast(
            contrast.view, contrast.cards, contrast.rival, *map(trial.after, (contrast.cards, contrast.rival))
        )
        if _gains(true, for_the_match)[0] > _LEVEL or not (gains > _LEVEL).any():
            shown, caption = true, [Fact("deal_is_real")]
        else:
            caption = [Fact("real_deal_differs")]
    deal = _typical(contrast, gains) if shown is contrast else 0
    ahead, behind = (round(20 * contrast.ours.mean(sign * gains > _LEVEL)) for sign in (1, -1))
    tally = contrast.fact("comes_out_ahead", count=ahead, rival_count=behind, total=20)
    caption.append(tally if ahead or behind else Fact("comes_out_level"))
    return {
        "real": shown is not contrast,
        "caption": caption,
        "lines": [_line(shown.cards, shown.ours, deal), _line(shown.rival, shown.theirs, deal)],
    }


def _gains(contrast: Contrast, for_the_match: bool) -> Any:
    """By deal, how much better `cards` does."""
    ours, theirs = contrast.ours, contrast.theirs
    return ours.match_chance - theirs.match_chance if for_the_match else theirs.points - ours.points


def _typical(contrast: Contrast, gains: Any) -> int:
    """Of the deals where `cards` does better for the chief reason, the one with the most ordinary scores."""
    better = gains > _LEVEL
    fits = next(filter(np.any, (better & (contrast.stakes[contrast.chief_cause] > 0), better)), ~better)
    scores = np.column_stack(
        [each.scores[:, contrast.view.seat] for each in (contrast.ours, contrast.theirs)]
    )
    distances = abs(scores - np.median(scores[fits], axis=0)).sum(axis=1)
    return int(np.lexsort((distances, ~fits))[0])


def _line(cards: tuple[Card, ...], played: Playouts, deal: int) -> dict[str, Any]:
    view, plays = played.view, played.line(deal)
    tricks = Table(view.rules, view.plays + plays).tricks[len(view.table.tricks) :]
    return {
        "cards": list(cards),
        "hands": [list(held) for held in played.hands(deal)],
        "plays": [[seat, card] for seat, card in plays],
        "tricks": [{"winner": trick.winner, "worth": trick.points} for trick in tricks],
        "scores": played.scores[deal].tolist(),
    }
