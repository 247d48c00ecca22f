"""Commands at the table. Sending any of them twice is harmless."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearts.game import errors, seating
from hearts.game.commands import steps
from hearts.game.hand_log import seat_of
from hearts.game.log import Mover
from hearts.game.model import Game, Status
from hearts.i18n import msg
from hearts.rules import Card
from hearts.rules.cards import parse_cards
from hearts.rules.claim import winning_order


@dataclass(frozen=True)
class Move:
    """Pass or play."""

    profile_id: int
    step: int
    cards: Sequence[str]

    def run(self, game: Game, now: float) -> None:
        own = seating.own_person(game, self.profile_id)
        cards = parse_cards(self.cards)
        if taken := steps.taken(game, self.profile_id, self.step):
            if sorted(taken) != sorted(cards):
                raise errors.StaleStepError(
                    msg("Time ran out, so a bot made that move for you.")
                    if own.timeouts
                    else msg("That move has already been made, with other cards.")
                )
            return
        game.take(seat_of(self.step), cards, Mover.PERSON, now)
        _note_return(game, self.profile_id)


@dataclass(frozen=True)
class BotMove:
    """A slow bot's choice. While it thought, the step may have been taken, or the seat taken back."""

    step: int
    cards: Sequence[Card]

    def run(self, game: Game, now: float) -> None:
        seat = seat_of(self.step)
        if seat in seating.bots_to_move(game) and game.current.step_of(seat) == self.step:
            game.take(seat, self.cards, Mover.BOT, now)


@dataclass(frozen=True)
class Finish:
    """Have one's remaining cards played, once no play can change a score."""

    profile_id: int
    step: int

    def run(self, game: Game, now: float) -> None:
        if steps.taken(game, self.profile_id, self.step):
            return
        if not game.hand.table.is_settled:
            raise errors.NotSettledError(msg("There are still points to play for in this hand."))
        seating.amend_own(game, self.profile_id, finishing=len(game.log), timeouts=0)


@dataclass(frozen=True)
class Claim:
    """Take every trick that is left. The others' cards are played for them, as none can change a score."""

    profile_id: int
    step: int

    def run(self, game: Game, now: float) -> None:
        if steps.taken(game, self.profile_id, self.step):
            if steps.hand_of(game, self.step) is game.current and not game.hand.is_over:
                raise errors.StaleStepError(msg("A card has already been played at that step."))
            return
        claimer = seat_of(self.step)
        order = list(winning_order(game.view(claimer)))
        if not order:
            raise errors.FalseClaimError(msg("From what you have seen, someone else may still take a trick."))
        while (seat := game.hand.turn) is not None:
            if seat == claimer:
                game.take(seat, [order.pop(0)], Mover.PERSON, now)
            else:
                game.take(seat, game.hand.legal_cards()[:1], Mover.BOT, now)
        _note_return(game, self.profile_id)


@dataclass(frozen=True)
class Cover:
    """Hide a shared device's cards, or show them to the next person."""

    profile_id: int
    up: bool

    def run(self, game: Game, now: float) -> None:
        seat = seating.viewer(game, self.profile_id)
        if not game.traits.shared_device:
            raise errors.WrongModeError("Only pass and play has a cover screen.")
        game.holder = None if self.up or game.status is Status.OVER else seat


@dataclass(frozen=True)
class See:
    """Mark this many hands' summaries as seen, and perhaps the result."""

    profile_id: int
    hands: int
    result: bool

    def run(self, game: Game, now: float) -> None:
        own = seating.own_person(game, self.profile_id)
        hands = max(own.seen_hands, min(self.hands, len(game.sheet)))
        result = own.seen_result or (self.result and game.status is Status.OVER)
        seating.amend_own(game, self.profile_id, seen_hands=hands, seen_result=result)


@dataclass(frozen=True)
class Assist:
    """The coach has advised the player."""

    def run(self, game: Game, now: float) -> None:
        if game.status is Status.PLAYING:
            game.assisted = True


@dataclass(frozen=True)
class Resign:
    """End a solo match as a loss."""

    profile_id: int

    def run(self, game: Game, now: float) -> None:
        own = seating.own_person(game, self.profile_id)
        if not game.traits.resign:
            raise errors.WrongModeError("Only a solo match can be resigned.")
        if game.status is Status.PLAYING:
            game.status, game.resigned = Status.OVER, True
            seating.amend(game, own.seat, seen_hands=len(game.sheet))


@dataclass(frozen=True)
class Abandon:
    """Drop a game from one's list. A rated solo game is resigned, and a move in any other brings it back."""

    profile_id: int

    def run(self, game: Game, now: float) -> None:
        own = seating.own_person(game, self.profile_id)
        if game.rated and game.traits.resign:
            Resign(self.profile_id).run(game, now)
        if game.status is Status.LOBBY:
            del game.people[own.seat]
        elif game.status is Status.OVER:
            See(self.profile_id, len(game.sheet), result=True).run(game, now)
            seating.amend(game, own.seat, declined=game.traits.multiplayer)
        else:
            seating.amend_own(
                game, self.profile_id, abandoned=True, stand_in=game.traits.multiplayer, timeouts=0
            )


@dataclass(frozen=True)
class Rematch:
    """Name the game that follows this one, which is to be stored in the same commit."""

    profile_id: int
    rematch_id: str
    deleted_id: str | None = None
    """An earlier rematch that no longer exists, as everyone left its lobby."""

    def run(self, game: Game, now: float) -> None:
        seating.own_person(game, self.profile_id)
        if not game.traits.rematch:
            raise errors.WrongModeError("The Daily Deal and open tables have no rematch.")
        if game.status is not Status.OVER:
            raise errors.GameNotOverError(msg("A rematch can start when this match is over."))
        if game.rematch_id in (None, self.deleted_id):
            game.rematch_id = self.rematch_id


def _note_return(game: Game, profile_id: int) -> None:
    """A move puts the game back on the player's list, and marks its summaries as seen."""
    own = seating.own_person(game, profile_id)
    if own.abandoned or own.timeouts or own.seen_hands < len(game.sheet):
        seating.amend_own(game, profile_id, abandoned=False, timeouts=0, seen_hands=len(game.sheet))
