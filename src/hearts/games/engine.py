"""The one table behind every mode: take a move, let quick bots answer, score the hand and deal the next."""

from collections.abc import Sequence

from sqlalchemy import Connection

from hearts.bots import COMPILED_LEVELS
from hearts.games import events, outcome, rewards, seating
from hearts.games.services import Services
from hearts.games.steps import PASS, Step, open_steps
from hearts.rules import Card, IllegalMoveError, Passing
from hearts.store.model import Game, Move, Status, StoredHand


class PlayOneCardError(IllegalMoveError):
    code = "play_one_card"


def deal_next(services: Services, game: Game) -> None:
    number = len(game.sheet) + 1
    deal = [list[str](cards) for cards in services.dealer.deal(game.day, number)]
    first_event = events.last_number(game) + 1
    game.hands.append(StoredHand(number, Passing.for_hand(number), game.rules, deal, first_event))
    game.status = Status.PLAYING
    game.waiting_since = services.clock.now()
    # Everyone gathers round a shared device for the hand's summary.
    game.holder = None


def take(services: Services, game: Game, step: Step, cards: Sequence[Card]) -> None:
    """Make the move for an open step, or raise the rule that it breaks."""
    if step.trick != PASS and len(cards) != 1:
        raise PlayOneCardError("Play exactly one card.")
    game.current.add(Move(step.seat, tuple(cards)))
    if not game.hand.to_pass:
        game.waiting_since = services.clock.now()


def advance(services: Services, tx: Connection, game: Game) -> None:
    """Move the game on until it waits for a person or for a slow bot, or is over."""
    while game.status is Status.PLAYING:
        if game.hand.is_over:
            _close_hand(services, tx, game)
        elif not _take_quick_step(services, game):
            break
    # A shared device changes hands, so the cover goes up.
    if game.holder != next((step.seat for step in open_steps(game) if step.seat in game.people), None):
        game.holder = None


def bot_steps(game: Game) -> list[Step]:
    """The open steps that are a bot's. With no person left playing, the table waits for one."""
    if all(person.stand_in for person in game.people.values()):
        return []
    return [step for step in open_steps(game) if seating.is_bot_played(game, step.seat)]


def _take_quick_step(services: Services, game: Game) -> bool:
    for step in bot_steps(game):
        if game.level not in COMPILED_LEVELS:
            take(services, game, step, services.dealer.bot(game.level).choose(game.view(step.seat)))
            return True
        legal = game.hand.legal_cards()
        if len(legal) == 1 or game.hand.table.is_settled:
            take(services, game, step, legal[:1])
            return True
    for step in open_steps(game):
        if step.seat in game.people and game.people[step.seat].finishing == step.hand_number:
            take(services, game, step, game.hand.legal_cards()[:1])
            return True
    return False


def _close_hand(services: Services, tx: Connection, game: Game) -> None:
    game.sheet.append(list(game.hand.scores))
    if outcome.is_decided(game):
        game.status = Status.OVER
    rewards.give(services, tx, game)
    if game.status is not Status.OVER:
        deal_next(services, game)
