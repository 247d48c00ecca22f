"""Show me: a line after each of two choices, on one deal."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from hearts.coach.comparison import ByDeal, Cards, Comparison, Reason
from hearts.coach.facts import Fact, sentence
from hearts.i18n import msg
from hearts.rules import Hand, laws
from hearts.rules.cards import to_set
from hearts.rules.table import Table

if TYPE_CHECKING:
    from hearts.engine.search.trials import Playouts

_A_GUESS = sentence("deal_is_a_guess", msg("The other three hands are a guess that fits the cards seen."))
_REAL = sentence("deal_is_real", msg("These are the real cards, with Master playing every seat."))
_NOT_THE_REAL = sentence(
    "real_deal_differs",
    msg("As the cards really lay, it would have done no better. Here is another way they could lie."),
)
_SCORES = sentence("line_scores", msg("Scores {points}"))
_SHOOTS = sentence("line_shoots", msg("Shoots the moon"))
_WINS = sentence("line_wins", msg("Wins the match"))
_LOSES = sentence("line_loses", msg("Loses the match"))
_GOES_ON = sentence("line_goes_on", msg("The match goes on"))
_RIVAL_SCORES = sentence("line_rival_scores", msg("{side} scores {points}"))


def telling_deals(c: Comparison, found: Reason) -> ByDeal:
    """The deals where the choice does better for the plan's reason, in a way that the lines' ends show."""
    is_better = (c.gains > 0) & (True if found.stake is None else found.stake > 0)
    seat = c.view.seat
    if found.plan != "play_the_score":
        return np.asarray(
            is_better
            & ((c.ours.scores[:, seat] < c.theirs.scores[:, seat]) | c.ours.shoots & ~c.theirs.shoots)
        )
    if (ends_apart := is_better & (c.ours.match_winner != c.theirs.match_winner)).any() or not (
        side := _target(found)
    ):
        return np.asarray(ends_apart)
    return np.asarray(is_better & (c.ours.scores[:, side[0]] > c.theirs.scores[:, side[0]]))


def lines(c: Comparison, found: Reason, real: Hand | None) -> dict[str, Any]:
    """The lines and their caption, as facts and data. Some deal must be a telling one.

    With `real`, the true deal is shown if it bears the lesson out. If it doesn't, the caption says so, as a
    good choice can turn out badly.
    """
    from hearts.engine.search.trials import as_dealt

    caption = _A_GUESS()
    if real:
        ours, theirs = (as_dealt(c.view, real, to_set(cards)) for cards in (c.cards, c.rivals))
        true = replace(c, ours=ours, theirs=theirs)
        is_borne_out = telling_deals(true, found._replace(stake=None))[0]
        c, caption = (true, _REAL()) if is_borne_out else (c, _NOT_THE_REAL())
    deal = 0 if caption == _REAL() else _typical(c, telling_deals(c, found))
    both = (c.cards, c.ours), (c.rivals, c.theirs)
    return {
        "real": caption == _REAL(),
        "caption": caption,
        "lines": [
            _line(cards, played, deal) | {"outcome": _outcome(c, found, played, deal)}
            for cards, played in both
        ],
    }


def _target(found: Reason) -> tuple[int, ...] | None:
    """The side that a plan puts points on."""
    return next(
        (fact.side for fact in found.facts if fact.kind in ("aim", "save_queen", "pass_for_match")), None
    )


def _typical(c: Comparison, fits: ByDeal) -> int:
    """Of these deals, the one with the most ordinary scores."""
    scores = np.column_stack([each.scores[:, c.view.seat] for each in (c.ours, c.theirs)])
    return int(np.lexsort((abs(scores - np.median(scores[fits], axis=0)).sum(axis=1), ~fits))[0])


def _outcome(c: Comparison, found: Reason, played: "Playouts", deal: int) -> Fact:
    if found.plan != "play_the_score":
        return _SHOOTS() if played.shoots[deal] else _SCORES(points=int(played.scores[deal, c.view.seat]))
    if c.ours.match_winner[deal] == c.theirs.match_winner[deal] and (side := _target(found)):
        return _RIVAL_SCORES(side=side, points=int(played.scores[deal, side[0]]))
    winner = played.match_winner[deal]
    return _GOES_ON() if winner == laws.NOBODY else _WINS() if winner == c.view.side else _LOSES()


def _line(cards: Cards, played: "Playouts", deal: int) -> dict[str, Any]:
    view, plays = played.view, played.line(deal)
    tricks = Table(view.rules, view.plays + plays).tricks[len(view.table.tricks) :]
    return {
        "cards": list(cards),
        "hands": [list(held) for held in played.hands(deal)],
        "plays": [[seat, card] for seat, card in plays],
        "tricks": [{"winner": trick.winner, "worth": trick.points} for trick in tricks],
        "scores": played.scores[deal].tolist(),
    }
