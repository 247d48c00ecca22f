"""One decision, looked into: the options' values for the hand and the match, and a ruling on any of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice

from hearts import bots
from hearts.coach import certain
from hearts.coach.choice import SMALLEST_MISTAKE, Choice, is_mistake
from hearts.coach.contrast import Contrast
from hearts.coach.estimates import LIKELY_MOON
from hearts.coach.explain import explain, explain_for_the_match
from hearts.coach.facts import Fact
from hearts.coach.spot import Spot
from hearts.engine.search.appraisal import Option, Prospect, for_the_hand, for_the_match
from hearts.engine.search.forecasts import Trial
from hearts.rules import Card, View, laws
from hearts.rules.cards import to_cards, to_set

Cards = tuple[Card, ...]

_TOO_CLOSE = 0.25
"""A rival within this many points is as good, and no reason is made up against it."""
_RIVALS_TRIED = 3
_SMALLEST_CHANCE_LOST = 0.03
"""A smaller part of the match is never called a mistake."""


class Study:
    """Each part is worked out when it is first wanted. `made` is the choice to rule on, or else the hint's."""

    def __init__(self, view: View, made: Cards | None = None) -> None:
        self.view = view
        self.hinted = to_cards(to_set(bots.create("master", seed=0).choose(view)))
        self.made = made or self.hinted
        self._passes = [to_set(self.made), to_set(self.hinted)]

    @cached_property
    def options(self) -> dict[Cards, Option]:
        """Best first, for the hand alone."""
        options = for_the_hand(self.view, self._passes)
        if self.view.rules.safe_moon and self._may_end_the_match:
            # Only the totals tell whether a moon is added or subtracted.
            sheets = (self.trial.after(option.cards) for option in options)
            scores = [played.mean(played.scores[:, self.view.seat]) for played in sheets]
            options = [replace(option, score=score) for option, score in zip(options, scores, strict=True)]
        return {option.cards: option for option in options}

    @cached_property
    def prospects(self) -> dict[Cards, Prospect]:
        """Best first, for the match. Empty if there is none, or it can have no bearing."""
        is_agreed = self._alike(self.made, self.hinted) and self._alike(self.hinted, self._hand_best)
        if not (self.view.totals and self.view.target) or (is_agreed and not self._may_end_the_match):
            return {}
        return {each.cards: each for each in for_the_match(self.view, self._passes)}

    @cached_property
    def trial(self) -> Trial:
        return Trial.sampled(self.view)

    def choice(self) -> Choice:
        at = None if self.view.must_pass else len(self.view.plays)
        choice = self._ruled(Choice(at, self.options[self.made], tuple(self.options.values())))
        if choice.mistake:
            facts = _naming(choice.best, self._reason(choice.best, self.made, length=3))
        else:
            facts = self._case_for_made[1]
        return replace(choice, facts=facts, note=self._note(choice))

    def contrast(self, cards: Cards, rival: Cards) -> Contrast:
        return Contrast(self.view, cards, rival, self.trial.after(cards), self.trial.after(rival))

    @property
    def rival(self) -> Cards | None:
        """The option that a good choice is explained against."""
        return self._case_for_made[0]

    def _ruled(self, choice: Choice) -> Choice:
        """The match overrules the hand, and a player is never blamed for taking a hint."""
        made, hinted, hand_best = self.made, self.hinted, self._hand_best
        if self.match_prefers(hinted, made):
            better, worse = self.prospects[hinted], self.prospects[made]
            if better.chance - worse.chance >= _SMALLEST_CHANCE_LOST:
                return replace(choice, for_the_match=self.options[hinted], stake=worse.loss - better.loss)
        if self.match_prefers(made, hand_best):
            return replace(choice, for_the_match=choice.chosen)
        is_no_worse = self.prospects and self.prospects[made].loss < self.prospects[hand_best].loss
        return replace(choice, is_excused=bool(is_no_worse) or self._alike(made, hinted))

    def match_prefers(self, cards: Cards, rival: Cards) -> bool:
        """Whether the match is clearly the better for `cards`, by far more than their points account for."""
        if not self.prospects:
            return False
        better, worse = self.prospects[cards], self.prospects[rival]
        gap = worse.loss - better.loss
        is_proved = worse.is_beaten and not better.is_beaten and better.chance > worse.chance + 1e-9
        is_clear = gap >= SMALLEST_MISTAKE and gap > max(better.noise, worse.noise)
        saved = worse.points - better.points
        return (is_proved and saved <= 0) or (is_clear and saved < min(gap / 3, SMALLEST_MISTAKE))

    @cached_property
    def _case_for_made(self) -> tuple[Cards | None, tuple[Fact, ...]]:
        """The nearest rival that `made` can be told from, and how."""
        view, made = self.view, self.made
        if fact := certain.no_choice(view):
            return None, (fact,)
        rivals = list(self._rivals())
        if self.match_prefers(made, self._hand_best):
            return self._hand_best, self._reason(made, self._hand_best, length=2)
        if view.must_pass and not self.match_prefers(made, rivals[0]):
            return rivals[0], self._case_for_a_pass(rivals)
        as_good: tuple[Fact, ...] = ()
        for rival in islice(filter(self._is_worse, rivals), _RIVALS_TRIED):
            if rival != rivals[0]:
                as_good = self._as_good(rivals[0])
            if facts := self._reason(made, rival, length=2):
                return rival, (facts if view.must_pass else _naming(made, facts)) + as_good
        return rivals[0], self._as_good(rivals[0])

    def _case_for_a_pass(self, rivals: list[Cards]) -> tuple[Fact, ...]:
        """The nearest pass differs by a card, which says little of the other two, so the whole pass is spoken for."""
        played = self.trial.after(self.made)
        if (moon := played.mean(played.shoots)) >= LIKELY_MOON:
            return (Fact("moon_is_on", count=round(10 * moon), total=10),)
        whole = [fact for fact, _ in certain.merits(self.view, self.made)]
        worse = next(filter(self._is_worse, rivals), None)
        against = self._reason(self.made, worse, length=1) if worse else ()
        said = {fact.kind for fact in against}
        return (*[fact for fact in whole if fact.kind not in said][: 2 - len(against)], *against)

    def _reason(self, cards: Cards, rival: Cards, length: int) -> tuple[Fact, ...]:
        contrast = self.contrast(cards, rival)
        if not self.match_prefers(cards, rival):
            return explain(contrast, length)
        costs_points = self.options[cards].loss - self.options[rival].loss >= SMALLEST_MISTAKE / 2
        return explain_for_the_match(contrast, costs_points)

    def _rivals(self) -> Iterator[Cards]:
        """The other options, best first, with one standing for all that play alike."""
        seen = [self.made]
        for cards in self.prospects or self.options:
            if not any(self._alike(cards, each) for each in seen):
                seen.append(cards)
                yield cards

    def _is_worse(self, rival: Cards) -> bool:
        values = self.prospects or self.options
        return values[rival].loss - values[self.made].loss >= _TOO_CLOSE or self.match_prefers(
            self.made, rival
        )

    def _as_good(self, rival: Cards) -> tuple[Fact, ...]:
        values = self.prospects or self.options
        is_close = abs(values[rival].loss - values[self.made].loss) < SMALLEST_MISTAKE
        return (
            (Fact("as_good", cards=self.made, rival=rival),) if is_close and not self.view.must_pass else ()
        )

    def _note(self, choice: Choice) -> Fact | None:
        """Why the review's best isn't what a hint would have given."""
        if self._alike(self.hinted, choice.best) or self.view.table.is_settled:
            return None
        kind = "hint_looks_less" if is_mistake(self.options[self.hinted]) else "hint_is_as_good"
        return Fact(f"pass_{kind}" if self.view.must_pass else kind, cards=self.hinted)

    @property
    def _hand_best(self) -> Cards:
        return next(iter(self.options))

    @property
    def _may_end_the_match(self) -> bool:
        view = self.view
        most = laws.SUN_POINTS if view.rules.shoot_the_sun else laws.MOON_POINTS
        return bool(view.totals and view.target and max(view.totals) + most >= view.target)

    def _alike(self, cards: Cards, other: Cards) -> bool:
        return cards == other or (not self.view.must_pass and Spot(self.view).play_alike(*cards, *other))


def _naming(cards: Cards, facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """The facts, with a sentence that names the better choice if none of them does."""
    if facts and len(cards) > 1:
        return (Fact("pass_instead", cards=cards), *facts)
    if facts and not any(fact.card == cards[0] or fact.cards == cards for fact in facts):
        return (*facts, Fact("is_better", card=cards[0]))
    return facts
