"""One hand's part of the log, played out: its position, its events and its steps."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hearts.game import events
from hearts.game.events import Event
from hearts.game.log import Dealt, Moved, Mover, Undone
from hearts.rules import Card, Hand, IllegalMoveError, Passing, Rules, laws
from hearts.rules.cards import to_cards
from hearts.rules.scoring import leader, tally

# A step names one decision. Its last digit is the seat, and the rest counts up with that seat's entries.
_STEP = 10
_STEPS_IN_A_BLOCK = 1000


class PlayOneCardError(IllegalMoveError):
    code = "play_one_card"


class Made(NamedTuple):
    step: int
    move: Moved
    was_choice: bool
    """Whether anything else was allowed."""


class HandLog:
    def __init__(
        self, number: int, dealt: Dealt, rules: Rules, totals: list[int], target: int | None
    ) -> None:
        self.number = number
        self.hand = Hand(dealt.deal, dealt.passing, rules, *dealt.standing or (totals, target))
        self.last_event = dealt.first_event - 1
        self.choices: dict[int, tuple[Card, ...]] = {}
        """What was chosen at each step that has been taken. A step that an undo withdrew has no cards."""
        self.line: tuple[Made, ...] = ()
        """The moves that haven't been undone."""
        self.undone_at: frozenset[int] = frozenset()
        """The steps that were answered with an undo."""
        self._totals, self._target = totals, target
        first = dealt.first_step + (_STEP if dealt.passing is Passing.KEEP else 0)
        self._steps = [first + seat for seat in range(4)]
        self._events: list[Event] = []
        self._secrets: dict[tuple[int, int | None], dict[str, Any]] = {}
        """By event number and seat: the fields that only that seat is shown."""

        passing = dealt.passing
        self._events.append(
            events.DealEvent(self._next(), "deal", number, passing, [], totals, receivers(passing))
        )
        for seat, cards in enumerate(self.hand.deal):
            self._confide(seat, cards=list(cards))

    def copy(self) -> "HandLog":
        twin = object.__new__(HandLog)
        vars(twin).update(vars(self))
        twin.hand, twin.choices, twin._steps = self.hand.copy(), self.choices.copy(), self._steps.copy()
        twin._events, twin._secrets = self._events.copy(), self._secrets.copy()
        return twin

    @property
    def waiting_for(self) -> list[int]:
        """Up to four seats in the pass, then one at a time."""
        turn = self.hand.turn
        return self.hand.to_pass if turn is None else [turn]

    def step_of(self, seat: int) -> int:
        """The name of this seat's next decision, which no other in the game has had."""
        return self._steps[seat]

    @property
    def next_first_step(self) -> int:
        return first_step_after(max(self._steps))

    def made_for(self, seat: int) -> set[int | None]:
        """The seat's moves that its person didn't make: None for the pass, or the count of earlier plays."""
        passes = sum(len(made.move.cards) > 1 for made in self.line[:4])
        return {
            index - passes if index >= passes else None
            for index, (_, move, _) in enumerate(self.line)
            if move.seat == seat and move.by is not Mover.PERSON
        }

    def add(self, entry: Moved | Undone) -> None:
        """Take moves back, or make that of a seat that is being waited for, or raise the rule it breaks."""
        if isinstance(entry, Undone):
            self._take_back(entry.moves)
        else:
            self._make(entry)

    def events_after(self, after: int, viewer: int | None) -> list[Event]:
        """The events as `viewer` saw them. This is the only place where a hidden card is added to one."""
        unheard = self._events[max(0, len(self._events) - (self.last_event - after)) :]
        return [
            replace(event, **secret) if (secret := self._secrets.get((event.n, viewer))) else event
            for event in unheard
        ]

    def _make(self, move: Moved) -> None:
        step, is_pass = self._steps[move.seat], bool(self.hand.to_pass)
        was_choice = is_pass or len(self.hand.legal_cards()) > 1
        if is_pass:
            self._pass(move)
        else:
            self._play(move)
        self.choices[step] = move.cards
        self.line += (Made(step, move, was_choice),)
        self._steps[move.seat] += _STEP

    def _take_back(self, count: int) -> None:
        self.line, withdrawn = self.line[:-count], self.line[-count:]
        seat = withdrawn[0].move.seat
        self.undone_at |= {self._steps[seat]}
        self.choices |= dict.fromkeys([*(made.step for made in withdrawn), *self._steps], ())
        # Every seat gets a new step, so that a move sent before the undo is refused.
        self._steps = [step + _STEP for step in self._steps]
        for _ in withdrawn:
            self.hand.undo()
        table, passers = self.hand.table, [each for each, cards in enumerate(self.hand.passes) if cards]
        self._events.append(
            events.UndoEvent(
                self._next(),
                "undo",
                seat,
                passers,
                len(table.plays),
                list(table.points),
                table.lantern,
                table.hearts_broken,
            )
        )

    def _pass(self, move: Moved) -> None:
        hand = self.hand
        hand.pass_cards(move.seat, move.cards)
        self._events.append(events.PassEvent(self._next(), "pass", move.seat, []))
        self._confide(move.seat, cards=list(hand.passes[move.seat]))
        if not hand.to_pass:
            self._events.append(events.ReceiveEvent(self._next(), "receive", [], None))
            for giver, cards in enumerate(hand.passes):
                self._confide(hand.passing.receiver(giver), cards=list(cards), giver=giver)

    def _play(self, move: Moved) -> None:
        if len(move.cards) != 1:
            raise PlayOneCardError("Play exactly one card.")
        self.hand.play(move.cards[0])
        table = self.hand.table
        broken = table.hearts_broken
        self._events.append(events.PlayEvent(self._next(), "play", move.seat, move.cards[0], broken))
        if table.best is None:
            _, winner, worth = table.tricks[-1]
            self._events.append(
                events.TrickEvent(
                    self._next(), "trick", winner, worth, list(table.points), table.lantern, broken
                )
            )
            if table.is_over:
                self._events.append(self._ending())

    def _ending(self) -> events.HandEndEvent:
        table, scoring = self.hand.table, self.hand.scoring
        after = tally([scoring.scores], self._target, table.flags, self._totals)
        return events.HandEndEvent(
            n=self._next(),
            type="hand_end",
            hand_number=self.number,
            scores=list(scoring.scores),
            totals=list(after.totals),
            moon=table.shooter,
            sun=scoring.sun,
            safe=scoring.safe,
            halved=after.halved[0],
            taken=[list(to_cards(cards & laws.scoring_cards(table.flags))) for cards in table.taken],
            tied=tied_past_target(after.totals, self._target, table.flags),
            reward=None,
        )

    def _next(self) -> int:
        self.last_event += 1
        return self.last_event

    def _confide(self, seat: int, **fields: Any) -> None:
        self._secrets[self.last_event, seat] = fields


def seat_of(step: int) -> int:
    return step % _STEP


def first_step_after(step: int) -> int:
    return (step // _STEPS_IN_A_BLOCK + 1) * _STEPS_IN_A_BLOCK


def tied_past_target(totals: Sequence[int], target: int | None, flags: int) -> list[int]:
    if target is None or max(totals) < target or leader(totals, flags) is not None:
        return []
    return [seat for seat, total in enumerate(totals) if total == min(totals)]


def receivers(passing: Passing) -> list[int]:
    return [passing.receiver(seat) for seat in range(4)]
