"""How a decision's options compare, for the hand and for the match, and whether a choice was a mistake."""

from dataclasses import replace
from functools import cached_property

from hearts import bots
from hearts.coach.choice import SMALLEST_MISTAKE, Choice, is_mistake
from hearts.coach.contrast import Contrast
from hearts.coach.facts import Fact
from hearts.coach.spot import Spot
from hearts.engine.heuristics.foresight import can_end_match
from hearts.engine.search.appraisal import Option, Prospect, for_the_hand, for_the_match
from hearts.engine.search.forecasts import Trial
from hearts.rules import Card, View
from hearts.rules.cards import to_cards, to_set

Cards = tuple[Card, ...]

_SMALLEST_CHANCE_LOST = 0.03
_ROUNDING = 1e-12


class Study:
    """One decision, with each part worked out when it is first wanted."""

    def __init__(self, view: View, made: Cards | None = None) -> None:
        """`made` is the choice to rule on, or else the hint's."""
        self.view = view
        self.hinted = to_cards(to_set(bots.create("master", seed=0).choose(view)))
        self.made = made or self.hinted
        self._is_a_hint = made is None
        self._passes = [to_set(self.made), to_set(self.hinted)]

    @cached_property
    def options(self) -> dict[Cards, Option]:
        """Best first, for the hand alone."""
        if not (self.view.rules.safe_moon and can_end_match(self.view)):
            return self._hand_options
        # Only the totals tell whether a moon is added or subtracted.
        played = {cards: self.trial.after(cards) for cards in self._hand_options}
        scores = {cards: each.mean(each.scores[:, self.view.seat]) for cards, each in played.items()}
        return {cards: replace(option, score=scores[cards]) for cards, option in self._hand_options.items()}

    @cached_property
    def prospects(self) -> dict[Cards, Prospect]:
        """Best first, for the match. Empty if there is none, or it has no bearing."""
        is_agreed = self.alike(self.made, self.hinted) and self.alike(self.hinted, self.hand_best)
        # A hint can afford to rank its rivals for the match, where a review of a dozen choices can't.
        is_wanted = not is_agreed or (self._is_a_hint and can_end_match(self.view))
        if not (self.view.totals and self.view.target and is_wanted):
            return {}
        # The passes that Master weighs for the match needn't include its best for the hand.
        passes = [*self._passes, to_set(self.hand_best)]
        return {each.cards: each for each in for_the_match(self.view, passes)}

    @cached_property
    def trial(self) -> Trial:
        return Trial.sampled(self.view)

    @property
    def hand_best(self) -> Cards:
        return next(iter(self.options))

    def contrast(self, cards: Cards, rival: Cards) -> Contrast:
        return Contrast(self.view, cards, rival, self.trial.after(cards), self.trial.after(rival))

    def alike(self, cards: Cards, other: Cards) -> bool:
        return cards == other or (not self.view.must_pass and Spot(self.view).play_alike(*cards, *other))

    def match_prefers(self, cards: Cards, rival: Cards) -> bool:
        """Whether `cards` is clearly better for the match, and not because it saves points."""
        if not self.prospects:
            return False
        better, worse = self.prospects[cards], self.prospects[rival]
        gap, saved = worse.loss - better.loss, worse.points - better.points
        is_proved = worse.is_beaten and not better.is_beaten and better.chance > worse.chance + _ROUNDING
        is_clear = gap >= SMALLEST_MISTAKE and gap > max(better.noise, worse.noise)
        return (is_proved and saved <= 0) or (is_clear and saved < min(gap / 3, SMALLEST_MISTAKE))

    def ruling(self) -> Choice:
        """The choice without its reason. The match overrules the hand, and taking a hint is no mistake."""
        at = None if self.view.must_pass else len(self.view.plays)
        choice = Choice(at, self.options[self.made], tuple(self.options.values()))
        if stake := self._match_stake():
            choice = replace(choice, for_the_match=self.options[self.hinted], stake=stake)
        elif self.match_prefers(self.made, self.hand_best):
            choice = replace(choice, for_the_match=choice.chosen)
        elif choice.mistake:
            choice = replace(choice, is_excused=self._is_in_doubt())
        return replace(choice, note=self._note(choice.best))

    @cached_property
    def _hand_options(self) -> dict[Cards, Option]:
        return {option.cards: option for option in for_the_hand(self.view, self._passes)}

    def _match_stake(self) -> float:
        """What the choice loses for the match, in points, if that is enough to call it a mistake."""
        if not self.match_prefers(self.hinted, self.made):
            return 0.0
        better, worse = self.prospects[self.hinted], self.prospects[self.made]
        halves_it = 2 * worse.chance <= better.chance
        is_serious = worse.is_beaten or halves_it or better.chance - worse.chance >= _SMALLEST_CHANCE_LOST
        return max(worse.loss - better.loss, SMALLEST_MISTAKE) if is_serious else 0.0

    def _is_in_doubt(self) -> bool:
        """Whether a hint, the playouts for the match or fresh deals find the choice no worse."""
        made, best = self.made, self.hand_best
        if self.alike(made, self.hinted):
            return True
        if self.prospects and self.prospects[made].loss < self.prospects[best].loss:
            return True
        # Near a moon the playouts count on the others to stop it, which a player can't.
        return not Spot(self.view).moon_threatens and self.contrast(best, made).loss < SMALLEST_MISTAKE / 2

    def _note(self, best: Cards) -> Fact | None:
        """Why a hint gives neither the best option nor the one chosen."""
        if self.alike(self.hinted, best) or self.alike(self.hinted, self.made) or self.view.table.is_settled:
            return None
        if self.match_prefers(self.hinted, best):
            kind = "hint_is_for_the_match"
        else:
            kind = "hint_looks_less" if is_mistake(self.options[self.hinted]) else "hint_is_as_good"
        return Fact(f"pass_{kind}" if self.view.must_pass else kind, cards=self.hinted)
