"""All that one seat knows, and its JSON form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from hearts.i18n import msg
from hearts.rules import bits, laws
from hearts.rules.bits import CardSet
from hearts.rules.cards import Card, first_repeat, parse_cards, to_cards, to_set
from hearts.rules.errors import ImpossiblePlayError, InvalidInputError, InvalidViewError, quoted
from hearts.rules.knowledge import Knowledge, deduce
from hearts.rules.options import STANDARD, Passing, Rules
from hearts.rules.table import Play, Table
from hearts.rules.tracker import Tracker

SEAT_NAMES: tuple[str, ...] = tuple(msg("Seat {number}", number=number) for number in range(4))

_SCORE_LIMIT = 1_000_000
_RULES_ALWAYS_HASHED = 4


@dataclass(frozen=True)
class View:
    """What a person in one seat knows. Bots, outside engines and the browser get this and no more."""

    seat: int
    passing: Passing
    hand: tuple[Card, ...]
    passed: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()
    plays: tuple[Play, ...] = ()
    totals: tuple[int, ...] | None = None
    target: int | None = None
    rules: Rules = STANDARD
    _refereed: bool = field(default=False, init=False, repr=False, compare=False)

    def vouched_for(self, table: Table, held: CardSet) -> "View":
        """For the referee, whose views need no checking, and who has their table already."""
        vars(self).update(table=table, held=held, _refereed=True)
        return self

    @cached_property
    def held(self) -> CardSet:
        return to_set(self.hand)

    @cached_property
    def table(self) -> Table:
        return Table(self.rules, self.plays)

    @cached_property
    def knowledge(self) -> Knowledge:
        """Where the unseen cards can be. Raises `InvalidViewError` if no hand leads to this view."""
        if not self._refereed:
            _check_possible(self)
        return deduce(self.table, self.seat, self.held, to_set(self.passed), self.passing.receiver(self.seat))

    @property
    def side(self) -> int:
        """What the table calls this seat's side, as in `lantern`."""
        return laws.side_of(self.seat, self.rules.flags)

    @property
    def must_pass(self) -> bool:
        return self.passing is not Passing.KEEP and not self.passed

    @property
    def must_play(self) -> bool:
        if self.plays:
            return self.table.turn == self.seat
        pass_done = self.passing is Passing.KEEP or bool(self.received)
        return pass_done and bool(self.held & bits.TWO_OF_CLUBS)

    def legal_cards(self) -> list[Card]:
        """What this seat may play. Empty unless it is its turn."""
        return list(to_cards(self.legal))

    @property
    def legal(self) -> CardSet:
        return self.table.legal(self.held) if self.must_play else 0

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "seat": self.seat,
            "passing": self.passing.value,
            "hand": list(self.hand),
            "passed": list(self.passed),
            "received": list(self.received),
            "plays": [[seat, card] for seat, card in self.plays],
        }
        if self.totals is not None:
            data["totals"] = list(self.totals)
        if self.target is not None:
            data["target"] = self.target
        return data | {"rules": self.rules.to_json()}

    def fingerprint(self) -> dict[str, Any]:
        """What seeds and stored puzzle keys are hashed from, so adding a house rule must not change it."""
        return self.naming_rules(_RULES_ALWAYS_HASHED)

    def naming_rules(self, always: int) -> dict[str, Any]:
        """As `to_json`, with the house rules after the first `always` named only when they are on."""
        rules = enumerate(self.rules.to_json().items())
        return self.to_json() | {"rules": {name: on for index, (name, on) in rules if on or index < always}}

    @classmethod
    def from_json(cls, data: object) -> "View":
        """Read a view from outside. Raises `InvalidViewError` if it is malformed or impossible."""
        if not isinstance(data, Mapping):
            raise InvalidViewError("A view is a JSON object.")
        for name in ("seat", "passing", "hand"):
            if name not in data:
                raise InvalidViewError(f"The view has no {name!r}.")
        try:
            rules = STANDARD if data.get("rules") is None else Rules.from_json(data["rules"])
            view = cls(
                seat=check_seat(data["seat"]),
                passing=Passing(data["passing"]),
                hand=_cards(data, "hand"),
                passed=_cards(data, "passed"),
                received=_cards(data, "received"),
                plays=tuple(map(_play, _list(data, "plays"))),
                totals=None if data.get("totals") is None else check_totals(_list(data, "totals"), rules),
                target=None if data.get("target") is None else check_target(data["target"]),
                rules=rules,
            )
        except InvalidInputError as error:
            raise InvalidViewError(str(error)) from None
        _ = view.knowledge
        return view


def as_view(view: View | Mapping[str, Any]) -> View:
    return view if isinstance(view, View) else View.from_json(view)


def check_seat(seat: object) -> int:
    if type(seat) is not int or not 0 <= seat < 4:
        raise InvalidInputError(f"A seat is 0, 1, 2 or 3, not {quoted(seat)}.")
    return seat


def check_target(target: object) -> int:
    if type(target) is not int or not 0 < target <= _SCORE_LIMIT:
        raise InvalidInputError(
            msg(
                "A target is a whole number from 1 to {most}, not {text}.",
                most=_SCORE_LIMIT,
                text=quoted(target),
            )
        )
    return target


def check_totals(values: Sequence[Any], rules: Rules = STANDARD) -> tuple[int, ...]:
    if len(values) != 4 or any(type(total) is not int or abs(total) > _SCORE_LIMIT for total in values):
        raise InvalidInputError(
            msg("The totals are four whole numbers, each within ±{most}.", most=_SCORE_LIMIT)
        )
    if any(values[seat] != values[rules.side(seat)[0]] for seat in range(4)):
        raise InvalidInputError(
            msg("Partners sit opposite each other and share one total. Give it for both.")
        )
    return tuple(values)


def _list(data: Mapping[str, Any], name: str) -> list[Any]:
    value = data.get(name, [])
    if not isinstance(value, list | tuple):
        raise InvalidInputError(f"The view's {name!r} is a list, not {quoted(value)}.")
    return list(value)


def _cards(data: Mapping[str, Any], name: str) -> tuple[Card, ...]:
    return tuple(sorted(parse_cards(_list(data, name)), key=lambda card: card.number))


def _play(entry: object) -> Play:
    if not isinstance(entry, list | tuple) or len(entry) != 2:
        raise InvalidInputError(f'A play is a seat and a card, like [0, "2C"], not {quoted(entry)}.')
    return Play(check_seat(entry[0]), Card(entry[1]))


def _check_possible(view: View) -> None:
    """Raise `InvalidViewError` unless some hand leads to this view."""
    held = view.held | to_set(card for seat, card in view.plays if seat == view.seat)
    if view.passing is not view.rules.passing(view.passing):
        raise InvalidViewError(f"Under no_passing, the passing is keep, not {view.passing}.")
    _check_own_cards(view, held)
    known = [0, 0, 0, 0]
    known[view.passing.receiver(view.seat)], known[view.seat] = to_set(view.passed), held
    try:
        Tracker(view.rules, known, SEAT_NAMES, view.plays)
    except ImpossiblePlayError as error:
        raise InvalidViewError(error.sentence) from None


def _check_own_cards(view: View, own: CardSet) -> None:
    if repeat := first_repeat([*view.hand, *(card for _, card in view.plays)]):
        raise InvalidViewError(f"The {repeat.label} appears twice in the hand and the plays.")
    for name, cards in (("passed", view.passed), ("received", view.received)):
        if cards and view.passing is Passing.KEEP:
            raise InvalidViewError(f"Nothing is {name} in a keep hand.")
        if cards and not len(cards) == len(set(cards)) == 3:
            raise InvalidViewError(f"The {name} cards must be three different cards.")
    if view.received and not view.passed:
        raise InvalidViewError("A seat receives cards only after it has passed.")
    if view.plays and view.passing is not Passing.KEEP and not view.received:
        raise InvalidViewError("Cards are played, but the pass isn't finished.")
    if to_set(view.passed) & own:
        raise InvalidViewError("The seat holds or has played a card that it passed away.")
    if to_set(view.received) & ~own:
        raise InvalidViewError("A received card is neither in the hand nor among the seat's plays.")
    expected = 13 - len(view.passed) + len(view.received)
    if bits.count(own) != expected:
        raise InvalidViewError(f"The seat's hand and plays come to {bits.count(own)} cards, not {expected}.")
