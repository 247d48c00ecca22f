"""The bare advice, which several plans begin with."""

from hearts.coach.comparison import Comparison
from hearts.coach.facts import Fact, sentence
from hearts.i18n import msg

_PASS = sentence("pass", msg("Pass the {cards}."))
_LEAD = sentence("lead", msg("Lead the {cards}."))
_PLAY = sentence("play", msg("Play the {cards}."))
_THROW = sentence("throw", msg("Throw the {cards}."))
NOT_THAT = sentence("not_that", msg("Not the {rival}."))


def verb(c: Comparison) -> Fact:
    if c.view.must_pass:
        return _PASS()
    return _PLAY() if c.spot.follows else _THROW() if c.spot.trick else _LEAD()
