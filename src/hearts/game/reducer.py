"""The one way in which a game changes: `apply` a command, and let the game run on until it must wait."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from hearts.game import outcome, seating
from hearts.game.dealer import Dealer
from hearts.game.hand_log import first_step_after
from hearts.game.lobby import latecomers, matchmaking
from hearts.game.log import Dealt, Entry, Mover, moves_of
from hearts.game.model import Game, Status
from hearts.game.timers import deadlines, turn_clock
from hearts.rules import Card


class Command(Protocol):
    def run(self, game: Game, now: float) -> None:
        """Change this copy of a game, leave it as it is, or raise a refusal."""


@dataclass(frozen=True)
class Change:
    before: Game | None
    """None for a new game."""
    after: Game
    """With no people left, the game is to be deleted."""

    @property
    def new_entries(self) -> Iterator[tuple[int, int, tuple[Entry, ...]]]:
        """For each hand whose log has grown: its number, the entries that it had, and the new ones."""
        old = self.before.log if self.before else []
        for number in range(max(1, len(old)), len(self.after.log) + 1):
            had = len(old[number - 1]) if number <= len(old) else 0
            if entries := self.after.log[number - 1][had:]:
                yield number, had, entries

    @property
    def hands_scored(self) -> range:
        return range(len(self.before.sheet) + 1 if self.before else 1, len(self.after.sheet) + 1)

    @property
    def is_resignation(self) -> bool:
        return self.after.resigned and not (self.before and self.before.resigned)


def apply(game: Game, command: Command, now: float, dealer: Dealer) -> Change | None:
    """What a command does to a game, with the quick bots' replies, or None if it does nothing."""
    after = game.copy()
    command.run(after, now)
    if after == game:
        return None
    after.version += 1
    return Change(game, _run_on(after, now, dealer))


def begin(game: Game, now: float, dealer: Dealer) -> Change:
    return Change(None, _run_on(game.copy(), now, dealer))


def _run_on(game: Game, now: float, dealer: Dealer) -> Game:
    """Deal, score and play the quick bots' moves, until the game waits for someone or is over."""
    if game.status is Status.LOBBY:
        latecomers.take_seats(game, now)
        if game.traits.public:
            matchmaking.start_if_ready(game, now)
    while game.status is Status.PLAYING and game.people:
        if len(game.log) == len(game.sheet):
            _deal(game, now, dealer)
        elif game.hand.is_over:
            game.sheet = [*game.sheet, list(game.hand.scores)]
            game.status = Status.OVER if outcome.is_decided(game) else Status.PLAYING
        elif move := _quick_move(game, dealer):
            game.take(*move, Mover.BOT, now)
        else:
            break
    if game.holder is not None and game.holder != seating.next_person(game):
        game.holder = None
    game.updated_at, game.due_at = now, deadlines.next_due(game, now)
    return game


def _deal(game: Game, now: float, dealer: Dealer) -> None:
    latecomers.take_seats(game, now)
    number = len(game.log) + 1
    first_step = game.current.next_first_step if game.log else first_step_after(0)
    if game.originals:
        passing, deal, _ = game.originals[number - 1]
    else:
        passing, deal = game.rules.passing_in(number), dealer.deal(game.challenge, number)
    game.record(Dealt(passing, game.last_event + 1, first_step, deal))
    game.waiting_since = now + (turn_clock.SUMMARY_SECONDS if game.timed and game.sheet else 0)
    # In pass and play, the cover goes up at each deal.
    game.holder = None


def _quick_move(game: Game, dealer: Dealer) -> tuple[int, Sequence[Card]] | None:
    hand = game.hand
    for seat in seating.bots_to_move(game)[:1]:
        if cards := _scripted(game, seat):
            return seat, cards
        legal = hand.legal_cards()
        if len(legal) == 1 or (game.has_slow_bots and hand.table.is_settled):
            return seat, legal[:1]
        if not game.has_slow_bots:
            return seat, dealer.bot(game.level).choose(game.bots_view(seat))
    person = game.people.get(hand.turn) if hand.turn is not None else None
    return (person.seat, hand.legal_cards()[:1]) if person and person.finishing == len(game.log) else None


def _scripted(game: Game, seat: int) -> tuple[Card, ...]:
    """In a hand that is played again, the others pass as they did, and play so until the player differs."""
    original = game.script or (game.originals and game.originals[len(game.log) - 1])
    if not original:
        return ()
    if game.hand.to_pass:
        return original.moves[seat].cards
    made = moves_of(game.hand)
    return original.moves[len(made)].cards if made == original.moves[: len(made)] else ()
