"""The game log as it is stored: a row for each commit in each hand, which is never changed afterwards.

A row's entries are separated by spaces. A deal is `deal:left:1:1000:2C,5D,…/…/…/…`, with its first event and
step, and then perhaps a standing, as in `:88,40,-3,61:100`. A move is a seat
and its cards, as in `0:QS,AH,KD` or `3:2C`, with `c` after the seat if the clock made it and `b` if a bot
did. Before 0.2.0 no move was marked. An undo of four moves is `undo:4`.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, bindparam, select

from hearts.game.log import Dealt, Entry, Moved, Mover, Standing, Undone
from hearts.game.model import Game
from hearts.game.reducer import Change
from hearts.progression.record import Earned
from hearts.progression.scores import Term
from hearts.rules import Card, Passing
from hearts.store.schema import log

_MARKS = {Mover.PERSON: "", Mover.CLOCK: "c", Mover.BOT: "b"}
_MOVERS = {mark: mover for mover, mark in _MARKS.items()}

_ROWS = (
    select(*log.c["hand_number", "position", "entries", "rewards"])
    .where(log.c.game_id == bindparam("game"))
    .order_by(log.c.hand_number, log.c.position)
)


def read_into(tx: Connection, game: Game) -> None:
    for number, position, text, rewards in tx.execute(_ROWS, {"game": game.id}).all():
        if position == 0:
            game.log.append(())
        game.log[-1] += decode(text)
        if rewards:
            game.rewards[number] = {int(seat): _earned(stored) for seat, stored in rewards.items()}


def new_rows(change: Change) -> Iterator[dict[str, Any]]:
    game = change.after
    for number, position, entries in change.new_entries:
        rewards = {seat: _stored(earned) for seat, earned in game.rewards.get(number, {}).items()}
        yield {
            "game_id": game.id,
            "hand_number": number,
            "position": position,
            "entries": encode(entries),
            "rewards": rewards or None,
        }


def encode(entries: Iterable[Entry]) -> str:
    return " ".join(map(_word, entries))


def decode(text: str) -> tuple[Entry, ...]:
    return tuple(decode_move(word) if word[0].isdigit() else _other(word) for word in text.split())


@lru_cache(maxsize=1024)
def decode_move(word: str) -> Moved:
    mark, cards = word[1:].split(":")
    return Moved(int(word[0]), _cards(cards), _MOVERS[mark])


def _word(entry: Entry) -> str:
    if isinstance(entry, Moved):
        return f"{entry.seat}{_MARKS[entry.by]}:{','.join(entry.cards)}"
    if isinstance(entry, Undone):
        return f"undo:{entry.moves}"
    counts = f"deal:{entry.passing}:{entry.first_event}:{entry.first_step}"
    standing = (
        f":{','.join(map(str, entry.standing.totals))}:{entry.standing.target}" if entry.standing else ""
    )
    return f"{counts}:{'/'.join(map(','.join, entry.deal))}{standing}"


def _other(word: str) -> Dealt | Undone:
    kind, *fields = word.split(":")
    if kind == "undo":
        return Undone(int(fields[0]))
    passing, first_event, first_step, deal, *rest = fields
    standing = Standing(tuple(map(int, rest[0].split(","))), int(rest[1])) if rest else None
    return Dealt(
        Passing(passing), int(first_event), int(first_step), tuple(map(_cards, deal.split("/"))), standing
    )


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card, text.split(",")))


def _stored(earned: Earned) -> dict[str, Any]:
    return {
        "before": earned.before,
        "after": earned.after,
        "parts": [{"kind": term.kind, "value": term.value} for term in earned.terms],
        "unlocked": [{"kind": kind, "id": prize} for kind, prize in earned.unlocked],
    }


def _earned(stored: dict[str, Any]) -> Earned:
    unlocked = [(prize["kind"], prize["id"]) for prize in stored["unlocked"]]
    return Earned(stored["before"], stored["after"], [Term(**part) for part in stored["parts"]], unlocked)
