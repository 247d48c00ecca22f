"""The clean spelling of a hand, finished or not."""

from collections.abc import Sequence

from hearts.handfile.record import NAME_LIMIT, YOU, HandRecord
from hearts.handfile.text import one_line
from hearts.rules import Card, Hand
from hearts.rules.cards import to_cards, to_set
from hearts.rules.errors import HandNotOverError
from hearts.rules.position import Position

BySeat = Sequence[Sequence[Card]]


def write_hand(record: HandRecord) -> str:
    if not record.hand.is_over:
        raise HandNotOverError("A hand can be saved only after its last trick.")
    return _spelled(record.hand, record.seat, record.names, record.known_deal, record.known_passes, ())


def write_position(position: Position) -> str:
    names, held = [name or YOU for name in position.names], () if position.to_pass else position.held
    unplayed = [to_cards(to_set(cards) & ~position.table.played) for cards in held]
    return _spelled(position, position.seat, names, position.deal, position.passes, unplayed)


def _spelled(
    hand: Hand | Position, own: int, names: Sequence[str], deal: BySeat, passes: BySeat, unplayed: BySeat
) -> str:
    def listing(key: str, by_seat: BySeat) -> list[str]:
        return [f"{key} {seat}: {' '.join(cards)}" for seat, cards in enumerate(by_seat) if cards]

    terms = [
        "# A hand of Hearts",
        f"Passing: {hand.passing}",
        f"Rules: {' '.join(hand.rules.in_force) or 'standard'}",
    ]
    if hand.totals and hand.target:
        terms += [f"Totals: {' '.join(map(str, hand.totals))}", f"Target: {hand.target}"]
    tricks = [
        f"Trick {number}: {' '.join(card for _, card in trick.plays)}  # seat {trick.plays[0].seat} leads"
        for number, trick in enumerate(hand.table.tricks, 1)
    ]
    if hand.table.trick:
        # In the first trick, nothing else may show who led.
        named = ", ".join(f"seat {seat} {card}" for seat, card in hand.table.trick)
        tricks.append(f"Trick {len(tricks) + 1}: {named}")
    sections = [
        [*terms, f"Seat: {own}"],
        [f"Name {seat}: {one_line(name)[:NAME_LIMIT]}" for seat, name in enumerate(names)],
        listing("Deal", deal),
        listing("Pass", passes),
        tricks,
        listing("Unplayed", unplayed),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"
