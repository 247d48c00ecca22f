"""Puzzle themes, and which one a choice belongs to."""

from collections.abc import Iterable
from dataclasses import dataclass

from hearts.coach.ideas import IDEA_OF
from hearts.coach.spot import Spot
from hearts.i18n import msg, say
from hearts.rules import InvalidInputError, View
from hearts.rules.errors import quoted


@dataclass(frozen=True)
class Theme:
    id: str
    title: str
    blurb: str

    def said(self) -> "Theme":
        return Theme(self.id, say(self.title), say(self.blurb))


THEMES = {
    theme.id: theme
    for theme in (
        Theme("pass", msg("The pass"), msg("Three cards can make or break a hand.")),
        Theme("ducking", msg("Ducking"), msg("Know when to stay under, and when not to.")),
        # Translators: exit cards, which lose the lead.
        Theme("exits", msg("Exits"), msg("Keep a way to lose the lead.")),
        Theme("queen", msg("The queen"), msg("Dodge her, guard her, or smoke her out.")),
        Theme("stopping", msg("Stopping a moon"), msg("Someone has every point so far.")),
        Theme("shooting", msg("Shooting the moon"), msg("Find the way to take all 26.")),
        Theme("endings", msg("Exact endings"), msg("Count what is left, and be sure.")),
        Theme("match", msg("Playing for the match"), msg("The totals matter more than this hand.")),
    )
}

CARDS_IN_AN_ENDING = 4

_OF_A_KIND: dict[str, str | None] = {
    **dict.fromkeys(("moon_is_on", "goes_for_the_moon", "moon_chance", "keeps_a_moon_alive"), "shooting"),
    **dict.fromkeys(("sheds_a_loser", "gives_up_the_moon", "throws_a_winner"), "shooting"),
    "risks_a_moon": "stopping",
    # The coach says this of any low card, whatever it is played for.
    "is_lowest": None,
}
_OF_AN_IDEA = {
    "stopper": "stopping",
    "duck": "ducking",
    **dict.fromkeys(("exit_card", "thrown_in"), "exits"),
    **dict.fromkeys(("queen", "guard", "smoking_out", "your_pass"), "queen"),
}


def parse_theme(name: str) -> Theme:
    if theme := THEMES.get(name.strip().lower()):
        return theme
    raise InvalidInputError(
        msg("{text} is not a theme. Choose from {names}.", text=quoted(name), names=", ".join(THEMES))
    )


def theme_of(view: View, kinds: Iterable[str], is_for_the_match: bool = False) -> str | None:
    """From the position, and the kinds of the facts in the coach's reason. Not every choice has one."""
    if view.must_pass:
        return "pass"
    if is_for_the_match:
        return "match"
    found = [_OF_A_KIND.get(kind, _OF_AN_IDEA.get(IDEA_OF[kind])) for kind in kinds if kind in IDEA_OF]
    if "shooting" in found:
        return "shooting"
    if "stopping" in found and view.table.lantern not in (None, view.seat):
        return "stopping"
    if len(view.hand) <= CARDS_IN_AN_ENDING:
        return "endings"
    # The first fact is the certain one. If it is only about going high or low, the point is whether to duck.
    if found and found[0] is None and _may_duck_or_win(view):
        return "ducking"
    return next((theme for theme in found if theme not in (None, "stopping")), None)


def _may_duck_or_win(view: View) -> bool:
    return len(set(map(Spot(view).stays_under, view.legal_cards()))) == 2
