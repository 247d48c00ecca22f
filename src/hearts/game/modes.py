"""The ways to play, and what each allows. Ask a game's `traits`, not the name of its mode."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from hearts.progression.scores import DAILY_HANDS


class Mode(StrEnum):
    SOLO = "solo"
    SHARED = "shared"
    DAILY = "daily"
    CHALLENGE = "challenge"
    FRIENDS = "friends"
    PUBLIC = "public"
    REPLAY = "replay"
    PRACTICE = "practice"
    """A past day's Daily Deal."""
    PAR = "par"
    """A challenge as Master played it. Nobody sits at it."""
    IMPORTED = "imported"
    """A hand read from a file. Nobody sits at it, and it is reached only through its link."""


@dataclass(frozen=True)
class Traits:
    hints: bool = False
    undo: bool = False
    aids: bool = False
    """The page may count cards for the player, and show every trick so far."""
    shared_device: bool = False
    """One profile plays several seats, with a cover between them."""
    multiplayer: bool = False
    """People join from their own devices, so there are a lobby, presence, stand-ins and reactions."""
    public: bool = False
    """Strangers play together. The server seats them and starts the match, and anyone may watch."""
    resign: bool = False
    rematch: bool = False
    scored: bool = False
    """The result has a score for a leaderboard."""
    earns_xp: bool = False
    counts_wins: bool = False
    hands: int | None = None
    """How many hands it lasts, if it isn't played to a target."""
    level: str | None = None
    """The bots' level, if it can't be chosen."""


MODES = {
    Mode.SOLO: Traits(
        hints=True,
        undo=True,
        aids=True,
        resign=True,
        rematch=True,
        scored=True,
        earns_xp=True,
        counts_wins=True,
    ),
    Mode.SHARED: Traits(hints=True, shared_device=True, rematch=True, earns_xp=True, level="medium"),
    Mode.DAILY: Traits(scored=True, earns_xp=True, hands=DAILY_HANDS, level="hard"),
    Mode.CHALLENGE: Traits(earns_xp=True),
    Mode.FRIENDS: Traits(multiplayer=True, rematch=True, earns_xp=True, counts_wins=True),
    Mode.PUBLIC: Traits(multiplayer=True, public=True, earns_xp=True, counts_wins=True, level="hard"),
    Mode.REPLAY: Traits(hints=True, undo=True, aids=True, rematch=True, hands=1),
    Mode.PRACTICE: Traits(hints=True, undo=True, aids=True, hands=DAILY_HANDS, level="hard"),
    Mode.PAR: Traits(),
    Mode.IMPORTED: Traits(hands=1, level="hard"),
}


@cache
def traits_of(mode: Mode, rated: bool, has_outside_bots: bool, is_copy: bool, length: int | None) -> Traits:
    traits = replace(MODES[mode], hints=False, undo=False, aids=False) if rated else MODES[mode]
    traits = replace(traits, hands=length or traits.hands)
    traits = replace(traits, multiplayer=False, public=False, rematch=False) if is_copy else traits
    # Nobody knows how strong an outside engine is, so beating one proves nothing.
    return replace(traits, scored=False, counts_wins=False) if has_outside_bots else traits
