"""The figures behind a reason."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from hearts.coach.comparison import ByDeal, Comparison
from hearts.coach.facts import Fact, sentence
from hearts.i18n import msg
from hearts.rules.bits import QUEEN_OF_SPADES

if TYPE_CHECKING:
    from hearts.engine.search.appraisal import Option
    from hearts.engine.search.trials import Playouts

_AVERAGE = sentence("average", msg("Average score this hand: {score}."))
_AVERAGES = sentence(
    "averages",
    msg("Average score this hand: {score} with the {cards}, against {rival_score} with the {rival}."),
)
_QUEEN = sentence("queen_chances", msg("Taking the queen: {chance} against {rival_chance}."))
_OWN_MOON = sentence("moon_chances", msg("Shooting the moon: {chance} against {rival_chance}."))
_OTHERS_MOON = sentence("others_moon_chances", msg("An opponent's moon: {chance} against {rival_chance}."))
_MATCH = sentence("match_chances", msg("Winning the match: {chance} against {rival_chance}."))
_OTHERS_COUNT = sentence("others_count", msg("What the others score counts too."))
_SAMPLE = sentence("sample", msg("Estimated from {count} deals that fit the cards seen."))

_WORTH_A_LINE = 0.02


def details(chosen: "Option", c: Comparison | None, pair: "tuple[Option, Option] | None") -> Iterator[Fact]:
    if not (c and pair):
        yield _AVERAGE(score=round(chosen.score, 1))
        return
    better, worse = pair
    scores = {"score": round(better.score, 1), "rival_score": round(worse.score, 1)}
    yield _AVERAGES(cards=better.cards, rival=worse.cards, **scores)
    events: list[tuple[Callable[..., Fact], Callable[[Playouts], ByDeal]]] = [
        (_QUEEN, lambda played: played.takes(QUEEN_OF_SPADES)),
        (_OWN_MOON, lambda played: played.shoots),
        (_OTHERS_MOON, lambda played: played.suffers),
    ]
    if c.view.totals and c.view.target:
        events.append((_MATCH, c.appraisal.match_chances))
    for line, event in events:
        chance, rival_chance = (round(float(event(played).mean()), 2) for played in (c.ours, c.theirs))
        if abs(chance - rival_chance) >= _WORTH_A_LINE:
            yield line(chance=chance, rival_chance=rival_chance)
    if scores["score"] > scores["rival_score"] and better.loss < worse.loss:
        yield _OTHERS_COUNT()
    yield _SAMPLE(count=len(c.ours))
