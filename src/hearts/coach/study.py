"""One decision: what a hint gives, what any choice costs, and the plan that explains it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from hearts.coach.choice import Choice, is_mistake
from hearts.coach.comparison import Cards, Comparison, Reason, reason
from hearts.coach.details import details
from hearts.coach.facts import SENTENCES, Fact
from hearts.coach.lines import telling_deals
from hearts.coach.plans import discarding, following, leading, level, moons, passing, scores
from hearts.coach.plans.verbs import NOT_THAT, verb
from hearts.coach.spot import Spot
from hearts.engine.search.appraisal import Appraisal, Option
from hearts.rules import View
from hearts.rules.cards import to_cards, to_set
from hearts.rules.equals import run_of

_LEVEL = 0.1
"""Options that are this close, in points, don't differ."""
_INSTRUCTIVE = 0.3
"""A rival that loses this much shows what a good choice is for."""
_MOST_OF_THE_GAP = 0.45
_FEWEST_DEALS = 64


class Judgement(NamedTuple):
    choice: Choice
    comparison: Comparison | None = None
    reason: Reason | None = None


class Study:
    def __init__(self, view: View) -> None:
        self.view, self.appraisal = view, Appraisal(view)

    @cached_property
    def best(self) -> Cards:
        """Of cards that play alike, the lowest is named if they are there to lose, and else the highest."""
        cards, spot = to_cards(self.appraisal.best), Spot(self.view)
        if self.view.must_pass or (spot.trick and not spot.follows):
            return cards
        run = run_of(self.view, cards[0])
        is_bottom = not any(each.suit == run[0].suit and each.rank < run[0].rank for each in self.view.hand)
        return run[:1] if (is_bottom or not spot.trick) and not spot.must_win(run[0]) else cards

    def judge(self, made: Cards) -> Judgement:
        """A mistake is compared with the best option, and a good choice with the rival that teaches most."""
        options = self.appraisal.options([to_set(made)])
        options.sort(key=lambda option: option.cards != self.best)
        chosen = next(option for option in options if option.cards == made)
        choice = Choice(None if self.view.must_pass else len(self.view.plays), chosen, tuple(options))
        is_level = options[-1].loss < _LEVEL and not self.view.must_pass
        if not choice.mistake and (fact := level.certainly_level(self.appraisal, not options[-1].loss)):
            return self._told(choice, reason("no_difference", fact))
        if choice.mistake:
            comparison = self._compare(options[0], chosen, is_a_mistake=True)
            missed = _choose(comparison) or Reason("", (verb(comparison),))
            return self._told(choice, missed, comparison, (options[0], chosen))
        cases = []
        for rival in self._rivals(chosen, options):
            comparison = self._compare(chosen, rival, is_a_mistake=False)
            if is_level and comparison.ours.shoots.mean() < 1 / 2:
                break
            if found := _choose(comparison, names_rival=rival.loss > chosen.loss + _LEVEL / 2):
                cases.append((found, comparison, (chosen, rival)))
                if not found.is_faint:
                    break
        if cases:
            return self._told(choice, *min(cases, key=lambda case: case[0].is_faint))
        return self._told(
            choice, reason("no_difference", level.MUCH_THE_SAME() if is_level else level.COSTS_LITTLE())
        )

    def _rivals(self, chosen: Option, options: list[Option]) -> list[Option]:
        """A card of another kind shows the plan better than a neighbour does."""
        spot, move = Spot(self.view), self.appraisal.move_for(to_set(chosen.cards))

        def kind(option: Option) -> tuple[int, bool]:
            return option.cards[0].suit, spot.goes_on_top(option.cards[0])

        def rank(option: Option) -> tuple[bool, bool, bool, float]:
            gap = option.loss - chosen.loss
            is_near = gap < _INSTRUCTIVE
            return gap < _LEVEL, kind(option) == kind(chosen), is_near, -gap if is_near else gap

        # Of cards that play alike, the highest stands for them, as it is played out already.
        ranked = sorted(options, key=lambda option: to_set(option.cards))
        moves = {self.appraisal.move_for(to_set(option.cards)): option for option in ranked}
        return sorted((option for each, option in moves.items() if each != move), key=rank)[:3]

    def _compare(self, better: Option, worse: Option, *, is_a_mistake: bool) -> Comparison:
        moves = [to_set(option.cards) for option in (better, worse)]
        deals = max(min(map(self.appraisal.deals_for, moves)), _FEWEST_DEALS)
        ours, theirs = (self.appraisal.playouts(move, deals) for move in moves)
        return Comparison(self.appraisal, better.cards, worse.cards, ours, theirs, is_a_mistake)

    def _told(
        self,
        choice: Choice,
        found: Reason,
        comparison: Comparison | None = None,
        pair: tuple[Option, Option] | None = None,
    ) -> Judgement:
        cards, rival = (pair[0].cards, pair[1].cards) if pair else (choice.cards, None)
        facts = found.facts
        if choice.mistake and not self.view.must_pass and not _names_rival(found, choice.cards):
            facts = (NOT_THAT(), *facts)
        told = replace(
            choice,
            plan=found.plan or None,
            facts=tuple(_filled(fact, found.plan or None, cards, rival) for fact in facts),
            figures=tuple(details(choice.chosen, comparison, pair)),
            shows=bool(
                comparison and pair and _is_worth_showing(pair) and telling_deals(comparison, found).any()
            ),
        )
        return Judgement(told, comparison, found)


def _choose(c: Comparison, *, names_rival: bool = True) -> Reason | None:
    """The first plan that the choice serves and its rival doesn't, and whose result makes much of the gap."""
    gap, faint = max(c.gains.mean(), _LEVEL), []
    for is_ordinary, found in _candidates(c):
        if not names_rival and _names_rival(found, c.rivals):
            continue
        share = 1 if found.stake is None else found.stake.mean() / gap
        if share >= _MOST_OF_THE_GAP and not found.is_faint:
            return found
        if share >= _MOST_OF_THE_GAP or (is_ordinary and share > 0):
            faint.append(found._replace(is_faint=True))
    return next(iter(faint), None)


def _candidates(c: Comparison) -> Iterator[tuple[bool, Reason]]:
    special = (
        moons.shooting,
        moons.stopping,
        scores.for_the_match,
        scores.for_the_jack,
        scores.for_the_partner,
    )
    for plans in special:
        yield from ((False, found) for found in plans(c))
    of_a_card = following if c.spot.follows else discarding if c.spot.trick else leading
    kind = passing if c.view.must_pass else of_a_card
    ordinary = (
        chain(kind.faults(c), kind.merits(c)) if c.is_a_mistake else chain(kind.merits(c), kind.faults(c))
    )
    yield from ((True, found) for found in ordinary)


def _names_rival(found: Reason, rival: Cards) -> bool:
    texts = [SENTENCES[fact.kind] for fact in found.facts]
    is_the_queen = rival == ("QS",) and any("queen" in text for text in texts)
    return (
        is_the_queen
        or any("{rival}" in text for text in texts)
        or any(fact.card in rival for fact in found.facts)
    )


def _filled(fact: Fact, plan: str | None, cards: Cards, rival: Cards | None) -> Fact:
    text = SENTENCES[fact.kind]
    rival = fact.rival or rival
    return replace(
        fact,
        idea=plan,
        cards=cards if "{cards}" in text else None,
        rival=rival if "{rival}" in text else None,
    )


def _is_worth_showing(pair: tuple[Option, Option]) -> bool:
    better, worse = pair
    return is_mistake(worse) or worse.loss - better.loss >= _INSTRUCTIVE
