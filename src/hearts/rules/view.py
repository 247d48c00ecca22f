"""All that one seat knows, and its JSON form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from hearts.i18n import msg
from hearts.rules import bits
from hearts.rules.bits import CardSet
from hearts.rules.cards import Card, parse_cards, to_cards, to_set
from hearts.rules.errors import InvalidInputError, InvalidViewError, quoted
from hearts.rules.knowledge import Knowledge, check_possible, deduce
from hearts.rules.options import STANDARD, Passing, Rules
from hearts.rules.table import Play, Table

_SCORE_LIMIT = 1_000_000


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
            check_possible(self)
        return deduce(self)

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

    @classmethod
    def from_json(cls, data: object) -> "View":
        """Read a view from outside. Raises `InvalidViewError` if it is malformed or impossible."""
        if not isinstance(data, Mapping):
            raise InvalidViewError("A view is a JSON object.")
        for name in ("seat", "passing", "hand"):
            if name not in data:
                raise InvalidViewError(f"The view has no {name!r}.")
        try:
            view = cls(
                seat=check_seat(data["seat"]),
                passing=Passing(data["passing"]),
                hand=_cards(data, "hand"),
                passed=_cards(data, "passed"),
                received=_cards(data, "received"),
                plays=tuple(map(_play, _list(data, "plays"))),
                totals=None if data.get("totals") is None else check_totals(_list(data, "totals")),
                target=None if data.get("target") is None else check_target(data["target"]),
                rules=STANDARD if data.get("rules") is None else Rules.from_json(data["rules"]),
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


def check_totals(values: Sequence[Any]) -> tuple[int, ...]:
    if len(values) != 4 or any(type(total) is not int or abs(total) > _SCORE_LIMIT for total in values):
        raise InvalidInputError(
            msg("The totals are four whole numbers, each within ±{most}.", most=_SCORE_LIMIT)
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
