"""What happened in a game, as one seat saw it. Events aren't stored: they follow from the moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from hearts.games.rewards import Reward, earned
from hearts.rules import Passing, laws
from hearts.rules.cards import to_cards
from hearts.rules.table import Table
from hearts.store.model import Game, StoredHand

_EVENTS_IN_A_HANDS_END = 6
"""The last trick's four plays, the trick itself and the scores."""


@dataclass
class DealEvent:
    n: int
    type: Literal["deal"]
    hand_number: int
    passing: Passing
    cards: Sequence[str]
    totals: list[int]


@dataclass
class PassEvent:
    n: int
    type: Literal["pass"]
    seat: int
    cards: Sequence[str]


@dataclass
class ReceiveEvent:
    n: int
    type: Literal["receive"]
    cards: Sequence[str]
    giver: int | None


@dataclass
class PlayEvent:
    n: int
    type: Literal["play"]
    seat: int
    card: str
    hearts_broken: bool


@dataclass
class TrickEvent:
    n: int
    type: Literal["trick"]
    winner: int
    worth: int
    points: list[int]
    lantern: int | None
    hearts_broken: bool


@dataclass
class HandEndEvent:
    n: int
    type: Literal["hand_end"]
    hand_number: int
    scores: list[int]
    totals: list[int]
    moon: int | None
    taken: list[list[str]]
    reward: Reward | None


Event = DealEvent | PassEvent | ReceiveEvent | PlayEvent | TrickEvent | HandEndEvent


def last_number(game: Game) -> int:
    return _last_number(game.current) if game.hands else 0


def default_start(game: Game) -> int:
    """The number after which come the end of the previous hand and all of this one."""
    return max(0, game.current.first_event - 1 - _EVENTS_IN_A_HANDS_END) if game.hands else 0


def since(game: Game, hands: list[StoredHand], after: int, eyes: int | None, earner: int) -> list[Event]:
    """The events after a number. Only the seat `eyes` has its cards shown, and `earner` its rewards."""
    found: list[Event] = []
    for stored in hands:
        if _last_number(stored) > after:
            found += (event for event in _opening(game, stored, eyes) if event.n > after)
            found += _tricks(stored, after)
            if stored.hand.is_over:
                found.append(_ending(game, stored, earner))
    return found


def _opening_length(stored: StoredHand) -> int:
    """The deal, then any passes so far, then their arrival."""
    if stored.passing is Passing.KEEP:
        return 1
    return 6 if len(stored.moves) >= 4 else 1 + len(stored.moves)


def _last_number(stored: StoredHand) -> int:
    plays = sum(len(move.cards) == 1 for move in stored.moves)
    return stored.first_event - 1 + _opening_length(stored) + plays + plays // 4 + (plays == 52)


def _opening(game: Game, stored: StoredHand, eyes: int | None) -> Iterator[Event]:
    """These are the only events that hold hidden cards, so all redaction is here."""
    hand, n = stored.hand, stored.first_event

    def own(cards: Sequence[Sequence[str]], seat: int | None) -> list[str]:
        return list(cards[seat]) if seat is not None and seat == eyes else []

    yield DealEvent(
        n, "deal", stored.number, hand.passing, own(hand.deal, eyes), game.totals_after(stored.number - 1)
    )
    if hand.passing is Passing.KEEP:
        return
    for offset, (seat, _) in enumerate(stored.moves[:4], 1):
        yield PassEvent(n + offset, "pass", seat, own(hand.passes, seat))
    if not hand.to_pass:
        received = [hand.passes[hand.passing.giver(seat)] for seat in range(4)]
        yield ReceiveEvent(
            n + 5, "receive", own(received, eyes), None if eyes is None else hand.passing.giver(eyes)
        )


def _tricks(stored: StoredHand, after: int) -> Iterator[Event]:
    n = stored.first_event - 1 + _opening_length(stored)
    table = Table(stored.rules)
    for play in stored.hand.table.plays:
        table.add(play)
        n += 1
        if n > after:
            yield PlayEvent(n, "play", play.seat, play.card, table.hearts_broken)
        if table.best is None:
            n += 1
            if n > after:
                _, winner, worth = table.tricks[-1]
                yield TrickEvent(
                    n, "trick", winner, worth, list(table.points), table.lantern, table.hearts_broken
                )


def _ending(game: Game, stored: StoredHand, earner: int) -> HandEndEvent:
    table, reward = stored.hand.table, stored.rewards.get(str(earner))
    return HandEndEvent(
        n=_last_number(stored),
        type="hand_end",
        hand_number=stored.number,
        scores=game.sheet[stored.number - 1],
        totals=game.totals_after(stored.number),
        moon=table.shooter,
        taken=[list(to_cards(cards & laws.scoring_cards(table.flags))) for cards in table.taken],
        reward=earned(reward) if reward else None,
    )
