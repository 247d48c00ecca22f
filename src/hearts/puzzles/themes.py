"""Puzzles' themes, which are the coach's plans."""

from hearts.coach.plans import PLANS, Plan
from hearts.i18n import msg
from hearts.rules import InvalidInputError
from hearts.rules.errors import quoted

THEMES = {
    name: plan for name, plan in PLANS.items() if name not in ("spare_partner", "win_jack", "no_difference")
}
"""Puzzles are played under the standard rules, and have a wrong answer."""


def parse_theme(name: str) -> Plan:
    if theme := THEMES.get(name.strip().lower()):
        return theme
    raise InvalidInputError(
        msg("{text} is not a theme. Choose from {names}.", text=quoted(name), names=", ".join(THEMES))
    )
