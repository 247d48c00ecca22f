"""What to say when the cards don't differ."""

from typing import TYPE_CHECKING

from hearts.coach.facts import Fact, sentence
from hearts.coach.spot import Spot
from hearts.i18n import msg
from hearts.rules.equals import run_of

if TYPE_CHECKING:
    from hearts.engine.search.appraisal import Appraisal

_FORCED = sentence("forced", msg("The {cards} is the only card that can be played."))
_SETTLED = sentence("settled", msg("Any card will do, as no points are left to play for."))
_EQUALS = sentence(
    "equals", msg("Any will do: no card still in play lies between the {card} and the {rival}.")
)
_ALL_WIN = sentence("all_win", msg("Any lead will do: this hand wins all the rest, whatever it plays."))
_SAME_SCORE = sentence("same_score", msg("Any card will do: the score comes out the same."))
MUCH_THE_SAME = sentence(
    "much_the_same", msg("It hardly matters here: every card leads to much the same score.")
)
COSTS_LITTLE = sentence("costs_little", msg("The {cards} does no real harm here."))


def certainly_level(appraisal: "Appraisal", looks_level: bool) -> Fact | None:
    """A proof is tried only if the playouts found no difference."""
    view, spot = appraisal.view, Spot(appraisal.view)
    legal = view.legal_cards()
    if view.must_pass:
        return None
    if len(legal) == 1:
        return _FORCED()
    if view.table.is_settled:
        return _SETTLED()
    if not spot.trick and not any(map(spot.higher, view.hand)):
        return None if view.table.lantern == view.side or not any(view.table.points) else _ALL_WIN()
    if len(run_of(view, legal[0])) == len(legal):
        return _EQUALS(card=legal[0], rival=(legal[-1],))
    margins = (
        appraisal.proved_margins({appraisal.move_for(card.bit) for card in legal}) if looks_level else None
    )
    return _SAME_SCORE() if margins is not None and (margins == margins[0]).all() else None
